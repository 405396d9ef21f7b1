"""The languages that ship, and a catalogue as the build packs it."""

from typing import Any, NamedTuple


class Offered(NamedTuple):
    name: str
    """In the language itself."""
    ruleset: str = ""
    """What its speakers' tables play, where that is not the classic game."""
    also: tuple[str, ...] = ()
    """The other language tags that it answers to."""


LANGUAGES = {
    "en": Offered("English"),
    "es": Offered("Español", "cacho"),
    "zh": Offered("简体中文", "bar", ("zh-Hans",)),
    "zh-Hant": Offered("繁體中文", "bar", ("zh-TW", "zh-HK", "zh-MO")),
}
CODES = tuple(LANGUAGES)
CODE_OF_TAG = {code.partition("-")[0]: code for code in reversed(CODES)} | {
    tag.lower(): code for code, offered in LANGUAGES.items() for tag in (code, *offered.also)
}


def code_for(tag: str) -> str | None:
    """A script decides before a region, so zh-Hans-HK is Simplified. language.js does the same."""
    language, *narrower = tag.lower().replace("_", "-").split("-")
    tags = (*(f"{language}-{each}" for each in narrower), language)
    return next((CODE_OF_TAG[each] for each in tags if each in CODE_OF_TAG), None)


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
