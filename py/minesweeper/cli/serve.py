"""Serve the game to a browser on this computer."""

import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Browsers keep records per port, so the default never moves to a free one by itself.
DEFAULT_PORT = 8631
BUNDLED_SITE = Path(__file__).parents[1] / "site"


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table may lack these or have them wrong, and browsers insist on them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave in the middle of a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("a port is from 0 to 65535")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: Namespace, site: Path = BUNDLED_SITE) -> int:
    if not (site / "index.html").is_file():
        raise OSError("this copy has no built site; in a checkout, run `python build.py serve`")
    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", options.port), partial(SiteHandler, directory=str(site))
        )
    except OSError as error:
        raise OSError(f"port {options.port}: {error.strerror}; pick another with --port") from error
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Minesweeper is at {address} (Ctrl-C stops it)", flush=True)
        if not options.no_browser:
            webbrowser.open(address)
        server.serve_forever()
    return 0
