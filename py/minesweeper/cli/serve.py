"""Serve the game to a browser on this computer, or with --host to a whole network."""

import gzip
import re
import socket
import sys
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Lock, Thread
from zlib import crc32

Address = IPv4Address | IPv6Address

# Browsers keep records per port, so the default never moves to a free one by itself.
DEFAULT_PORT = 8631
BUNDLED_SITE = Path(__file__).parents[1] / "site"
LOOPBACK = {4: ip_address("127.0.0.1"), 6: ip_address("::1")}
# These addresses are reserved for examples, so the route to them is the default route out of this
# computer. `outer_address` uses that to learn the computer's own address.
ELSEWHERE = {4: "192.0.2.1", 6: "2001:db8::1"}
PLAIN_HTTP = (
    "Anyone on that network can load the game. Over plain http, browsers cannot install it, play\n"
    "it offline, copy with one press, or promise to keep its records."
)
# Browsers insist on the right media types, and the system's table may lack them or have them wrong.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".bin": "application/octet-stream",
    ".whl": "application/zip",
}
ALREADY_COMPRESSED = (".png", ".woff2", ".bin", ".whl")

_compressing = Lock()


@lru_cache(maxsize=64)
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def compressed(content: bytes) -> bytes:
    """Gzips with a cache. The lock keeps two threads from compressing the same large file."""
    if len(content) < 2_000_000:
        return _gzip(content)
    with _compressing:
        return _gzip(content)


class SiteHandler(SimpleHTTPRequestHandler):
    compresses = True
    timeout = 60  # A phone that has left the network never hangs up.

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave in the middle of a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, as a line for each request would only be noise."""

    def guess_type(self, path: object) -> str:
        return TYPES.get(Path(str(path)).suffix, "application/octet-stream")

    def send_head(self) -> BytesIO | None:
        try:
            site = Path(self.directory).resolve()
            path = Path(self.translate_path(self.path)).resolve()
            path = site / "index.html" if path == site else path
            is_hashed = path.relative_to(site).parts[0] == "assets"
            content = path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        headers = {"Cache-Control": "max-age=31536000, immutable" if is_hashed else "no-cache"}
        headers["Vary"] = "Accept-Encoding"
        if not is_hashed:  # By content, since reinstalling can give a file an older date.
            headers["ETag"] = f'W/"{len(content):x}-{crc32(content):x}"'
            if headers["ETag"] in self.headers.get("If-None-Match", ""):
                self._answer(HTTPStatus.NOT_MODIFIED, headers)
                return None
        if self.compresses and path.suffix not in ALREADY_COMPRESSED and self._takes_gzip():
            content, headers["Content-Encoding"] = compressed(content), "gzip"
        headers |= {"Content-Type": self.guess_type(path), "Content-Length": str(len(content))}
        self._answer(HTTPStatus.OK, headers)
        return BytesIO(content)

    def _takes_gzip(self) -> bool:
        offers = self.headers.get("Accept-Encoding", "").lower().replace(" ", "")
        return bool(re.search(r"(^|,)gzip(?!;q=0\.?0*(,|$))", offers))

    def _answer(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


class SiteServer(ThreadingTCPServer):
    """Not based on `HTTPServer`, which looks up its own host name and can take seconds over it."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: Address, port: int, site: Path) -> None:
        self.address_family = _family(host)
        # On Windows this would let a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((str(host), port), partial(SiteHandler, directory=str(site)))


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is from 0 to 65535")
    return int(text)


def host(text: str) -> Address:
    try:
        return LOOPBACK[4] if text == "localhost" else ip_address(text)
    except ValueError:
        raise ArgumentTypeError("give one of this computer's IP addresses, or none") from None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument(
        "--host",
        type=host,
        nargs="?",
        const="0.0.0.0",
        default=LOOPBACK[4],
        metavar="ADDRESS",
        help="let other devices play: on every network, or at one of this computer's addresses",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: Namespace, site: Path = BUNDLED_SITE) -> int:
    if not (site / "index.html").is_file():
        raise OSError("this copy has no built site; in a checkout, run `python build.py serve`")
    try:
        server = SiteServer(options.host, options.port, site)
    except OSError as error:
        advice = "pick another with --port" if options.host == LOOPBACK[4] else "see --host, --port"
        place = f"port {options.port} of {options.host}"
        raise OSError(f"{place}: {error.strerror}; {advice}") from error
    with server, suppress(KeyboardInterrupt):
        # The runtime is compressed while the browser is still opening.
        for wasm in site.rglob("*.wasm"):
            Thread(target=compressed, args=(wasm.read_bytes(),), daemon=True).start()
        bound_port = server.server_address[1]
        print(announcement(options.host, bound_port), flush=True)
        if not options.no_browser:
            webbrowser.open(_url(options.host, bound_port))
        server.serve_forever()
    return 0


def announcement(host: Address, port: int) -> str:
    lines = [f"Minesweeper is at {_url(host, port)} (Ctrl-C stops it)"]
    if host.is_unspecified:
        outer = outer_address(host)
        where = _url(outer, port) if outer else f"this computer's address, port {port}"
        lines.append(f"On a phone on the same network, open {where}")
    return "\n".join(lines if host.is_loopback else [*lines, PLAIN_HTTP])


def outer_address(host: Address) -> Address | None:
    """This computer's address on its network, or None if it cannot be found."""
    # Connecting a datagram socket sends nothing: it only has the system choose a route.
    with suppress(OSError), socket.socket(_family(host), socket.SOCK_DGRAM) as probe:
        probe.connect((ELSEWHERE[host.version], 9))
        return ip_address(probe.getsockname()[0])
    return None


def _family(host: Address) -> socket.AddressFamily:
    return socket.AF_INET6 if host.version == 6 else socket.AF_INET


def _url(host: Address, port: int) -> str:
    host = LOOPBACK[host.version] if host.is_unspecified else host
    return f"http://[{host}]:{port}/" if host.version == 6 else f"http://{host}:{port}/"
