"""Text as people type it."""

from unicodedata import normalize


def tidy(text: str) -> str:
    """Folds letter case, outer spaces and the full-width forms that input methods produce."""
    return normalize("NFKC", text).strip().lower()
