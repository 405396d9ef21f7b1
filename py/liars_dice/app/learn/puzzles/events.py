"""Presses among the puzzles, and the job of finding them."""

from collections.abc import Iterator
from typing import Any, cast

from liars_dice import bots
from liars_dice.analysis import puzzles
from liars_dice.analysis.results import Puzzle
from liars_dice.app.core.messages import Event, Job
from liars_dice.app.learn.puzzles.state import Mode, Order
from liars_dice.app.store import game_links
from liars_dice.engine.rules import Rules, read_rules
from liars_dice.engine.view import ActionData


class Begin(Event):
    mode: Mode
    name: str = ""


class Onward(Event):
    pass


class Pick(Event):
    bid: ActionData


class Answer(Event):
    action: ActionData


class SharePuzzle(Event):
    pass


class ShareDay(Event):
    pass


class SeekAgain(Event):
    pass


class Searching(Event):
    """Ends a step, so that the worker can see to anything more urgent."""


class Found(Event):
    key: str
    puzzle: Puzzle | None


class NotFound(Event):
    cause: str


class Seek(Job):
    orders: list[Any]

    def steps(self) -> Iterator[Event]:
        judge = bots.evaluator()
        for order in map(Order._make, self.orders):
            if order.packed:
                yield Found(order.key, puzzles.puzzle_at(game_links.unpack(order.packed), judge))
                continue
            rules = read_rules(order.rules) if order.rules else Rules()
            for found in puzzles.search(rules, order.seed, cast(puzzles.Want, order.want), judge):
                yield Found(order.key, found) if found else Searching()

    def failed(self, cause: str) -> Event:
        return NotFound(cause)
