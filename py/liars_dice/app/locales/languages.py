"""The languages that ship, and a catalogue as the build packs it."""

from typing import Any, NamedTuple


class Offered(NamedTuple):
    name: str
    """In the language itself."""
    ruleset: str = ""
    """What its speakers' tables play, where that is not the classic game."""


LANGUAGES = {
    "en": Offered("English"),
    "es": Offered("Español", "cacho"),
    "zh": Offered("中文", "bar"),
}
CODES = tuple(LANGUAGES)


class Catalogue:
    """`site/translations.py` writes what this reads. A message that it lacks stays English."""

    def __init__(self, packed: dict[str, Any]) -> None:
        self._words: dict[str, str] = packed.get("words", {})
        self._counted: dict[str, list[str]] = packed.get("counted", {})
        self._forms: str = packed.get("forms", "")

    def gettext(self, message: str, /) -> str:
        return self._words.get(message, message)

    def ngettext(self, one: str, other: str, count: int, /) -> str:
        if one not in self._counted:
            return one if count == 1 else other
        # Plural rules look at no more than the last two digits of a large number.
        count = abs(int(count))
        return self._counted[one][int(self._forms[min(count, 100 + count % 100)])]
