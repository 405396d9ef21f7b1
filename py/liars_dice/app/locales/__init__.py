"""Words the catalogue's messages in the language in use. docs/architecture.md has the rules."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from liars_dice.app.locales.languages import Catalogue
from liars_dice.engine.phrase import CONTEXT, Phrase


class Language(Protocol):
    """The part of `gettext.NullTranslations` that the game uses."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, other: str, count: int, /) -> str: ...


Worded = TypeVar("Worded")

ENGLISH = Catalogue({})
# Chinese and Japanese stops carry their own space.
_FULL_WIDTH_STOPS = ("。", "！", "？", "：", "。”", "。」")

_language: Language = ENGLISH
_forgetters: list[Callable[[], None]] = []


def use(language: Language) -> None:
    global _language
    _language = language
    for forget in _forgetters:
        forget()


def language_code() -> str:
    """Each catalogue translates this message to its own code."""
    # Translators: the language's code, as in the name of this file.
    return _("en")


def cached(function: Callable[..., Worded]) -> Callable[..., Worded]:
    """For a result that holds words: it is forgotten when the language changes."""
    remembering = lru_cache(maxsize=256)(function)
    _forgetters.append(remembering.cache_clear)
    return remembering


@cached
def _marks() -> dict[int, str]:
    # Translators: write this number as your language does. Its two marks go into every number.
    group, point = _("12,345.6").partition("12")[2].partition("6")[0].split("345")
    return {ord(","): group, ord("."): point}


def figure(value: float, spec: str = ",") -> str:
    """As `format` would write it, in the language's marks: figure(0.125, ".1%")."""
    return format(value, spec).translate(_marks())


class _Figure(NamedTuple):
    value: float

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec)

    def __repr__(self) -> str:
        return repr(self.value)


def _form(wanted: Phrase) -> str:
    if wanted.plural:
        form = _language.ngettext(wanted.message, wanted.plural, wanted.values["count"])
    else:
        form = _language.gettext(wanted.message)
    return form.rpartition(CONTEXT)[2]


def sentences(parts: Iterable[str]) -> str:
    """Whole sentences as one text. Empty ones are left out."""
    text = ""
    for part in filter(None, parts):
        text += part if not text or text.endswith(_FULL_WIDTH_STOPS) else f" {part}"
    return text


def say(*phrases: Phrase) -> str:
    """Phrases that were held as data, as one text."""
    return sentences([each.worded(_form, _Figure) for each in phrases])


def _(message: str, /, **values: object) -> str:
    return Phrase(message, "", values).worded(_form, _Figure)


def ngettext(one: str, other: str, count: int, /, **values: object) -> str:
    return Phrase(one, other, {"count": count, **values}).worded(_form, _Figure)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that means two things: pgettext("verb", "Open")."""
    return Phrase(context + CONTEXT + message, "", values).worded(_form, _Figure)
