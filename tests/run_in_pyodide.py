"""Runs tests/app and tests/engine inside Pyodide, on the library that the site ships.

pytest needs modules which that library leaves out. They are lent from the stock one, and an
import of a lent module on the engine's behalf fails, just as it would for a player. That covers
the interpreter's own imports, which go through `__import__` too. tests/delivery also runs the
largest boards with nothing lent.
"""

import builtins
import importlib
import sys
from importlib.machinery import PathFinder

STOCK = "/project/node_modules/pyodide/python_stdlib.zip"


class StockLender:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return PathFinder.find_spec(name, ["/".join([STOCK, *name.split(".")[:-1]])])


def asked_by_engine(frame):
    """Whether the engine is the nearest caller that is not the shipped library."""
    while frame and not frame.f_code.co_filename.startswith(("/project", "minesweeper/")):
        frame = frame.f_back
    return bool(frame) and frame.f_code.co_filename.startswith("minesweeper/")


def refuse_if_lent(*modules):
    for module in filter(None, modules):
        origin = getattr(module, "__file__", None) or ""
        if origin.startswith(STOCK) and asked_by_engine(sys._getframe(2)):
            raise ImportError(f"{module.__name__} is not in the site's library")


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0, real=builtins.__import__):
    module = real(name, globals, locals, fromlist, level)
    parts = (sys.modules.get(f"{name}.{part}") for part in fromlist or ())
    refuse_if_lent(sys.modules.get(name, module), *parts)
    return module


def guarded_import_module(name, package=None, real=importlib.import_module):
    refuse_if_lent(module := real(name, package))
    return module


def check_the_guard():
    """Each way of importing must fail for the engine, even once the module has been lent."""
    import _strptime  # noqa: F401
    import importlib.resources  # noqa: F401

    for statement in (
        "import _strptime",
        "from importlib import resources",
        "import importlib; importlib.import_module('_strptime')",
        "import time; time.strptime('1', '%d')",  # This import is made in C.
    ):
        try:
            exec(compile(statement, "minesweeper/probe.py", "exec"), {})
        except ImportError:
            continue
        raise AssertionError(f"the engine was lent a module by: {statement}")


def main():
    import minesweeper

    assert minesweeper.__file__.startswith("/lib/"), "the engine must come from the built archive"
    sys.meta_path.append(StockLender)
    from pathlib import Path

    from minesweeper.browser import archives

    for pattern in ("later-*", "bot-editor-*"):  # The page fetches these when it needs them.
        archives.add(str(*Path("dist/assets").resolve().glob(pattern)))
    packages = (*Path(".venv").glob("lib/*/site-packages"), Path(".venv/Lib/site-packages"))
    sys.path += [str(path.resolve()) for path in packages]
    builtins.__import__ = guarded_import
    importlib.import_module = guarded_import_module
    check_the_guard()
    import pytest

    os_free = ["--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider", "-p", "no:xdist"]
    return pytest.main(
        [
            "--quiet",
            *os_free,
            "-o",
            "pythonpath=.",
            *(sys.argv[1:] or ["tests/app", "tests/engine", "-m", "not bulk"]),
        ]
    )


sys.exit(main())
