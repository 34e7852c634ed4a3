"""What only the bot editor needs: its Python, its sandbox's, and our own bots' scores."""

import json
import random
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from minesweeper.api.advice import builtin_bot
from minesweeper.api.arguments import Cell
from minesweeper.api.evaluation import evaluate
from minesweeper.api.position import Position
from minesweeper.app.workshop.ladder import SEEDS
from minesweeper.solver.singles import MINE, SAFE, settle

from .workspace import ROOT, WORK

PACKAGE = ROOT / "py/minesweeper"
_NOT_IN_THE_SANDBOX = {"app", "browser", "cli", "gym", "learn", "site", "store"}
# The frame may run its own script and a worker from a data: address, and can do nothing else.
_FRAME_POLICY = (
    "default-src 'none'; script-src '{script}' 'wasm-unsafe-eval' data:; worker-src data:"
)


def editor_archive() -> bytes:
    return _zipped((PACKAGE / "app/workshop").glob("*.py"))


def library_archive() -> bytes:
    return _zipped(_library_files())


def frame_page(script: str, integrity: str) -> bytes:
    policy = _FRAME_POLICY.format(script=integrity)
    head = f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"<!doctype html>{head}<title>Sandbox</title><script>{script}</script>".encode()


def rivals() -> dict[str, dict[str, int]]:
    """The wins of our own bots. Playing takes seconds, so it is done again only after a change."""
    sources = (*sorted(_library_files()), PACKAGE / "app/workshop/ladder.py", Path(__file__))
    digest = sha256(b"".join(path.read_bytes() for path in sources if path.suffix == ".py"))
    if not (kept := WORK / f"rivals-{digest.hexdigest()[:10]}.json").is_file():
        bots = {"random": random_bot, "one-number": one_number_bot, "builtin": builtin_bot}
        wins = {
            level: {
                name: evaluate(
                    bot, level, games=len(seeds), seed=seeds.start, jobs=1, progress=False
                ).wins
                for name, bot in bots.items()
            }
            for level, seeds in SEEDS.items()
        }
        kept.write_text(json.dumps(wins), encoding="utf-8")
    found: dict[str, dict[str, int]] = json.loads(kept.read_bytes())
    return found


def random_bot(position: Position) -> list[Cell]:
    return [random.choice(position.covered())]


def one_number_bot(position: Position) -> list[Cell]:
    """Where no single number proves a cell safe, it takes any that is not a known mine."""
    kinds, stride = settle(position).kinds, position.size.grid.stride
    by_cell = {(row, column): kinds[row * stride + column] for row, column in position.covered()}
    safe = [cell for cell, kind in by_cell.items() if kind == SAFE]
    return safe or [random.choice([cell for cell, kind in by_cell.items() if kind != MINE])]


def _library_files() -> list[Path]:
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.glob("messages/en/*.json")]
    return [path for path in files if path.relative_to(PACKAGE).parts[0] not in _NOT_IN_THE_SANDBOX]


def _zipped(files: Iterable[Path]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, path in sorted(
            (path.relative_to(PACKAGE.parent).as_posix(), path) for path in files
        ):
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return content.getvalue()
