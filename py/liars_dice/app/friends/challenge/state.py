"""Two games of one deal, and what the expert has said of them so far."""

from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.analysis.results import Decision, Summary
from liars_dice.engine.game import Game


class Comparison(NamedTuple):
    games: tuple[Game, Game]
    """The player's, and then the challenger's."""
    seat: int
    name: str
    run: str
    decisions: Mapping[tuple[int, int], Decision] = {}
    """By which game, and the move's number."""
    summaries: Mapping[int, Summary] = {}
    trouble: str = ""
