import gzip
import mimetypes
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from ipaddress import ip_address
from threading import Thread

import pytest

from minesweeper.cli import serve
from minesweeper.cli.main import main
from tests.cli.command import ENVIRONMENT
from tooling.workspace import DIST

LOOPBACK = ip_address("127.0.0.1")
WASM = "/assets/runtime-0123456789.wasm"


@pytest.fixture
def site(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "site/assets").mkdir(parents=True)
    for name in ("/index.html", "/sw.js", WASM):
        (tmp_path / f"site{name}").write_text(name * 1000)
    return tmp_path / "site"


def fetch(host, port, path, method="GET", **headers):
    with closing(HTTPConnection(host, port, timeout=20)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, headers=named)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@contextmanager
def client_of(site):
    with serve.SiteServer(LOOPBACK, 0, site) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield lambda *request, **headers: fetch(*server.server_address, *request, **headers)
        finally:
            server.shutdown()


@pytest.fixture
def get(site):
    with client_of(site) as client:
        yield client


@pytest.fixture
def command(site, monkeypatch, capsys):
    """Runs `minesweeper serve` on the small site, for as far as it gets."""
    monkeypatch.setattr(serve.run, "__defaults__", (site,))
    return lambda *words: (main(["serve", "--no-browser", *words]), capsys.readouterr().err)


def test_no_type_comes_from_the_system(monkeypatch):
    mimetypes.init()
    with client_of(DIST) as get:
        for path in filter(lambda path: path.is_file(), DIST.rglob("*")):
            monkeypatch.setitem(mimetypes.types_map, path.suffix, "wrong/type")
            _, headers, _ = get(f"/{path.relative_to(DIST).as_posix()}", "HEAD")
            assert headers["Content-Type"] == serve.TYPES[path.suffix], path


@pytest.mark.parametrize(
    ("offer", "is_taken"),
    [("gzip, br", True), ("br, GZIP;q=0.5", True), ("gzip; q=0.0, br", False), ("br", False)],
)
def test_files_are_compressed_for_whoever_asks(get, offer, is_taken):
    _, headers, body = get(WASM, Accept_Encoding=offer)
    assert (headers["Content-Encoding"] == "gzip", headers["Vary"]) == (is_taken, "Accept-Encoding")
    assert int(headers["Content-Length"]) == len(body)
    assert (gzip.decompress(body) if is_taken else body) == WASM.encode() * 1000


def test_a_file_is_compressed_once_until_it_changes(site, get, monkeypatch):
    calls, compress = [], gzip.compress
    monkeypatch.setattr(gzip, "compress", lambda *a, **k: calls.append(1) or compress(*a, **k))
    for content in (b"first", b"first", b"later", b"later"):
        (site / "sw.js").write_bytes(content)
        assert gzip.decompress(get("/sw.js", Accept_Encoding="gzip")[2]) == content
    assert len(calls) == 2


@pytest.mark.parametrize(("path", "name"), [("/?from=x", "index.html"), ("/sw.js", "sw.js")])
def test_only_hashed_files_are_kept_without_asking(site, get, path, name):
    assert get(WASM)[1]["Cache-Control"] == "max-age=31536000, immutable"
    _, headers, body = get(path)
    assert headers["Cache-Control"] == "no-cache"
    assert get(path, If_None_Match=headers["ETag"])[::2] == (304, b"")
    (site / name).write_bytes(body.upper())
    assert get(path, If_None_Match=headers["ETag"])[::2] == (200, body.upper())


def test_there_is_no_listing_and_nothing_outside_the_site(site, get):
    paths = ["/assets/", "/assets", "/../secret.txt", "/%2e%2e/secret.txt", "/..%5csecret.txt"]
    paths += ["/%00", "/" + "long" * 200, "/assets/gone-0123456789.js"]
    if sys.platform != "win32":  # A link needs a privilege there.
        (site / "link.txt").symlink_to(site.parent / "secret.txt")
        paths.append("/link.txt")
    for path in paths:
        status, headers, _ = get(path)
        assert (status, headers["Cache-Control"]) == (404, None), path


@pytest.mark.parametrize(
    ("words", "host", "other"),
    [([], "127.0.0.1", "127.0.0.2"), (["--host", "127.0.0.2"], "127.0.0.2", "127.0.0.1")],
)
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_it_listens_only_where_it_is_told(site, words, host, other):
    script = f"""from pathlib import Path
from minesweeper.cli import main, serve
serve.run.__defaults__ = (Path({str(site)!r}),)
main.main()"""
    command = [sys.executable, "-c", script, "--port", "0", "--no-browser", *words]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(rf"http://{host}:(\d+)/", server.stdout.readline())[1])
            assert fetch(host, port, "/")[0] == 200
            # The port would be taken at this address too, if the server listened on all of them.
            socket.create_server((other, port)).close()
        finally:
            server.terminate()


def test_host_alone_asks_for_every_network(command, monkeypatch):
    def refuse(host, *_):
        raise OSError(0, f"asked for {host}")

    monkeypatch.setattr(serve, "SiteServer", refuse)
    assert "asked for 0.0.0.0" in command("--host")[1]


def test_a_phone_is_told_the_address_and_what_plain_http_cannot_do(monkeypatch):
    everywhere, home = ip_address("0.0.0.0"), ip_address("192.168.1.7")
    monkeypatch.setitem(serve.ELSEWHERE, 4, "127.0.0.1")
    assert serve.outer_address(everywhere) == LOOPBACK
    monkeypatch.setattr(serve, "outer_address", lambda _: home)
    assert "http://127.0.0.1:80/" in serve.announcement(everywhere, 80)
    for host in (everywhere, home):
        assert re.search(r"(?s)http://192.168.1.7:80/.*offline", serve.announcement(host, 80))
    assert serve.announcement(ip_address("::1"), 80).splitlines() == [
        "Minesweeper is at http://[::1]:80/ (Ctrl-C stops it)"
    ]


def test_a_busy_port_or_a_bad_host_gets_one_line(site, command, capsys):
    with serve.SiteServer(LOOPBACK, 0, site) as first:
        status, message = command("--port", str(first.server_address[1]))
    assert (status, message.count("\n"), "another with --port" in message) == (1, 1, True)
    with pytest.raises(SystemExit):
        command("--host", "my phone")
    assert "IP addresses" in capsys.readouterr().err


def test_windows_is_not_asked_to_share_a_port(site, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with serve.SiteServer(LOOPBACK, 0, site) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
