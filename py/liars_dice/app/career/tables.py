"""The journal's section `tables`: how each table of the day went."""

from typing import NamedTuple

from liars_dice.app.store.dates import day_number, days_running
from liars_dice.app.store.journal import Change, Journal, Section, worked_out_from
from liars_dice.app.store.plan import day_of

SEATS = 4


class TablePlayed(NamedTuple):
    at: int
    day: str
    place: int
    in_time: bool
    """It was begun on that day."""


TABLES = Section("tables", TablePlayed, lambda e: day_number(e.day) and 1 <= e.place <= SEATS)


def played(journal: Journal, seed: str, started: str, place: int, at: int) -> list[Change]:
    """Nothing, if that day has its result already."""
    day = day_of(seed)
    return (
        [] if day in places(journal) else [TABLES.add(TablePlayed(at, day, place, started == day))]
    )


@worked_out_from(TABLES)
def places(journal: Journal) -> dict[str, int]:
    """By day. Where two devices each played one table, the first result stands."""
    return {entry.day: entry.place for entry in reversed(TABLES.read(journal))}


@worked_out_from(TABLES)
def _in_time(journal: Journal) -> set[int]:
    return {day_number(entry.day) for entry in TABLES.read(journal) if entry.in_time}


def streak(journal: Journal, today: str) -> int:
    """Days running whose table was begun in time, and finished."""
    return days_running(_in_time(journal), today)
