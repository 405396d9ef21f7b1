"""The journal's sections for reviewed games: each one's tally, and the turns to come back to."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from liars_dice.analysis.results import Decision
from liars_dice.analysis.tally import Tally, tally
from liars_dice.app.store import game_links, saves
from liars_dice.app.store.journal import Change, Journal, Section
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import positions

GAMES = 60
"""Your play speaks of the latest so many. An older game's tally can be made again from its save."""
TURNS_A_GAME = 2


class Tallied(NamedTuple):
    at: int
    id: str
    stages: dict[str, Any]
    causes: dict[str, Any]
    tells: dict[str, Any]


class Mistake(NamedTuple):
    """A costly turn that makes a fair puzzle."""

    at: int
    key: str
    game: str
    """Packed as in a link."""


TALLIES, MISTAKES = Section("tallies", Tallied), Section("mistakes", Mistake)


def puzzle_key(record: str) -> str:
    return hashlib.sha256(record.encode()).hexdigest()[:10]


def counted_seat(save: Save) -> int | None:
    """The player's, in a game that says something fair about them."""
    people = saves.people(save.game)
    fair = len(people) == 1 and saves.decided(save.game) and not save.marks & saves.UNCOUNTED
    return people[0] if fair else None


def learnt_from(save: Save, seat: int, decisions: Sequence[Decision]) -> list[Change]:
    tables, at = list(positions(save.game)), save.updated
    errors = sorted((d for d in decisions if d["cause"] and d["clear"]), key=lambda d: -d["cost"])
    turns = (tables[decision["move"]] for decision in errors[:TURNS_A_GAME])
    mistakes = (Mistake(at, puzzle_key(turn.record()), game_links.pack(turn)) for turn in turns)
    tallied = Tallied(at, save.id, **tally(tables, seat, decisions))
    return [TALLIES.add(tallied), *map(MISTAKES.add, mistakes)]


def tallied(journal: Journal) -> dict[str, Tallied]:
    """The latest games, by id, newest first."""
    found: dict[str, Tallied] = {}
    for entry in reversed(TALLIES.read(journal)):
        if len(found) < GAMES:
            found.setdefault(entry.id, entry)
    return found


def outdated(journal: Journal) -> list[Change]:
    latest = tallied(journal)
    return [TALLIES.drop(entry) for entry in TALLIES.read(journal) if latest.get(entry.id) != entry]


def _counts(given: dict[str, Any], length: int) -> dict[str, list[float]]:
    def sound(counts: Any) -> bool:
        whole = isinstance(counts, list) and len(counts) == length
        return whole and all(type(n) in (int, float) and 0 <= n < 1e6 for n in counts)

    return {name: counts for name, counts in given.items() if sound(counts)}


def tallies(journal: Journal) -> list[Tally]:
    """Oldest first, without any count that is damaged."""
    return [
        {
            "stages": {k: v for k, v in _counts(entry.stages, 2).items() if v[0] <= v[1]},
            "causes": _counts(entry.causes, 2),
            "tells": {k: v for k, v in _counts(entry.tells, 3).items() if max(v) == v[2]},
        }
        for entry in reversed(tallied(journal).values())
    ]
