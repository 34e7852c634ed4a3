"""The checkout's folders, and the packages installed into it."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
WORK = ROOT / ".work"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
NODE_SCRIPTS = Path(__file__).parent / "node"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def node_tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise OSError(f"{name} is not on PATH. Install Node.js 20 or newer, which includes npm.")


def pyodide_command(library: Path, script: Path, *arguments: str) -> list[str | Path]:
    """The command that runs a script in Pyodide on `library`. Run it from the checkout's root."""
    inside = script.relative_to(ROOT).as_posix()
    return [node_tool("node"), NODE_SCRIPTS / "in-pyodide.mjs", library, inside, *arguments]


def install_node_packages() -> None:
    wanted = (ROOT / "package-lock.json").read_bytes()
    command = ("ci", "--ignore-scripts", "--no-audit", "--no-fund")
    _unless_done(NODE_MODULES / ".installed", wanted, lambda: run(node_tool("npm"), *command))


def lend_node_modules(checkout: Path) -> None:
    """Links another copy of the project to this one's packages."""
    link = checkout / "node_modules"
    if sys.platform == "win32":  # A symbolic link needs a privilege there, and a junction does not.
        run("cmd", "/c", "mklink", "/J", link, NODE_MODULES)
    else:
        link.symlink_to(NODE_MODULES)


def install_python_packages(group: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = project["dependency-groups"][group]

    def install() -> None:
        run(sys.executable, "-m", "venv", VENV)
        run(PYTHON, "-m", "pip", "install", "--quiet", *pins)

    _unless_done(VENV / f".installed-{group}", repr(pins).encode(), install)


def _unless_done(stamp: Path, wanted: bytes, install: Callable[[], None]) -> None:
    """Installs, unless the stamp file shows that the same `wanted` packages are installed."""
    digest = sha256(wanted).digest()
    if not stamp.is_file() or stamp.read_bytes() != digest:
        install()
        stamp.write_bytes(digest)
