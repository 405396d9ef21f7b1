"""Turns a profile of version 1, which stored conclusions, into entries of the journal.

One profile always gives the same entries, so copying it twice, or on two devices, adds nothing.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from math import log10
from typing import Any

from liars_dice.analysis.rating import Form
from liars_dice.app.career import judging, memory, rated, tables
from liars_dice.app.career.ladder.rungs import LADDER
from liars_dice.app.coach.findings import MISTAKES, TALLIES
from liars_dice.app.learn.lessons.done import LESSONS_DONE
from liars_dice.app.learn.puzzles import standing
from liars_dice.app.learn.puzzles.answers import ANSWERS, RUN
from liars_dice.app.store.dates import day_number
from liars_dice.app.store.journal import Change, Section, adding, is_count

PUZZLES_KEPT, RATED_KEPT = 100, 200
"""A section this long had begun to drop its oldest entries."""

Entries = list[tuple[str, dict[str, Any]]]
Rows = Iterator[tuple[Section[Any], list[Any]]]


def _rated(entries: Entries) -> Rows:
    if len(entries) >= RATED_KEPT:
        yield rated.FORGOTTEN, [entries[0][1]["at"]]
    for key, entry in entries:
        ending = "unfinished" if entry.get("left") else "finished"
        if "record" in entry:
            yield judging.WAITING, [entry["at"], key, ending, entry["record"]]
        else:
            yield rated.RATED, [entry["at"], key, ending, [*map(entry.get, Form._fields[:-1])]]


def _memory(entries: Entries) -> Rows:
    for key, entry in entries:
        if key == "wiped":
            yield memory.WIPES, [entry["at"]]
        elif "record" in entry:
            yield judging.WAITING, [entry["at"], key, judging.FOR_MEMORY, entry["record"]]
        else:
            yield memory.MEMORY, [entry["at"], key, entry.get("habits")]


def _ladder(entries: Entries) -> Rows:
    for key, entry in entries:
        how, _, host = key.partition("-")
        yield LADDER, [entry["at"], host, how == "passed"]


def _tables(entries: Entries) -> Rows:
    for day, entry in entries:
        yield tables.TABLES, [entry["at"], day, entry.get("place"), entry.get("late") is not True]


def _games(entries: Entries) -> Rows:
    for key, entry in entries:
        yield (
            TALLIES,
            [entry["at"], key, *(entry.get(n, {}) for n in ("stages", "causes", "tells"))],
        )


def _strength(before: int, after: int, solved: bool, step: int) -> int:
    """Elo's rule, run backwards."""
    hoped = min(max(solved - (after - before) / step, 0.01), 0.99)
    return round(before + 400 * log10(1 / hoped - 1))


def _puzzles(entries: Entries) -> Rows:
    full = len(entries) >= PUZZLES_KEPT
    before = -1 if full else standing.FIRST_RATING
    for number, (key, entry) in enumerate(entries):
        after, solved = entry.get("rating", -1), entry.get("solved") is True
        if is_count(after):
            step = standing.STEP if full or number >= standing.SETTLES_AFTER else standing.NEW_STEP
            strength, theme = _strength(before, after, solved, step), str(entry.get("theme"))
            yield standing.OLD_ANSWERS, [entry["at"], key, solved, theme, strength, before, after]
            before = after


def _days(entries: Entries) -> Rows:
    for day, entry in entries:
        marks = entry.get("marks")
        if isinstance(marks, list) and day_number(day) > 1:
            for number, mark in enumerate(marks[:RUN]):
                yield ANSWERS, [entry["at"], day, "", "daily", mark is True, "", 0, day, number, ""]
            last = date.fromordinal(day_number(day) - (len(marks) < RUN)).isoformat()
            yield standing.OLD_STREAKS, [entry["at"], last, entry.get("streak")]


def _missed(entries: Entries) -> Rows:
    for key, entry in entries:
        game, due, right = entry.get("game", ""), entry.get("due"), entry.get("right")
        if due == "":
            yield MISTAKES, [entry["at"], key, game]
        else:
            right = right if is_count(right) else 0
            yield standing.MISSED, [entry["at"], key, game, str(due or ""), right]


def _lessons(entries: Entries) -> Rows:
    for name, entry in entries:
        yield LESSONS_DONE, [entry["at"], name]


_READERS = {
    "rated": _rated,
    "memory": _memory,
    "ladder": _ladder,
    "tables": _tables,
    "games": _games,
    "puzzles": _puzzles,
    "days": _days,
    "missed": _missed,
    "lessons": _lessons,
}


def changes(sections: Mapping[str, Any]) -> list[Change]:
    """An entry that version 1 could not read is left out. An unknown section is kept."""
    found = []
    for name, given in sections.items():
        items = given.items() if isinstance(given, dict) else ()
        dated = [(k, e) for k, e in items if isinstance(e, dict) and is_count(e.get("at"))]
        dated.sort(key=lambda item: (item[1]["at"], item[0]))
        if name not in _READERS:
            found += [adding(f"old-{name}", [entry["at"], key, entry]) for key, entry in dated]
            continue
        rows = _READERS[name](dated)
        found += [adding(section.name, row) for section, row in rows if section.entry(row)]
    return found
