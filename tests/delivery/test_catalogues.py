import json
import re

import pytest

from tooling.workspace import ROOT

ENGINE = ROOT / "py/minesweeper"


def read(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def catalogue(language):
    paths = (ENGINE / "messages" / language).glob("*.json")
    entries = [entry for path in paths for entry in json.loads(path.read_bytes()).items()]
    assert len(entries) == len(dict(entries))
    return dict(entries)


def test_chinese_has_every_message_and_asks_for_no_other_values():
    english, chinese = catalogue("en"), catalogue("zh")
    assert english.keys() == chinese.keys()
    for key in english:
        ours, theirs = (set(re.findall(r"{(\w+)", one[key])) for one in (english, chinese))
        assert theirs == ours if key.startswith("refusal.") else theirs <= ours, key


def test_every_key_that_the_markup_or_the_engine_names_is_there():
    markup, engine = read("index.html", "static/**/*.html"), read("py/minesweeper/**/*.py")
    keys = re.findall(r'data-(?:text|label)="(\w+)"', markup)
    keys += re.findall(r'\bphrase\(\s*"([\w.-]+)"', engine)
    keys += [f"refusal.{code}" for code in re.findall(r'InputError\(\s*"([\w-]+)"', engine)]
    assert len(set(keys)) > 120
    assert set(keys) <= catalogue("en").keys()


def test_every_rule_of_a_proof_has_its_sentence():
    source = read("py/minesweeper/coach/*.py")
    rules = set(re.findall(r'(?:Step\(|rule ?= ?)"([a-z-]+)"', source)) | {"inside", "count-short"}
    assert len(rules) == 16
    assert {f"step.{rule}" for rule in rules} <= catalogue("en").keys()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_supposed_sentence_has_a_sign_of_proof(language):
    sentences = catalogue(language)
    under_supposition = [
        sentences.get(key.replace("step.", "supposed."), sentence)
        for key, sentence in sentences.items()
        if key.startswith(("step.", "supposed.")) and key != "step.all-full"
    ]
    assert len(under_supposition) > 30
    assert not re.search("[✓✕]", "".join(under_supposition))
