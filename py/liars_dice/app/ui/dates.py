"""Dates, months and weekdays in the language in use."""

from liars_dice.app.locales import _, pgettext, say
from liars_dice.engine.phrase import phrase

_MONTHS = (
    *(phrase("January"), phrase("February"), phrase("March"), phrase("April"), phrase("May")),
    *(phrase("June"), phrase("July"), phrase("August"), phrase("September")),
    *(phrase("October"), phrase("November"), phrase("December")),
)
_WEEKDAYS = (
    *(phrase("Mon"), phrase("Tue"), phrase("Wed"), phrase("Thu")),
    *(phrase("Fri"), phrase("Sat"), phrase("Sun")),
)


def date_words(day: str) -> str:
    """ "15 January 2027" for "2027-01-15". What is not a date, as a save may hold, is kept."""
    try:
        year, month, number = map(int, day.split("-"))
    except ValueError:
        return day
    if not 1 <= month <= len(_MONTHS):
        return day
    return _("{day} {month} {year}", day=number, month=say(_MONTHS[month - 1]), year=year)


def month_words(year: int, month: int) -> str:
    """ "January 2027", as a calendar is headed."""
    return pgettext("calendar", "{month} {year}", month=say(_MONTHS[month - 1]), year=year)


def weekday_words(weekday: int) -> str:
    """ "Mon" for 0, as `date.weekday` counts."""
    return say(_WEEKDAYS[weekday])
