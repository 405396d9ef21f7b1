"""What the coach has said of the board so far, and what the player keeps."""

from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.analysis.results import Advice, Judgement, KindOfHand
from liars_dice.app.coach.odds.state import ASKING
from liars_dice.app.core.state import State
from liars_dice.app.store.journal import Section
from liars_dice.app.store.saves import decided, people
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import ActionData

WRITTEN = "board-game"
"""Remembers the record of the game that is being written down."""


class Kept(NamedTuple):
    at: int
    name: str
    fragment: str


KEPT = Section("positions", Kept)


class Answers(NamedTuple):
    """For one position, named by its link."""

    key: str = ""
    advice: Advice | None = None
    tried: Judgement | None = None
    chart: tuple[KindOfHand, ...] = ()
    replies: tuple[tuple[ActionData, float], ...] = ()
    trouble: Phrase | None = None


class Entering(NamedTuple):
    opener: int = 1
    quantity: int = 0
    """Chosen for the next bid. With none, a face takes its least."""
    name: str = ""
    seen: Mapping[int, str] = {}
    found: str = ""

    def first_seat(self, dice: tuple[int, ...]) -> int:
        return next_seat(dice, min(self.opener, len(dice) - 1) - 1)


class Printing(NamedTuple):
    charts: Mapping[str, tuple[KindOfHand, ...]] = {}


def would_help(state: State) -> bool:
    """There is a game under way, which has had no help so far."""
    save = state.in_hand
    return bool(
        save and people(save.game) and not decided(save.game) and not save.marked("unrated")
    )


def asking(state: State) -> bool:
    return state.remembered.get(ASKING) == "on"
