"""The journal's sections for a player's own bot: its code, with earlier versions, and weights."""

from typing import NamedTuple

from liars_dice.app.store.journal import Journal, Section
from liars_dice.app.workshop import example


class Draft(NamedTuple):
    at: int
    name: str
    code: str


class Weights(NamedTuple):
    at: int
    name: str = ""
    data: str = ""
    """In base64. With none, the player has gone back to their code."""


DRAFTS, WEIGHTS = Section("bot-code", Draft), Section("bot-weights", Weights)


def written(journal: Journal) -> Draft:
    """What the editor holds."""
    return next(reversed(DRAFTS.read(journal)), Draft(0, example.NAME, example.CODE))


def earlier(journal: Journal) -> list[Draft]:
    """All other code that the player has had, here or on another device, newest first."""
    found: dict[str, Draft] = {}
    for draft in reversed(DRAFTS.read(journal)):
        if draft.code.strip() and draft.code not in (example.CODE, written(journal).code):
            found.setdefault(draft.code, draft)
    return [*found.values()]


def weights_in(journal: Journal) -> Weights:
    return next(reversed(WEIGHTS.read(journal)), Weights(0))
