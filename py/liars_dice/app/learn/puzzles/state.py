"""The puzzle in hand, and those that the worker has found ahead of need."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from liars_dice.analysis.results import Puzzle
from liars_dice.engine.bids import Action, Bid
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.view import action_from_data

Mode = Literal["practice", "theme", "daily", "link"]


class Order(NamedTuple):
    """What the worker needs to make one puzzle: a search, or else a packed game."""

    seed: str = ""
    want: str = "any"
    rules: Mapping[str, str] | None = None
    """As spelled. None is `classic`."""
    packed: str = ""
    missed: str = ""
    """Its key in the journal, if it has come back."""

    @property
    def key(self) -> str:
        return json.dumps(self)


class Sitting(NamedTuple):
    mode: Mode
    name: str
    """Of the theme or the day."""
    number: int
    order: Order
    puzzle: Puzzle | None = None
    game: Game | None = None
    picked: Bid | None = None
    given: Action | None = None
    change: int | None = None
    """In the player's rating, if this was rated."""
    problem: Phrase | None = None

    @property
    def solved(self) -> bool:
        answers = self.puzzle["answers"] if self.puzzle else []
        return self.given in [*map(action_from_data, answers)]


class Puzzles(NamedTuple):
    salt: str
    """Seeds this visit's puzzles."""
    served: int = 0
    sitting: Sitting | None = None
    ready: Mapping[str, Puzzle | None] = {}
    """By the order's key. None is a position with nothing to find."""
    asked: tuple[str, ...] = ()
    """The orders that the worker has yet to fill."""
