"""Words the catalogue's messages in the language in use. docs/architecture.md has the rules."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, TypeVar

from liars_dice.engine.phrase import Phrase


class Language(Protocol):
    """The part of `gettext.NullTranslations` that the game uses."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, other: str, count: int, /) -> str: ...


class English:
    """The messages themselves."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, other: str, count: int, /) -> str:
        return one if count == 1 else other


Worded = TypeVar("Worded")

CODES = ("en",)

_language: Language = English()
_forgetters: list[Callable[[], None]] = []


def use(language: Language) -> None:
    global _language
    _language = language
    for forget in _forgetters:
        forget()


def language_code() -> str:
    """Each catalogue translates this message to its own code."""
    return _("en")


def cached(function: Callable[..., Worded]) -> Callable[..., Worded]:
    """For a result that holds words: it is forgotten when the language changes."""
    remembering = lru_cache(maxsize=256)(function)
    _forgetters.append(remembering.cache_clear)
    return remembering


def _form(wanted: Phrase) -> str:
    if wanted.plural:
        return _language.ngettext(wanted.message, wanted.plural, wanted.values["count"])
    return _language.gettext(wanted.message)


def say(*phrases: Phrase) -> str:
    """Phrases that were held as data, as one text."""
    return " ".join([each.worded(_form) for each in phrases])


def _(message: str, /, **values: object) -> str:
    return Phrase(message, "", values).worded(_form)


def ngettext(one: str, other: str, count: int, /, **values: object) -> str:
    return Phrase(one, other, {"count": count, **values}).worded(_form)
