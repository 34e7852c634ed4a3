"""Runs inside Pyodide: packs the engine, and only the library modules that it needs, as bytecode.

Stock Pyodide spends most of its start compiling its standard library from source.
"""

import ast
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import CodeType
from typing import Any, cast

SOURCE = "py"
NOT_FOR_THE_PAGE = ("/api", "/cli", "/gym", "/sandbox", "/workshop")
# These go into a second archive, so they may be imported only after a `Page.load`.
FETCHED_LATER = (
    "minesweeper/app/dialogs/advice",
    "minesweeper/app/dialogs/importing",
    "minesweeper/app/dialogs/trend_charts",
    "minesweeper/basics/intervals",
    "minesweeper/learn/habits",
    "minesweeper/store/replays",
    "minesweeper/store/studies",
    "minesweeper/training/",
)
# Importing the engine does not load these, so they are listed. The interpreter asks for _pylong to
# divide, print or read an integer of thousands of digits, and for a codec when it is first used.
# The engine's tests run on the archive, so they fail if a module that they need is missing.
LATE_IMPORTS = (
    "_pylong",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16_le",
)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def engine_files() -> list[str]:
    return [
        f"{folder}/{name}".removeprefix(f"{SOURCE}/")
        for folder, _, names in os.walk(f"{SOURCE}/minesweeper")
        for name in names
        if name.endswith(".py") and name != "__main__.py" and not folder.endswith(NOT_FOR_THE_PAGE)
    ]


def files_loaded_with(engine: list[str]) -> set[str | None]:
    modules = [name.removesuffix(".py").removesuffix("/__init__") for name in engine]
    for module in (*modules, *LATE_IMPORTS):
        import_module(module.replace("/", "."))
    return {getattr(module.__spec__, "origin", None) for module in sys.modules.values()}


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide wants its own docstrings to exist, and the engine keeps its assertions.
    is_stripped = name.startswith(("minesweeper/", "_pyodide/"))
    tree, optimize = ast.parse(source), 0 if is_stripped else 2
    if is_stripped:
        drop_what_is_for_readers(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    code = code if name.startswith("minesweeper/") else without_line_numbers(code)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def without_line_numbers(code: CodeType) -> CodeType:
    """This saves 70 KB of the download. A traceback still names the file and the function."""
    inner = (without_line_numbers(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    # In CPython's table, this byte says that the next 16 bytes of code have no line.
    table = b"\xff" * (len(code.co_code) // 16 + 1)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def drop_what_is_for_readers(tree: ast.Module) -> None:
    """Empties docstrings and drops the annotations of functions, for a smaller download.

    Compiling with `optimize=2` instead would save half as much, and lose the assertions.
    The annotations of a class stay, since they define the fields of a named tuple or a dataclass.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, _FUNCTIONS):
            node.returns = None
        if isinstance(node, (ast.Module, ast.ClassDef, *_FUNCTIONS)) and ast.get_docstring(node):
            cast(Any, node.body[0]).value.value = " "


def main(target: str, later_target: str) -> None:
    engine = engine_files()
    loaded = files_loaded_with(engine)
    # Imported only now, so that they are not counted as needed.
    from pathlib import Path
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    sources = {name: Path(SOURCE, name).read_bytes() for name in engine}
    library_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with (
        ZipFile(library_path) as library,
        ZipFile(target, "w") as archive,
        ZipFile(later_target, "w", ZIP_DEFLATED) as later,
    ):
        needed = [name for name in library.namelist() if f"{library_path}/{name}" in loaded]
        sources |= {name: library.read(name) for name in needed}
        for name, source in sorted(sources.items()):
            home = later if name.startswith(FETCHED_LATER) else archive
            home.writestr(ZipInfo(f"{name}c"), bytecode(name, source), home.compression)
        for catalogue in import_module("minesweeper.messages").ENGINE_CATALOGUES:
            name = f"minesweeper/messages/en/{catalogue}.json"
            archive.writestr(ZipInfo(name), Path(SOURCE, name).read_bytes())


if __name__ == "__main__":
    sys.path.append(SOURCE)
    main(*sys.argv[1:])
