import os
from functools import partial

import pytest

from tests.browser.player import Player
from tests.browser.shared_page import SharedPage
from tests.browser.site import SHORT_VISITS, UNTRUSTED_HOST, chromium_type, launch_options, serving
from tests.browser.spare_tabs import SpareTabs
from tooling.programs import SHELL_SETTING
from tooling.workspace import DIST

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Drawing the effects adds a sixth to a test's time, so only tests that they could upset have them.
WITH_MOTION = ("feel", "large_boards", "looks", "random_player", "touch")


@pytest.fixture(scope="session")
def chromium():
    with chromium_type() as browser_type:
        yield browser_type


@pytest.fixture(scope="session")
def browser(chromium):
    """Tests of installing, of profiles on disk and of going back launch the whole of Chromium."""
    options = launch_options(*SHORT_VISITS)
    if shell := os.environ.get(SHELL_SETTING):
        options["executable_path"] = shell
    return chromium.launch(**options)


@pytest.fixture(scope="session")
def address():
    with serving(DIST) as served:
        yield served


def open_tab(browser, address, faults, expect_errors=False, service_workers="block", **options):
    """Any uncaught error or outside request goes into `faults`."""
    context = browser.new_context(service_workers=service_workers, **options)
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: expect_errors or faults.append(error.error.stack))
    context.on("console", lambda line: "Content Security" in line.text and faults.append(line))
    ours = ("http://127.0.0.1:", f"http://{UNTRUSTED_HOST}:", "file:", "blob:", "data:")
    context.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked))
    return Player(context.new_page(), address)


@pytest.fixture(scope="session")
def all_faults():
    return []


@pytest.fixture
def faults(all_faults):
    all_faults.clear()
    yield all_faults
    assert not all_faults, "\n".join(map(str, all_faults))


@pytest.fixture
def motion(request):
    has_motion = request.path.stem.removeprefix("test_") in WITH_MOTION
    return {"reduced_motion": "no-preference" if has_motion else "reduce"}


@pytest.fixture
def new_player(browser, address, faults, motion):
    """Makes visitors, each with a new profile."""
    players = []

    def make(address=address, **options):
        players.append(open_tab(browser, address, faults, **motion | options))
        return players[-1]

    yield make
    for player in players:
        player.close()


@pytest.fixture(scope="session")
def spare_tabs():
    return SpareTabs()


@pytest.fixture
def visit_in(browser, address, faults, motion, spare_tabs):
    """Opens the game in an empty profile, which need not be a new one."""
    lent = {}

    def visit(**device):
        kind = str(motion | device)
        if not (player := spare_tabs.take(kind)):
            spare_tabs.watch(player := open_tab(browser, address, faults, **motion | device))
        lent[kind] = player
        return player.visit()

    yield visit
    for kind, player in lent.items():
        if not spare_tabs.keep(kind, player):
            player.close()


@pytest.fixture
def player(visit_in):
    return visit_in()


@pytest.fixture
def timed(new_player):
    """A player whose clock can be put forward, with `skip`."""
    player = new_player()
    player.page.clock.install()
    return player.visit()


@pytest.fixture
def phone(visit_in):
    return visit_in(**PHONE)


@pytest.fixture(scope="session")
def shared_pages(browser, address, all_faults):
    opener = partial(open_tab, browser, address, all_faults)
    return {"desktop": SharedPage(opener, **DESKTOP), "mobile": SharedPage(opener, **PHONE)}


def borrow(shared, motion, session):
    failures = session.testsfailed
    yield shared.lend(motion)
    # A test that has failed may have left a button or a finger down.
    (shared.reset if session.testsfailed == failures else shared.discard)()


@pytest.fixture
def desktop(shared_pages, faults, motion, request):
    """Like `player`, but on a `SharedPage`."""
    yield from borrow(shared_pages["desktop"], motion, request.session)


@pytest.fixture
def mobile(shared_pages, faults, motion, request):
    """Like `phone`, but on a `SharedPage`."""
    yield from borrow(shared_pages["mobile"], motion, request.session)
