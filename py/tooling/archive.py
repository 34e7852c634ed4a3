"""Runs inside Pyodide: packs the engine, and only the library modules that it needs, as bytecode.

Stock Pyodide spends most of its start compiling its standard library from source.
"""

import ast
import codecs
import marshal
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER

SOURCE = "py"
NOT_FOR_THE_PAGE = ("/api", "/cli")
# These are imported only at the moment of use. The interpreter itself asks for _pylong, to divide,
# print or read an integer of thousands of digits.
LATE_IMPORTS = (
    "_pylong",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.utf_8_sig",
)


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
    for name in engine:
        load_codecs_named_in(f"{SOURCE}/{name}")
    return {getattr(module.__spec__, "origin", None) for module in sys.modules.values()}


def load_codecs_named_in(path: str) -> None:
    """The interpreter imports a codec by its name, so any text in the engine may be one."""
    with open(path, "rb") as source:  # noqa: PTH123 - Importing pathlib would get it packed.
        nodes = ast.walk(ast.parse(source.read()))
    for text in {node.value for node in nodes if isinstance(node, ast.Constant)}:
        if isinstance(text, str) and text.replace("-", "").replace("_", "").isalnum():
            with suppress(LookupError):
                codecs.lookup(text)


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads some of its own docstrings, and the engine keeps its assertions.
    optimize = 0 if name.startswith(("minesweeper/", "_pyodide/")) else 2
    tree = ast.parse(source)
    if name.startswith("minesweeper/"):
        drop_what_is_for_readers(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def drop_what_is_for_readers(tree: ast.Module) -> None:
    """Drops docstrings and the annotations of functions, which are a quarter of the bytecode.

    The annotations of a class stay, since they define the fields of a named tuple or a dataclass.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def main(target: str) -> None:
    engine = engine_files()
    loaded = files_loaded_with(engine)
    # Imported only now, so that they are not counted as needed.
    from pathlib import Path
    from zipfile import ZipFile, ZipInfo

    sources = {name: Path(SOURCE, name).read_bytes() for name in engine}
    library_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library_path) as library, ZipFile(target, "w") as archive:
        needed = [name for name in library.namelist() if f"{library_path}/{name}" in loaded]
        sources |= {name: library.read(name) for name in needed}
        for name, source in sorted(sources.items()):
            archive.writestr(ZipInfo(f"{name}c"), bytecode(name, source))
        for catalogue in import_module("minesweeper.messages").ENGINE_CATALOGUES:
            name = f"minesweeper/messages/en/{catalogue}.json"
            archive.writestr(ZipInfo(name), Path(SOURCE, name).read_bytes())


if __name__ == "__main__":
    sys.path.append(SOURCE)
    main(sys.argv[1])
