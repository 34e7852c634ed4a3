"""The code in the editor: a draft of the player's, or a link's until they change it."""

import re
import zlib
from collections import Counter

from ...basics.errors import PageError
from ...browser.browser import Browser
from ...messages import phrase
from ...records.codec import DAMAGE, inflate, versioned_text
from ...records.link import MAX_LINK, check_length
from ...store.drafts import MOST_CHARACTERS, Draft, delete_draft, drafts, save_draft
from ..view import Choice
from .ladder import FIRST_BOT

LINK_VERSION = 1
# In sessionStorage, the id of the draft that this tab has open.
_OPEN_DRAFT = "open-draft"
_NAME_LENGTH = 28


class Document:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        # None for a link's code, and for a first bot that has not been changed.
        self.draft: Draft | None = None
        self.link: str | None = None
        self.code, self.is_saved = FIRST_BOT, True

    def open_latest(self) -> None:
        self.open_draft(self._browser.session.read(_OPEN_DRAFT))

    def open_draft(self, name: object) -> None:
        """Or, if that has gone, the latest."""
        found = sorted(drafts(self._browser), key=lambda draft: draft["id"] != name)
        self.begin_anew()
        for draft in found[:1]:
            self.draft, self.code = draft, draft["code"]
            self._browser.session.write(_OPEN_DRAFT, draft["id"])

    def open_link(self, text: str) -> None:
        code = _code_in(text)
        self.begin_anew()
        self.code, self.link = code, f"#bot={text}"

    def begin_anew(self) -> None:
        self.draft, self.link, self.code, self.is_saved = None, None, FIRST_BOT, True

    def change(self, code: str) -> None:
        self.code, self.link, self.is_saved = code, None, False
        if len(code) <= MOST_CHARACTERS:
            self.draft, self.is_saved = save_draft(self._browser, self.draft, code)
            self._browser.session.write(_OPEN_DRAFT, self.draft["id"])

    def delete(self) -> None:
        if self.draft:
            delete_draft(self._browser, self.draft)
        self.open_latest()

    def choices(self) -> list[Choice]:
        """The one that is open has the value "" if it is no draft."""
        found, names = list[Choice](), Counter[str]()
        for one in drafts(self._browser):
            names[name := _name(one["code"])] += 1
            numbered = phrase("botNumbered", name=name, number=names[name])
            found.append(Choice(value=one["id"], label=[numbered if names[name] > 1 else name]))
        other = Choice(value="", label=[phrase("linkedBot") if self.link else _name(self.code)])
        return found if self.draft else [other, *found]

    def as_link(self) -> str:
        text = versioned_text(LINK_VERSION, zlib.compress(self.code.encode(errors="replace"), 9))
        if len(text) > MAX_LINK or len(self.code) > MOST_CHARACTERS:
            raise PageError("botTooLongToShare")
        return f"#bot={text}"


def _name(code: str) -> str:
    """Its first line, which the first bot has as a comment."""
    first = re.search(r"[^\s#].*", code)
    return first[0][:_NAME_LENGTH] if first else "…"


def _code_in(text: str) -> str:
    check_length(text)
    version, _, packed = text.partition(".")
    if version.isdigit() and version != str(LINK_VERSION):
        raise PageError("botLinkNewer")
    try:
        code = inflate(packed, 4 * MOST_CHARACTERS).decode()
    except DAMAGE:
        raise PageError("botLinkDamaged") from None
    if len(code) > MOST_CHARACTERS:
        raise PageError("botLinkDamaged")
    # The editor has only line feeds, and what runs must be what it shows.
    return re.sub(r"\r\n?", "\n", code)
