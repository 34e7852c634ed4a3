"""Puts the library's wheel, with the game in it, on the site. Installing that needs no Node."""

import os
import shutil
import subprocess
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from . import workspace

# Tells the wheel's hook to take this folder, and not to build a site of its own.
SITE_SETTING = "MINESWEEPER_BUILT_SITE"


def wheel_name() -> str:
    project = tomllib.loads((workspace.ROOT / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    return f"{project['name']}-{project['version']}-py3-none-any.whl"


def add_wheel(site: Path) -> None:
    workspace.install_python_packages("wheel")
    with TemporaryDirectory() as folder:  # In the site, it would be packed into itself.
        subprocess.run(
            [
                workspace.PYTHON,
                "-m",
                "hatchling",
                "build",
                "--target",
                "wheel",
                "--directory",
                folder,
            ],
            cwd=workspace.ROOT,
            env={**os.environ, SITE_SETTING: str(site), "HATCH_QUIET": "1"},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        shutil.copyfile(Path(folder, wheel_name()), site / wheel_name())
