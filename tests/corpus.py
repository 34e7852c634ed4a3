"""Outside material with known answers, read from the folder that MINESWEEPER_CORPUS names."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ["MINESWEEPER_CORPUS"]) if os.environ.get("MINESWEEPER_CORPUS") else None
needs_corpus = pytest.mark.skipif(not FOLDER, reason="MINESWEEPER_CORPUS is not set")


def expected_replays():
    return json.loads((FOLDER / "replays/expected.json").read_bytes())
