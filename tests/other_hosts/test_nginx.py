"""The site on Debian's nginx as it is installed, but for its port and the places of its files."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.browser.conftest import address, browser, chromium, new_player  # noqa: F401
from tests.browser.player import board_link
from tooling.workspace import DIST

STOCK = Path("/etc/nginx")


def stock_configuration(folder, port):
    default_site = (STOCK / "sites-available/default").read_text()
    text = (STOCK / "nginx.conf").read_text()
    buffers = ("client_body", "fastcgi", "proxy", "scgi", "uwsgi")
    for stock, ours in {
        "include /etc/nginx/sites-enabled/*;": default_site,
        # Other sites of this computer must not be started a second time.
        "include /etc/nginx/conf.d/*.conf;": "".join(f"{b}_temp_path {folder};" for b in buffers),
        "listen 80 default_server;": f"listen 127.0.0.1:{port} default_server;",
        "listen [::]:80 default_server;": "",
        "/var/www/html": f"{folder}/html",
        "/var/log/nginx/": f"{folder}/",
        "/run/nginx.pid": f"{folder}/nginx.pid",
    }.items():
        assert stock in text, f"this is not Debian's configuration: it lacks {stock}"
        text = text.replace(stock, ours)
    assert len(re.findall(r"^\s*listen\b", text, re.MULTILINE)) == 1
    return text


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def nginx():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Its workers run as another user.
        shutil.copytree(DIST, folder / "html/games/mines")
        (configuration := folder / "nginx.conf").write_text(stock_configuration(folder, port))
        command = ["nginx", "-e", "stderr", "-c", configuration, "-g", "daemon off;"]
        with subprocess.Popen(command) as server:
            try:
                while not is_listening(port):
                    assert server.poll() is None, "nginx did not start"
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/games/mines/"
            finally:
                server.terminate()


def test_a_game_with_the_worker_and_then_offline(nginx, new_player):  # noqa: F811
    player = new_player(nginx, service_workers="allow")
    player.visit(board_link([".*" + "." * 38, *["." * 40] * 29])).click(1, 1)
    with player.page.expect_worker():
        player.press("h")
    player.expect_text("#coach-text", "guess")
    assert len(player.page.workers) == 1
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.devtools("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    player.reload().board(".*.").click(1, 1)
    player.click(1, 3)
    player.expect_status("won")
