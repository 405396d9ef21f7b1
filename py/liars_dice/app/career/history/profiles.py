"""A profile is the journal as one JSON value, which is how an export holds it (docs/format.md)."""

import json
from typing import Any, NamedTuple

from liars_dice.app.career.history import old_profile
from liars_dice.app.store.journal import Change, Journal, Section, adding, is_row, rows

VERSION = 2


class SetAside(NamedTuple):
    """Text that could not be read. It stays in the journal, so that every export has it."""

    at: int
    text: str


SET_ASIDE = Section("set-aside", SetAside)


def write(journal: Journal) -> str:
    sections = {
        name: [row for text in pages.values() for row in rows(text)]
        for name, pages in journal.items()
    }
    return json.dumps({"version": VERSION, "sections": sections}, separators=(",", ":"))


def _taken(section: str, row: Any) -> Change:
    return adding(section, row) if is_row(row) else SET_ASIDE.add(SetAside(0, json.dumps(row)))


def from_data(data: object) -> list[Change] | None:
    """What a profile adds to a journal. None if it is damaged, or from a newer release."""
    match data:
        case {"version": 1, "sections": dict(sections)}:
            return old_profile.changes(sections)
        case {"version": 2, "sections": dict(sections)}:
            if all(isinstance(section, list) for section in sections.values()):
                return [_taken(name, row) for name, given in sections.items() for row in given]
    return None


def read(text: str) -> list[Change] | None:
    try:
        return from_data(json.loads(text))
    except (ValueError, RecursionError):
        return None


def news(journal: Journal, changes: list[Change]) -> list[Change]:
    """Those that add a line which the journal lacks."""
    have = {
        (name, line)
        for name, pages in journal.items()
        for text in pages.values()
        for line in text.split("\n")
    }
    return [change for change in changes if (change.section, change.line) not in have]
