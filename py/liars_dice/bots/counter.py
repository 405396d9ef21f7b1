"""Plays by the card in docs/count.md, and by nothing else. Each line of it is a method here."""

import random
from typing import NamedTuple

from liars_dice.bots.counting import HALF, ONE, SIXTH, THIRD, count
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
        if sum(view.dice) <= LAST_DICE:
            return 0
        return -ONE - HALF * (len(view.dice) - view.dice.count(0) == 2)

    def calls(self, view: View, standing: Bid, best: Choice) -> bool:
        spare = self.total(view, standing) - ONE * standing.quantity
        return spare + best.spare < self.limit(view)

    def bid(self, view: View, choice: Choice) -> Bid:
        """A raise is the lowest on its face. An opening is what the table holds on average."""
        lowest = choice.raises[0]
        if view.standing:
            return lowest
        wild = lowest.face != ACE and view.this_round.wild_for(lowest)
        average = sum(view.dice) * (THIRD if wild else SIXTH) // ONE
        return max((bid for bid in choice.raises if bid.quantity <= average), default=lowest)

    def honestly(self, view: View) -> Bid | Call:
        """What the card says when it is not the turn to bluff."""
        if not (choices := self.choices(view)):
            return Call.LIAR
        best = self.best(choices)
        return (
            Call.LIAR
            if view.standing and self.calls(view, view.standing, best)
            else self.bid(view, best)
        )

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        if view.standing is None and rng.random() < self.bluffs:
            faces = [
                c for c in self.choices(view) if c.raises[0].face != ACE and not c.raises[0].plain
            ]
            if faces:
                return self.bid(view, min(faces, key=lambda choice: (choice.total, rng.random())))
        return self.honestly(view)


BOT = Counter()
