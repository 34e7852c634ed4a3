"""Links and positions as people pass them on: the clean result, or else the cause."""

import _tracemalloc

import pytest

from minesweeper import InputError, formats
from minesweeper.geometry.layout import Layout
from minesweeper.play.daily import EARLY_SIZE, daily_record
from minesweeper.records.link import find_links, replay_link
from minesweeper.rules.position import PlainPosition
from minesweeper.rules.record import Settings
from tests.engine.sample_files import OTHERS, ROWS, rawvf

SITE = "https://example.org/game/"
LINK = f"{SITE}#board=4x3.EBA&start=2,1"


@pytest.mark.parametrize(
    "text",
    [
        *(LINK + end for end in ("", ".", ")", "。", "/", "?utm_source=x", "&fbclid=a", ", or")),
        f"Try this one: {LINK}. It took me 3,5 seconds #daily",
        f"试试这个{LINK}，很难",
        f"[InternetShortcut]\r\nURL={LINK}\r\n",
        f"\ufeffBoard:\n<{LINK}>",
        f"4x3x2\n[{LINK}]({LINK})",
        f'<img src="a.png?size=large"><a href="{LINK.replace("&", "&amp;amp;")}">play</a>',
        "https://mail.example/?url=https%3A%2F%2Fa%2F%23board%3D4x3.EBA%26start%3D2%252C1&data=1",
        f"{SITE}?utm_source=x#START=2,1&Board=4x3.E\u200bBA",
        f"{SITE}#board=4x3\\.EBA?utm_source=x&start=2%EF%BC%8C1",
    ],
    ids=ascii,
)
def test_a_link_is_the_same_whatever_was_added_to_it(text):
    assert find_links(text) == [{"board": "4x3.EBA", "start": "2,1"}]
    reading = formats.read("saved.txt", text.encode())
    assert (reading.content.rows(), reading.content.grid.place(reading.start)) == (ROWS, (2, 1))


@pytest.mark.parametrize(
    ("address", "links"),
    [
        ("#size=30%20x%2016%20x%2099.", [{"size": "30 x 16 x 99"}]),
        ("#size=Expert/", [{"size": "Expert"}]),
        ("#size=9x9x1.5", [{"size": "9x9x1.5"}]),
        ("#daily=2027-01-02)", [{"daily": "2027-01-02"}]),
        ("#daily=soon", [{"daily": "soon"}]),
        ("#daily.", [{"daily": ""}]),
        ("#daily&board=3x1.QA", [{"board": "3x1.QA"}]),
        ("#board=3x1.QA or #board=3x1.IA", [{"board": "3x1.QA"}, {"board": "3x1.IA"}]),
        ("?size=large&b=2#dailymotion", []),
    ],
)
def test_each_kind_of_link_ends_where_its_value_does(address, links):
    assert find_links(address) == links


def test_saved_replay_and_daily_links_open():
    record = formats.read("a.rawvf", rawvf()).content
    saved = formats.read("a.txt", f"Look ({SITE}{replay_link(record)}).".encode()).content
    assert saved.events == [event for event in record.events if event[1] != "mv"]
    daily = formats.read("a.txt", f"Won in 40 s! {SITE}#daily=2027-01-02".encode()).content
    assert daily.mines == daily_record("2027-01-02", Settings(EARLY_SIZE)).layout.mines


@pytest.mark.parametrize(
    ("fields", "rows"),
    [
        ("?b=0403&m=208", ROWS),
        ("#/game/zini-explorer?b=43&m=208&c=AAAA", ROWS),
        ("#m=G1&b=1001", ["*........*"]),
        ("?b=210&m=g001", ["*.", *[".."] * 8, ".*"]),
        ("?b=1&m=" + "0" * 16 + "g", [*["." * 9] * 8, "........*"]),
        ("?b=3&m=1" + "0" * 95, ["....*".ljust(30, "."), *["." * 30] * 15]),
    ],
)
def test_pttacg_links_give_their_board(fields, rows):
    assert formats.read("a.txt", (SITE + fields).encode()).content.code() == (
        Layout.from_rows(rows).code()
    )


@pytest.mark.parametrize(
    "text",
    [
        "4x2x2\n01HH\n01HH\nGame created by a solver.",
        "4x2x2\n01HH\n01HH\nHi",
        "My game, 2027\n```\n4x2x2\n0 1 H H\n0\t1\tH\tH\n```",
        "４ｘ２ｘ２\n０１ＨＨ\u200b\n01HH\u00a0",
    ],
    ids=ascii,
)
def test_a_position_may_have_prose_round_it_and_spaces_in_it(text):
    assert PlainPosition.parse(text).signs == b"01HH\n01HH\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.mine", b"4x2x2\n01HH\n01HH\n01HH\n", "height of 2, but there is a row 3"),
        ("a.mine", b"4x2x2\n01HH\n01HH\n\n01H", "height of 2, but there is a row 3"),
        ("a.mine", b"4x1x1\n 1H H", "column 3 is ' '"),
        ("a.mine", b"3x1x1\n.1x", "column 1 is '.'. Write 0 to 8"),
        ("a.mine", "2x1x1\n1\ufe0f\u20e3\u2b1c".encode(), "Emoji.*H for covered"),
        ("a.txt", "1\ufe0f\u20e3\u2b1c\n\U0001f6a9\u2b1c".encode(), "Emoji.*H for covered"),
        ("a.txt", b"..1x\n..1x\n", "WIDTHxHEIGHTxMINES.*H for covered"),
        ("a.mine", OTHERS["position.mine"].decode().encode("utf-16"), "UTF-16.*Save it as UTF-8"),
        ("a.rawvf", b"".join(bytes([0, byte]) for byte in rawvf()), "UTF-16"),
        ("a.txt", b"".join(bytes([byte, 0]) for byte in LINK.encode()), "UTF-16"),
        ("a.txt", b"#size=expert", "holds no board"),
        ("a.txt", b"?b=2&m=208", "cut short"),
        ("a.zip", b"PK\3\4" + bytes(30), "Unpack it"),
        ("a.jsonl", b'{"format":"minesweeper-export"}' + bytes(16_000_000), "in History"),
    ],
    ids=range(14),
)
def test_text_that_cannot_be_read_names_the_cause(name, content, cause):
    with pytest.raises(InputError, match=cause):
        formats.read(name, content)


@pytest.mark.parametrize("name", ["a.mine", "a.rawvf", "a.txt", "a.evfs", "a.avf"])
@pytest.mark.parametrize("piece", ["1x", "\ufdfa", "#size=", "a:\n"], ids=ascii)
def test_an_endless_header_is_refused_in_less_memory_than_it_fills(name, piece):
    content = piece.encode() * (15_900_000 // len(piece.encode()))
    _tracemalloc.start()
    try:
        with pytest.raises(InputError):
            formats.read(name, content)
        assert _tracemalloc.get_traced_memory()[1] < len(content)
    finally:
        _tracemalloc.stop()
