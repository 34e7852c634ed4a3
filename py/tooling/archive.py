"""Runs inside Pyodide: packs the engine, and only the library modules that it needs, as bytecode.

Stock Pyodide spends most of its start compiling its standard library from source.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE = Path("py")
# The library imports these only at the moment of use.
LATE_IMPORTS = ("encodings.ascii", "encodings.latin_1", "encodings.cp437", "encodings.utf_8_sig")


def engine_sources() -> dict[str, bytes]:
    return {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for path in (SOURCE / "minesweeper").rglob("*.py")
        if "cli" not in path.parts and path.stem != "__main__"
    }


def library_sources() -> dict[str, bytes]:
    """The source of every module that this interpreter has taken from the stock archive."""
    stock = next(entry for entry in sys.path if entry.endswith(".zip"))
    origins = {module.__spec__.origin for module in sys.modules.values() if module.__spec__}
    with ZipFile(stock) as archive:
        names = [name for name in archive.namelist() if f"{stock}/{name}" in origins]
        return {name: archive.read(name) for name in names}


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads some of its own docstrings, and the engine keeps its assertions.
    optimize = 0 if name.startswith(("minesweeper/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main(target: str) -> None:
    engine = engine_sources()
    modules = [name.removesuffix(".py").removesuffix("/__init__") for name in engine]
    for module in (*modules, *LATE_IMPORTS):
        import_module(module.replace("/", "."))
    sys.modules.pop("__main__")
    with ZipFile(target, "w") as archive:
        for name, source in sorted({**library_sources(), **engine}.items()):
            archive.writestr(ZipInfo(f"{name}c"), bytecode(name, source), ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.path.append(str(SOURCE))
    main(sys.argv[1])
