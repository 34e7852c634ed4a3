"""Runs inside Pyodide: packs the engine, and only the library modules that it needs, as bytecode.

Stock Pyodide spends most of its start compiling its standard library from source.
"""

import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

SOURCE = "py"
# The library imports these only at the moment of use.
LATE_IMPORTS = ("encodings.ascii", "encodings.latin_1", "encodings.cp437", "encodings.utf_8_sig")


def engine_files() -> list[str]:
    return [
        f"{folder}/{name}".removeprefix(f"{SOURCE}/")
        for folder, _, names in os.walk(f"{SOURCE}/minesweeper")
        for name in names
        if name.endswith(".py") and name != "__main__.py" and not folder.endswith("/cli")
    ]


def files_loaded_with(engine: list[str]) -> set[str | None]:
    modules = [name.removesuffix(".py").removesuffix("/__init__") for name in engine]
    for module in (*modules, *LATE_IMPORTS):
        import_module(module.replace("/", "."))
    return {getattr(module.__spec__, "origin", None) for module in sys.modules.values()}


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads some of its own docstrings, and the engine keeps its assertions.
    optimize = 0 if name.startswith(("minesweeper/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main(target: str) -> None:
    engine = engine_files()
    loaded = files_loaded_with(engine)
    # Imported only now, so that they are not counted as needed.
    from pathlib import Path
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    sources = {name: Path(SOURCE, name).read_bytes() for name in engine}
    library_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library_path) as library, ZipFile(target, "w") as archive:
        needed = [name for name in library.namelist() if f"{library_path}/{name}" in loaded]
        sources |= {name: library.read(name) for name in needed}
        for name, source in sorted(sources.items()):
            archive.writestr(ZipInfo(f"{name}c"), bytecode(name, source), ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.path.append(SOURCE)
    main(sys.argv[1])
