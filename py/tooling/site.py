"""Builds the site. Every address in assets/ carries a hash."""

import gzip
import json
import os
import re
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from minesweeper.geometry.grid import MAX_SIDE
from minesweeper.geometry.size import PRESETS, levels_of
from minesweeper.geometry.variants import VARIANTS
from minesweeper.play.daily import EARLY_SIZE
from minesweeper.play.week import FIRST_MONDAY, WEEK
from minesweeper.race.link import preview_rules
from minesweeper.rules.record import CELL_UNITS
from minesweeper.store import preferences
from minesweeper.store.tables import DATABASES

from . import declarations, workshop, workspace
from .notices import notices
from .stand_ins import write_library
from .wheel import wheel_name
from .workspace import NODE_SCRIPTS, PYODIDE, ROOT, WORK

STATIC = ROOT / "static"
ARCHIVE, LATER_ARCHIVE = WORK / "python.zip", WORK / "later.zip"
SCREEN_STYLES = WORK / "screens.css"
# The picture that chat programs show with a link. Many take only a whole address for it.
PREVIEW, ADDRESS_SETTING = "preview.png", "MINESWEEPER_SITE"
# These are fetched only once the bot editor is opened.
WORKSHOP_FILES = "assets/bot-*"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{early}'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "worker-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'"
)


def build(site: Path) -> None:
    workspace.install_node_packages()
    shutil.rmtree(site, ignore_errors=True)
    (site / "assets").mkdir(parents=True)
    runtime = _write_runtime(site)
    declarations.write()
    _gather_screen_styles()
    scripts = {
        "outdir": str(site / "assets"),
        "entryNames": "[name]-[hash]",
        "format": "esm",
        "external": ["node:*", "ws"],  # Pyodide's loader imports these only under Node.
        "banner": {"js": "//# allFunctionsCalledOnLoad"},  # Chromium compiles it off the thread.
    }
    constants = {"RUNTIME": json.dumps(runtime), "RULES": json.dumps(_rules())}
    worker = _bundle(entryPoints=["static/engine/worker.js"], define=constants, **scripts)
    bundles = _bundle(
        entryPoints=["static/main.js", "static/styles/main.css"],
        splitting=True,
        loader={".svg": "dataurl", ".woff2": "file", ".html": "text"},
        alias={"screen-styles": f"./{SCREEN_STYLES.relative_to(ROOT).as_posix()}"},
        define={
            **constants,
            "WORKER_FILE": json.dumps(worker["worker.js"]),
            "WORKSHOP": json.dumps(_write_workshop(site, constants)),
        },
        **scripts,
    )
    (site / "THIRD-PARTY-NOTICES.txt").write_bytes(notices().encode())
    imported = _imported_by(site / "assets" / bundles["main.js"])
    _write_page(site, bundles, [*imported, f"{runtime['folder']}pyodide.asm.js"])
    write_service_worker(site)
    print(f"Built {site}")


def write_service_worker(site: Path) -> None:
    """Lists the site as it now stands. It sits at the root, since that sets its scope."""
    files: dict[str, list[object]] = {"SITE_FILES": [], "WORKSHOP_FILES": []}
    for path in sorted(site.rglob("*")):
        # The home screen's icons are wanted only on installing, and the system then keeps its own.
        if path.is_file() and not any(map(path.match, ("sw.js", PREVIEW, "app-*.png", "*.whl"))):
            files["WORKSHOP_FILES" if path.match(WORKSHOP_FILES) else "SITE_FILES"].append(
                {
                    "url": path.relative_to(site).as_posix(),
                    "revision": _digest(path.read_bytes()) if path.parent == site else None,
                    "integrity": _integrity(path.read_bytes()),
                }
            )
    define = {name: json.dumps(listed) for name, listed in files.items()}
    define["process.env.NODE_ENV"] = '"production"'
    _bundle(entryPoints=["static/sw.js"], outdir=str(site), define=define)


def _imported_by(script: Path) -> list[str]:
    """The files that a bundle needs before it can run. The bundler names them all at its top."""
    names = re.findall(r'(?:from|import)"\./(chunk-\w+\.js)"', script.read_text(encoding="utf-8"))
    return list(dict.fromkeys(names))


def _gather_screen_styles() -> None:
    """A style sheet cannot import by a pattern, so this lists the one in each screen's folder."""
    sheets = (path.relative_to(ROOT).as_posix() for path in STATIC.glob("screens/*/style.css"))
    SCREEN_STYLES.write_bytes(
        "".join(f'@import "../{name}";\n' for name in sorted(sheets)).encode()
    )


def _rules() -> dict[str, object]:
    """What the page must know of the engine in order to draw before Python has loaded."""
    return {
        "levels": {one: {k: str(size) for k, size in levels_of(one).items()} for one in VARIANTS},
        "presets": [str(size) for size in PRESETS],
        "dailySizes": {
            "early": str(EARLY_SIZE),
            "from": str(FIRST_MONDAY),
            "week": [str(day.size) for day in WEEK],
        },
        "maxSide": MAX_SIDE,
        "cellUnits": CELL_UNITS,
        "defaults": preferences.DEFAULTS,
        "forDetailed": preferences.FOR_DETAILED,
        "cellSizes": preferences.CELL_SIZES,
        "holdTimes": preferences.HOLD_TIMES,
        "databases": DATABASES,
        "race": preview_rules(),
    }


def _write_runtime(site: Path) -> dict[str, object]:
    WORK.mkdir(exist_ok=True)
    script = Path(__file__).with_name("archive.py")
    targets = (path.relative_to(ROOT).as_posix() for path in (ARCHIVE, LATER_ARCHIVE))
    write_library(PYODIDE / "python_stdlib.zip", WORK / "library.zip")
    workspace.run(*workspace.pyodide_command(WORK / "library.zip", script, *targets))
    # Pyodide insists on the wasm's name, so the folder carries the hash. Many servers have no type
    # for .mjs, and browsers run no module without one.
    core = {
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }
    folder = site / "assets" / f"pyodide-{_digest(b''.join(core.values()))}"
    folder.mkdir()
    for name, content in core.items():
        (folder / name).write_bytes(content)
    # Compressed as a whole, it is a seventh smaller than file by file, and the browser unpacks it
    # faster than Python would. Some servers would unpack a .gz themselves, so it has another name.
    library = gzip.compress(ARCHIVE.read_bytes(), mtime=0)
    return {
        "folder": f"{folder.name}/",
        "library": _write_asset(site, "python.bin", library),
        "later": _write_asset(site, "later.bin", LATER_ARCHIVE.read_bytes()),
        "bytes": len(core["pyodide.asm.wasm"]) + len(library),
        "lockInfo": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }


def _write_workshop(site: Path, constants: dict[str, str]) -> dict[str, object]:
    _bundle(
        entryPoints=[
            "static/sandbox/frame.js",
            "static/sandbox/worker.js",
            "static/screens/workshop/bot-styles.css",
        ],
        entryNames="[name]",
        outdir=str(WORK),
        format="esm",
        external=["node:*", "ws"],
        define=constants,
    )
    frame = (WORK / "frame.js").read_text(encoding="utf-8").strip()
    files = {
        "styles": ("styles.css", (WORK / "bot-styles.css").read_bytes()),
        "frame": ("frame.html", workshop.frame_page(frame, _integrity(frame.encode()))),
        "worker": ("worker.js", (WORK / "worker.js").read_bytes()),
        "python": ("editor.bin", workshop.editor_archive()),
        "library": ("library.bin", workshop.library_archive()),
        "standardLibrary": ("standard.bin", (PYODIDE / "python_stdlib.zip").read_bytes()),
    }
    names = {key: _write_asset(site, f"bot-{name}", data) for key, (name, data) in files.items()}
    return {**names, "rivals": workshop.rivals(), "wheel": wheel_name()}


def _write_page(site: Path, bundles: dict[str, str], imported: list[str]) -> None:
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    manifest = (STATIC / "app.webmanifest").read_text(encoding="utf-8")
    for icon in sorted((STATIC / "icons").glob("app*")):
        name = _write_asset(site, icon.name, icon.read_bytes())
        manifest = manifest.replace(f"icons/{icon.name}", name)
        page = page.replace(f"static/icons/{icon.name}", f"assets/{name}")
    languages = {name: f"assets/{bundles[f'{name}.js']}" for name in ("en", "zh")}
    define = {"LANGUAGE_FILES": json.dumps(languages)}
    _bundle(entryPoints=["static/early.js"], outdir=str(WORK), define=define)
    early = (WORK / "early.js").read_text(encoding="utf-8").strip()
    policy = POLICY.format(early=_integrity(early.encode()))
    manifest_name = _write_asset(site, "app.webmanifest", manifest.encode())
    preloads = "".join(f'<link rel="modulepreload" href="assets/{name}">' for name in imported)
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy}">
    <script>{early}</script>
    <link rel="stylesheet" href="assets/{bundles["main.css"]}">
    <script type="module" blocking="render" src="assets/{bundles["main.js"]}"></script>
    {preloads}
    <link rel="manifest" href="assets/{manifest_name}">"""
    page = re.sub(r"<!-- build: .*?-->.*?<!-- /build -->", lambda _: head, page, flags=re.DOTALL)
    page = page.replace(' data-problem="unbuilt"', "")
    if address := os.environ.get(ADDRESS_SETTING, "").strip().rstrip("/"):
        page = page.replace(f'"{PREVIEW}"', f'"{escape(address)}/{PREVIEW}"')
    shutil.copyfile(STATIC / "icons" / PREVIEW, site / PREVIEW)
    (site / "index.html").write_bytes(page.encode())


def _write_asset(site: Path, name: str, content: bytes) -> str:
    hashed = name.replace(".", f"-{_digest(content)}.")
    (site / "assets" / hashed).write_bytes(content)
    return hashed


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _bundle(**options: object) -> dict[str, str]:
    command = (workspace.node_tool("node"), NODE_SCRIPTS / "bundle.mjs")
    output = subprocess.check_output(command, input=json.dumps(options).encode(), cwd=ROOT)
    return dict(json.loads(output))
