"""The profile's sections for the coach: reviewed games, and the turns to come back to."""

import hashlib
from collections.abc import Sequence
from typing import Any

from liars_dice.analysis.results import Decision
from liars_dice.analysis.tally import Tally, tally
from liars_dice.app.store import game_links, saves
from liars_dice.app.store.profile import Profile
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import positions

TURNS_A_GAME = 2


def puzzle_key(record: str) -> str:
    return hashlib.sha256(record.encode()).hexdigest()[:10]


def counted_seat(save: Save) -> int | None:
    """The player's, in a game that says something fair about them."""
    people = saves.people(save.game)
    fair = len(people) == 1 and saves.decided(save.game) and not save.marks & saves.UNCOUNTED
    return people[0] if fair else None


def learnt_from(save: Save, seat: int, decisions: Sequence[Decision]) -> Profile:
    """The game's tally, and its costliest errors that make fair puzzles, due at once."""
    tables, at = list(positions(save.game)), save.updated
    errors = sorted((d for d in decisions if d["cause"] and d["clear"]), key=lambda d: -d["cost"])
    turns = (tables[decision["move"]] for decision in errors[:TURNS_A_GAME])
    return {
        "games": {save.id: {"at": at, **tally(tables, seat, decisions)}},
        "missed": {
            puzzle_key(turn.record()): {
                "at": at,
                "game": game_links.pack(turn),
                "due": "",
                "right": 0,
            }
            for turn in turns
        },
    }


def _counts(given: Any, length: int) -> dict[str, list[float]]:
    def sound(counts: Any) -> bool:
        whole = isinstance(counts, list) and len(counts) == length
        return whole and all(type(n) in (int, float) and 0 <= n < 1e6 for n in counts)

    return {k: v for k, v in given.items() if sound(v)} if isinstance(given, dict) else {}


def tallies(profile: Profile) -> list[Tally]:
    """Oldest first, without any count that is damaged."""
    return [
        {
            "stages": {k: v for k, v in _counts(entry.get("stages"), 2).items() if v[0] <= v[1]},
            "causes": _counts(entry.get("causes"), 2),
            "tells": {k: v for k, v in _counts(entry.get("tells"), 3).items() if max(v) == v[2]},
        }
        for entry in sorted(profile.get("games", {}).values(), key=lambda entry: entry["at"])
    ]
