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
    keys += re.findall(r'PageError\(\s*"(\w+)"', engine)
    assert len(set(keys)) > 250
    # The page words these itself.
    special = re.findall(
        r"(?m)^ +(\w+)(?:: )?\(\{", read("static/i18n/format.js", "static/app/main-board.js")
    )
    assert set(keys) <= {*catalogue("en"), *special}


def test_every_rule_of_a_proof_has_its_sentence():
    source = read("py/minesweeper/coach/*.py")
    rules = set(re.findall(r'(?:Step\(|rule ?= ?)"([a-z-]+)"', source)) | {"inside", "count-short"}
    assert len(rules) == 19
    rules ^= {"group", "group-exactly", "group-least", "group-most"}
    assert {f"step.{rule}" for rule in rules} <= catalogue("en").keys()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_supposed_sentence_has_a_sign_of_proof(language):
    sentences = catalogue(language)
    # These steps are never taken under a supposition.
    outright = ("step.all-full", "step.sum-safe", "step.sum-mines")
    under_supposition = [
        sentences.get(key.replace("step.", "supposed."), sentence)
        for key, sentence in sentences.items()
        if key.startswith(("step.", "supposed.")) and key not in outright
    ]
    assert len(under_supposition) > 30
    assert not re.search("[✓✕]", "".join(under_supposition))


def sentences_in(language):
    for name in ("coach", "refusals"):
        yield from json.loads((ENGINE / f"messages/{language}/{name}.json").read_bytes()).items()


def test_no_english_sentence_glues_a_plural_or_an_article_to_a_value():
    # Limits, ties and sums are never 1. No number that a mine has reduced is an 8.
    plural = r"\{(?!limit|tied|needs)\w+\} (more |other )?(mine|cell|flag|row|game|move)s\b"
    article = r"\b[Aa]n? \{(?!need[AB]\})"
    assert [key for key, text in sentences_in("en") if re.search(f"{plural}|{article}", text)] == []


def test_chinese_has_a_space_only_between_han_and_a_letter_or_a_number():
    han = "[\u4e00-\u9fff]"
    for key, template in sentences_in("zh"):
        # These values are Chinese themselves, and the rest are figures or Latin names.
        text = re.sub(r"\{(places?|first|second|instead)\}", "格", template)
        text = re.sub(r"\{\w+\}|“.*?”", lambda found: "0" if "{" in found[0] else "“”", text)
        assert not re.search(f"{han}[A-Za-z0-9]|[A-Za-z0-9]{han}", text), key
        assert not re.search(f"[^A-Za-z0-9] {han}|{han} [^A-Za-z0-9]", text), key
        assert not re.search("[，。：；（）“”] | [，。：；（）“”]", text), key
