"""Runs the linters, tests and benchmarks against the built site."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile

from . import programs, workspace
from .site import ARCHIVE
from .workspace import PYTHON, ROOT, run

# A browser test spends a part of its time in waiting, so it takes three to keep two cores busy.
_ON_TWO_CORES = ("--numprocesses", "3", "--dist", "worksteal")


def test(pytest_words: Sequence[str]) -> None:
    if shell := programs.headless_shell():
        os.environ[programs.SHELL_SETTING] = shell
    _prepare()
    if pytest_words:
        run(PYTHON, "-m", "pytest", "--quiet", *pytest_words)
        return
    with _engine_tests_in_pyodide():
        _lint()
        print("Every test, in CPython and Chromium:", flush=True)
        run(PYTHON, "-m", "pytest", "--quiet", *_ON_TWO_CORES)


@contextmanager
def _engine_tests_in_pyodide() -> Iterator[None]:
    """Runs them meanwhile, in the moments when the other tests leave a core idle."""
    command = workspace.pyodide_command(ARCHIVE, ROOT / "tests/run_in_pyodide.py")
    with (
        TemporaryFile() as output,
        subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output) as process,
    ):
        try:
            if sys.platform != "win32":  # Some browser tests depend on being on time.
                os.setpriority(os.PRIO_PROCESS, process.pid, max(10, os.nice(0)))
            yield
            process.wait()
        finally:
            process.kill()
        output.seek(0)
        print("The tests of the engine and the application, in the built Pyodide runtime:")
        print(output.read().decode(errors="replace"), flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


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
