"""Plays by the card in docs/count.md, and by nothing else. Each line of it is a method here."""

import random
from typing import NamedTuple

from liars_dice.bots.counting import HALF, ONE, count
from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import Raises, raises_by_face
from liars_dice.engine.bids import ACE, Bid, Call
from liars_dice.engine.view import View

LAST_DICE = 3


class Choice(NamedTuple):
    """A face that can be bid."""

    total: int
    raises: Raises

    @property
    def spare(self) -> int:
        """What its least raise leaves."""
        return self.total - ONE * self.raises[0].quantity


class Counter(PlainBot):
    keeps = ONE + HALF
    """It bids higher only while this much is left to spare."""
    bluffs = 0.5
    """The share of its openings that are on the face which it has least of."""

    def total(self, view: View, bid: Bid) -> int:
        return count(view, bid).total

    def choices(self, view: View) -> list[Choice]:
        return [Choice(self.total(view, raises[0]), raises) for raises in raises_by_face(view)]

    def best(self, choices: list[Choice]) -> Choice:
        return max(choices, key=lambda choice: (choice.spare, -choice.raises[0].face))

    def limit(self, view: View) -> int:
        """It calls when the bid and its best raise together have less than this to spare."""
        return 0 if sum(view.dice) <= LAST_DICE else -ONE

    def calls(self, view: View, standing: Bid, best: Choice) -> bool:
        spare = self.total(view, standing) - ONE * standing.quantity
        return spare + best.spare < self.limit(view)

    def _bid(self, choice: Choice) -> Bid:
        safe = (bid for bid in choice.raises if choice.total - ONE * bid.quantity >= self.keeps)
        return max(safe, default=choice.raises[0])

    def honestly(self, view: View) -> Bid | Call:
        """What the card says when it is not the turn to bluff."""
        if not (choices := self.choices(view)):
            return Call.LIAR
        best = self.best(choices)
        return (
            Call.LIAR
            if view.standing and self.calls(view, view.standing, best)
            else self._bid(best)
        )

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        if view.standing is None and rng.random() < self.bluffs:
            faces = [
                c for c in self.choices(view) if c.raises[0].face != ACE and not c.raises[0].plain
            ]
            if faces:
                return self._bid(min(faces, key=lambda choice: (choice.total, rng.random())))
        return self.honestly(view)


BOT = Counter()
