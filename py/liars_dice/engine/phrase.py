"""Something to tell a player, held as data so that it can be worded in their language later."""

from collections.abc import Callable
from typing import Any, NamedTuple

Form = Callable[["Phrase"], str]
"""Gives the text of a phrase in some language, with its placeholders still to fill."""
CONTEXT = "\x04"
"""Stands between a context and its message, as in gettext's own files."""


def _english(phrase: "Phrase") -> str:
    form = phrase.plural if phrase.plural and phrase.values["count"] != 1 else phrase.message
    return form.rpartition(CONTEXT)[2]


class Phrase(NamedTuple):
    """Make one with `phrase` or `plural`, which is how the catalogue finds its message."""

    message: str
    plural: str
    values: dict[str, Any]
    """For the named placeholders: text, numbers, or phrases."""

    def worded(self, form: Form, figure: Callable[[float], object] | None = None) -> str:
        """`figure` stands in for each number, to write it as the language does."""
        values = dict(self.values)
        for name, value in self.values.items():
            if isinstance(value, Phrase):
                values[name] = value.worded(form, figure)
            elif figure and isinstance(value, int | float):
                values[name] = figure(value)
        return form(self).format(**values)

    def __str__(self) -> str:
        return self.worded(_english)


def phrase(message: str, /, **values: object) -> Phrase:
    """phrase("A seed has at most {limit} characters.", limit=200)"""
    return Phrase(message, "", values)


def plural(one: str, other: str, count: int, /, **values: object) -> Phrase:
    """plural("{count} die", "{count} dice", 3)"""
    return Phrase(one, other, {"count": count, **values})


def phrase_in(context: str, message: str, /, **values: object) -> Phrase:
    """For English that means two things: phrase_in("verb", "Open")."""
    return Phrase(context + CONTEXT + message, "", values)


def plural_in(context: str, one: str, other: str, count: int, /, **values: object) -> Phrase:
    return plural(context + CONTEXT + one, other, count, **values)


def verbatim(text: str) -> Phrase:
    """Text that no catalogue has."""
    return Phrase("{text}", "", {"text": text})


def cause_of(error: BaseException) -> Phrase:
    """The phrase that an error was raised with, as in `ValueError(phrase(...))`, or its text."""
    given = getattr(error, "cause", None) or next(iter(error.args), None)
    return given if isinstance(given, Phrase) else verbatim(str(error))


def phrase_from_data(data: Any) -> Phrase:
    """JSON writes a phrase as a list. This reads it back."""
    message, other, values = data
    nested = {k: phrase_from_data(v) if isinstance(v, list) else v for k, v in values.items()}
    return Phrase(message, other, nested)
