"""What History lists of a save, read from its summary alone."""

from typing import Any, NamedTuple

from liars_dice.app.store import saves
from liars_dice.app.store.saves import Mark
from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from liars_dice.engine.setup import Occupant

_PLACES = (None, *range(1, MAX_PLAYERS + 1))


class Row(NamedTuple):
    updated: int
    id: str
    started: str
    deal: str
    marks: frozenset[Mark]
    seats: tuple[Occupant, ...]
    rounds: int
    winner: int | None
    decided: bool
    place: int | None
    figures: tuple[int, ...]
    """Calls right and made, bluffs worked and made, your faces, their faces."""

    def marked(self, mark: Mark) -> bool:
        return mark in self.marks


def _row(stored: Any) -> Row:
    entry = saves.heading(stored)
    facts = entry["summary"]
    if facts["winner"] is None and "decided" not in facts:
        # A summary of the first kind does not say whether the player was knocked out.
        facts = saves.summary(saves.read(entry).game)
    seats = tuple([Occupant(str(name), str(kind)) for name, kind in facts["seats"]])
    winner, place = facts["winner"], facts.get("place")
    figures: tuple[int, ...] = ()
    if place is not None:
        figures = (*facts["calls"], *facts["bluffs"], *facts["your_faces"], *facts["their_faces"])
        if len(figures) != 16 or set(map(type, figures)) != {int} or min(figures) < 0:
            raise ValueError("damaged figures")
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS or place not in _PLACES:
        raise ValueError("damaged seats")
    return Row(
        entry["updated"],
        entry["id"],
        entry["started"],
        str(entry.get("deal", entry["id"])),
        frozenset(entry["marks"]),
        seats,
        int(facts["rounds"]),
        None if winner is None else range(len(seats))[winner],
        winner is not None or facts["decided"] is True,
        place,
        figures,
    )


def row_from(stored: Any) -> Row | None:
    """None if the entry is damaged."""
    try:
        return _row(stored)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
