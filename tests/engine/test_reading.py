import json
import traceback
from random import Random

import pytest

from minesweeper import InputError
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.size import LEVELS, Size
from minesweeper.records.link import read_link
from minesweeper.rules.record import Settings
from tests.engine.plain import random_rows

SETTINGS = Settings(LEVELS["beginner"])


@pytest.mark.parametrize(
    "text", ["30x16x99", " 30 X 16 x 99\r\n", "30×16×99", "３０ｘ１６ｘ９９", "30*16*099", "EXPERT"]
)
def test_sizes_as_people_type_them(text):
    assert Size.parse(text) == Size(30, 16, 99)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"size": "5x5x25"}, "0 to 24 mines"),
        ({"size": "5x5x-1"}, "0 to 24 mines"),
        ({"size": "256x5x1"}, "1 to 255"),
        ({"size": "5x0x0"}, "1 to 255"),
        ({"size": "99999999999x99999999999x1"}, "1 to 255"),
        ({"size": "9x9"}, "as in 30x16x99"),
        ({"size": "9x9x"}, "0 to 80 mines"),
        ({"size": "9x9x1.5"}, "whole numbers"),
        ({"size": "9x9x" + "9" * 5000}, "as in 30x16x99"),
        ({"board": "4x3.EB"}, "cut short"),
        ({"board": "4x3.EBAA"}, "damaged"),
        ({"board": "4x3.E+A"}, "damaged"),
        ({"board": "300x3.EBA"}, "1 to 255"),
        ({"board": "2x2.8A"}, "0 to 3 mines"),
        ({"board": "4x3.EBA", "start": "4,1"}, "1 to 3"),
        ({"board": "4x3.EBA", "start": "one"}, "row and then its column"),
        ({"board": "4x3.EBA", "start": "1,4"}, "is a mine"),
    ],
)
def test_a_bad_link_names_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        read_link(fields, SETTINGS)


def test_a_board_link_is_one_bit_a_cell_highest_first():
    record = read_link({"board": "4x3.EBA", "start": "2, 1"}, SETTINGS)
    assert record.layout.rows() == ["...*", "....", "...*"]
    assert (record.settings.size, record.origin) == (Size(4, 3, 2), "given")
    assert record.layout.grid.place(record.start) == (2, 1)


def test_layouts_survive_their_code():
    random = Random(4)
    for _ in range(200):
        rows = random_rows(random, 20)
        assert Layout.from_code(Layout.from_rows(rows).code()).rows() == rows


def test_a_fault_in_the_standard_library_has_a_traceback():
    """The site's copy of that library has no line numbers."""
    with pytest.raises(json.JSONDecodeError) as fault:
        json.loads("{")
    assert "in raw_decode" in "".join(traceback.format_exception(fault.value))
