import gzip
import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.browser.site import serving
from tooling import programs
from tooling.site import WORKSHOP_FILES
from tooling.wheel import wheel_name
from tooling.workspace import DIST, ROOT, lend_node_modules


def site_files():
    return [path for path in DIST.rglob("*") if path.is_file() and path.suffix != ".whl"]


def test_the_site_is_small_and_its_assets_are_hashed():
    game = [path for path in site_files() if not path.match(WORKSHOP_FILES)]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in game) <= 5_000_000
    names = [path.relative_to(DIST).as_posix() for path in site_files()]
    unhashed = {name for name in names if not re.search(r"-([0-9a-f]{10}|[0-9A-Z]{8})[./]", name)}
    assert unhashed == {"index.html", "sw.js", "preview.png", "THIRD-PARTY-NOTICES.txt"}


def test_the_site_has_its_policy_and_notices():
    assert "default-src 'none'" in (DIST / "index.html").read_text(encoding="utf-8")
    notices = (DIST / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8").lower()
    for licence in ("mozilla public license", "python software foundation", "open font license"):
        assert licence in notices


def test_the_notices_name_what_is_in_the_runtime_and_leave_no_blanks():
    notices = (DIST / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    [wasm] = (path.read_bytes() for path in DIST.rglob("*.wasm"))
    holders_by_trace = {
        b"mimalloc: ": "Daan Leijen",
        b"PyOS_double_to_string": "David M. Gay",
        b"PyInit_unicodedata": "Unicode, Inc",
        b"_Py_hashtable_new": "Don Owens",
        b"PyInit__zstd": "Ma Lin",
        b"Secret Labs": "Secret Labs",
        b"regcomp": "Ville Laurikari",
    }
    for trace, holder in holders_by_trace.items():
        assert (trace in wasm, holder in notices) == (True, True), holder
    assert not re.findall(r"<(?:year|owner|copyright)|\[yyyy\]|YEAR by", notices)


def test_a_clone_that_asks_for_crlf_gets_the_same_bytes(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a clone")
    names = ["build.py", "index.html", "static/main.js", "tests/samples/export-1.jsonl"]
    checkout = ["git", "-c", "core.autocrlf=true", "checkout-index"]
    subprocess.run([*checkout, f"--prefix={tmp_path.as_posix()}/", *names], cwd=ROOT, check=True)
    assert [name for name in names if b"\r" in (tmp_path / name).read_bytes()] == []


def test_a_named_chromium_that_is_missing_is_an_error(monkeypatch):
    monkeypatch.setenv(programs.CHROMIUM_SETTING, "no-such-browser")
    with pytest.raises(OSError, match="not a program"):
        programs.chromium()


@pytest.mark.parametrize("is_from_source", [True, False])
def test_the_wheel_serves_the_game_from_any_folder(tmp_path, is_from_source):
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    pip += ["--no-deps", "--target", target]
    if is_from_source:
        built = shutil.ignore_patterns(".*", "node_modules", "dist", "__pycache__")
        source = shutil.copytree(ROOT, tmp_path / "source", ignore=built)
        lend_node_modules(source)
        subprocess.run([*pip, source], check=True)
    else:  # From the site's own address, with no Node on the path.
        with serving(DIST) as address:
            subprocess.run([*pip, address + wheel_name()], check=True, env={"PATH": ""})
        assert wheel_name() not in (DIST / "sw.js").read_text(encoding="utf-8")
    command = [target / "bin/minesweeper", "--port", "0", "--no-browser"]
    environment = {**os.environ, "PYTHONPATH": str(target)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline().decode())[0]
            for path in site_files():
                with urlopen(address + path.relative_to(DIST).as_posix()) as response:
                    assert response.read() == path.read_bytes(), path.name
        finally:
            server.terminate()
