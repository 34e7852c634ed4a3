"""Outside material with known answers, read from the folder that MINESWEEPER_CORPUS names."""

import json
import os
import zlib
from pathlib import Path

import pytest

FOLDER = Path(os.environ["MINESWEEPER_CORPUS"]) if os.environ.get("MINESWEEPER_CORPUS") else None
needs_corpus = pytest.mark.skipif(not FOLDER, reason="MINESWEEPER_CORPUS is not set")


def expected_replays():
    return json.loads((FOLDER / "replays/expected.json").read_bytes())


def positions():
    """Each entry, with its `.mine` form under `text`."""
    lines = zlib.decompress((FOLDER / "positions.jsonl.gz").read_bytes(), wbits=31).splitlines()
    return [
        {**entry, "text": "\n".join(["{width}x{height}x{mines}".format(**entry), *entry["rows"]])}
        for entry in map(json.loads, lines)
    ]


def expert_replays():
    return [
        name
        for name, facts in expected_replays().items()
        if facts["mines"] == 99 and "won" in facts
    ]


def boards_with_fewest_clicks():
    lines = (FOLDER / "fewest-clicks.jsonl").read_bytes().splitlines()
    return list(map(json.loads, lines))
