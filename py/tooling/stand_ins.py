"""Leaves out the parts of Pyodide's start that the game never uses.

At start Pyodide sets up an event loop, a package installer and colours for tracebacks, which are
over half of the library that it loads. The engine is only ever called synchronously, and installs
nothing. The stand-in modules below hold just the names that the pinned Pyodide looks up. If an
upgrade wants more, the build fails, since it starts Pyodide with them.
"""

from pathlib import Path
from zipfile import ZipFile

STAND_INS = {
    "_colorize.py": """
class Plain(str):
    def __getattr__(self, name):
        return self
def can_colorize(**_):
    return False
def get_theme(**_):
    return Plain()
decolor = str
""",
    "asyncio/__init__.py": """
def get_event_loop():
    raise RuntimeError("this runtime has no event loop")
""",
    "pyodide/webloop.py": """
def _initialize_event_loop():
    pass
""",
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self):
        return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages():
    pass
""",
}


def write_library(stock: Path, target: Path) -> None:
    with ZipFile(stock) as source, ZipFile(target, "w") as library:
        for name in source.namelist():
            library.writestr(name, STAND_INS.get(name) or source.read(name))
