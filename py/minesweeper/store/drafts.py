"""The drafts of the player's bots. They are in localStorage, which saves at once."""

from typing import Any, TypedDict

from ..browser.browser import Browser

_KEY = "draft:"
MOST_CHARACTERS = 100_000


class Draft(TypedDict):
    id: str
    code: str
    # When it was last changed, in milliseconds since 1970.
    date: int


def drafts(browser: Browser) -> list[Draft]:
    """The latest comes first."""
    found = filter(_is_draft, browser.local.starting(_KEY).values())
    return sorted(found, key=lambda draft: -draft["date"])


def save_draft(browser: Browser, last_seen: Draft | None, code: str) -> tuple[Draft, bool]:
    """Also answers whether the browser has kept it.

    If another tab has changed the draft since it was `last_seen` here, this becomes a new one.
    """
    stored = browser.local.read(_KEY + last_seen["id"]) if last_seen else None
    is_ours = last_seen and stored in (None, last_seen)
    name = last_seen["id"] if last_seen and is_ours else _new_id(browser)
    draft = Draft(id=name, code=code, date=browser.clock[0])
    return draft, browser.local.write(_KEY + name, draft)


def delete_draft(browser: Browser, draft: Draft) -> None:
    browser.local.write(_KEY + draft["id"], None)


def add_drafts(browser: Browser, given: object) -> tuple[int, int]:
    """From an export. It replaces none, and answers how many were new and how many are kept."""
    known, new, kept = {draft["code"] for draft in drafts(browser)}, 0, 0
    for draft in filter(_is_draft, given if isinstance(given, list) else []):
        if draft["code"] not in known:
            known.add(draft["code"])
            copy = Draft(id=_new_id(browser), code=draft["code"], date=draft["date"])
            new, kept = new + 1, kept + browser.local.write(_KEY + copy["id"], copy)
    return new, kept


def _new_id(browser: Browser) -> str:
    return f"{browser.random.getrandbits(48):x}"


def _is_draft(given: Any) -> bool:
    kinds = {"id": str, "code": str, "date": int}
    is_whole = isinstance(given, dict) and all(type(given.get(k)) is t for k, t in kinds.items())
    return is_whole and len(given["code"]) <= MOST_CHARACTERS
