"""Runs the linters, tests and benchmarks against the built site."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from . import programs, workspace
from .site import ARCHIVE
from .workspace import PYTHON, ROOT, run

_ON_TWO_CORES = ("--numprocesses", "2", "--dist", "worksteal")


def test(pytest_words: Sequence[str]) -> None:
    if shell := programs.headless_shell():
        os.environ[programs.SHELL_SETTING] = shell
    _prepare()
    if not pytest_words:
        # Each of the two keeps one core busy.
        command = workspace.pyodide_command(ARCHIVE, ROOT / "tests/run_in_pyodide.py")
        with ThreadPoolExecutor() as pool:
            in_pyodide = pool.submit(
                subprocess.run, command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            _lint()
        print("The engine's tests, in the built Pyodide runtime:")
        print(in_pyodide.result().stdout.decode(errors="replace"), flush=True)
        in_pyodide.result().check_returncode()
        print("Every test, in CPython and Chromium:", flush=True)
    run(PYTHON, "-m", "pytest", "--quiet", *(pytest_words or _ON_TWO_CORES))


def _lint() -> None:
    npx = workspace.node_tool("npx")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(npx, "--no", "--", "biome", "ci", "--error-on-warnings")
    run(PYTHON.with_name("lint-imports"), "--no-cache")
    run(PYTHON, "-m", "mypy")
    run(npx, "--no", "--", "tsc")


def bench(parts: Sequence[str]) -> None:
    _prepare()
    run(PYTHON, "-m", "tests.benchmarks", *parts)


def browsers(pytest_words: Sequence[str]) -> None:
    _prepare()
    workspace.install_python_packages("browsers")
    programs.require("firefox-esr", "firefox-esr")
    programs.require("WebKitWebDriver", "webkit2gtk-driver")
    programs.require("xvfb-run", "xvfb", "xauth")
    run("xvfb-run", "-a", PYTHON, "-m", "pytest", "-qs", "tests/other_browsers", *pytest_words)


def nginx(pytest_words: Sequence[str]) -> None:
    _prepare()
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"  # Debian puts that on root's path alone.
    programs.require("nginx", "nginx")
    run(PYTHON, "-m", "pytest", "--quiet", "tests/other_hosts", *pytest_words)


def pictures() -> None:
    _prepare()
    run(PYTHON, "-m", "tests.browser.pictures")


def _prepare() -> None:
    workspace.install_python_packages("test")
    os.environ[programs.CHROMIUM_SETTING] = programs.chromium()
    os.environ["PYTHONPATH"] = str(ROOT / "py")
    os.environ["PYTHONUTF8"] = "1"  # Windows would read and write the tests' files in a code page.
