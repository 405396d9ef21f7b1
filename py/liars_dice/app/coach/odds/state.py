"""The odds page's remembered table, and what it keeps beside that."""

from typing import NamedTuple

from liars_dice.app.coach.odds.real_table import FIRST_KEY, RealTable, recalled
from liars_dice.app.core.state import State
from liars_dice.engine.phrase import Phrase

KEY = "odds-table"
ASKING = "board-asking"
"""Remembers whether the bids are open."""


class Odds(NamedTuple):
    typed: str | None = None
    """The hand as the player is typing it, right or wrong."""
    problem: Phrase | None = None
    cleared: RealTable | None = None
    """The table before a counter ended its round, in case the counter was only being put right."""


def table_in(state: State) -> RealTable:
    return recalled(state.remembered, KEY if KEY in state.remembered else FIRST_KEY)
