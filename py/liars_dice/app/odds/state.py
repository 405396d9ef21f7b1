"""The odds page."""

from typing import NamedTuple

from liars_dice.app.core.state import State
from liars_dice.app.store.real_table import RealTable, recalled
from liars_dice.engine.phrase import Phrase


class Odds(NamedTuple):
    table: RealTable
    typed: str | None = None
    """The hand as the player is typing it, right or wrong."""
    problem: Phrase | None = None


def odds_in(state: State) -> Odds:
    return state.of(Odds) or Odds(recalled(state.remembered))
