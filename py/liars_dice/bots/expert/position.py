"""A batch of turns, each as the seat on turn sees it. The network is given nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from liars_dice.bots.expert.arrays import (
    ACES,
    FACES,
    NOBODY,
    SEATS,
    Flags,
    Floats,
    Moves,
    Places,
    Sight,
    Small,
    by_face,
    either,
    of_seat,
    of_tables,
    total,
)
from liars_dice.bots.expert.counting import at_least, lot_of, worth
from liars_dice.bots.expert_shape import MOST_SEATS, OTHER_ACTIONS
from liars_dice.engine.bids import Bid
from liars_dice.engine.raises import Terms, legal_bids, terms_for
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, fault

NEVER = 99
"""The least quantity of a face that cannot be bid."""
_MARKS = np.arange(2, dtype=np.float32)[:, None, None]

# The rules that the network is told of. Weights depend on this order.
# It knows `aces=low` as a wild round with none of the first three.
TOLD = (
    ("aces", "halve"),
    ("aces", "double"),
    ("aces", "high"),
    ("raises", "same-face"),
    ("raises", "face-first"),
    ("raises", "never-lower"),
    ("open_aces", "free"),
    ("loss", "difference"),
    ("opens", "winner"),
    ("calza", "off"),
    ("calza_prize", "others-lose"),
    ("calza_penalty", 2),
    ("palifico", 0),
    ("lives", 0),
    ("plain_ones", "once-bid"),
    ("plain_ones", "declared"),
    ("bonuses", True),
    ("passing", True),
    ("reroll", True),
)


@lru_cache(maxsize=1024)
def told(rules: Rules) -> tuple[bool, ...]:
    return tuple(getattr(rules, field) == value for field, value in TOLD)


@dataclass(frozen=True)
class Position:
    """An axis `mark` is 0 for an ordinary bid, and 1 for one marked plain."""

    rules: Flags
    """[entry of TOLD, table]"""
    full: Small
    """The dice or lives that a seat starts with."""
    turn: Small
    direction: Small
    dice: Small
    """[seat, table]"""
    left: Small
    seen: Small
    """[face, seat, table]: the dice that the seat on turn can see."""
    shown: Small
    """The same for those that everyone can."""
    wild: Flags
    palifico: Flags
    sight: Small
    quantity: Small
    """Of the standing bid, or 0."""
    face: Small
    plain: Flags
    passer: Small
    kinds: Flags
    """[kind, table]: which moves are legal."""
    least: Small
    """[mark, face, table]: any quantity from `least` to `most` may be bid."""
    most: Small

    @classmethod
    def of(cls, views: Sequence[View]) -> "Position":
        """Each view's seat is taken to be on turn."""
        columns = zip(zip(*map(_fields, views), strict=True), _TYPES, strict=True)
        return cls(*(np.array(values, dtype).T for values, dtype in columns))

    def take(self, tables: Places | slice) -> "Position":
        return Position(*(of_tables(getattr(self, each.name), tables) for each in fields(self)))

    def has(self, field: str, value: object) -> Flags:
        rule: Flags = self.rules[TOLD.index((field, value))]
        return rule

    @cached_property
    def tables(self) -> Places:
        return np.arange(len(self.turn))

    @cached_property
    def players(self) -> Small:
        return total(self.dice > 0)

    @cached_property
    def order(self) -> Places:
        """[place, table]: the seat on turn, the others in the order of play, then empty seats."""
        steps = (SEATS - self.turn) * self.direction % MOST_SEATS
        return either(self.dice > 0, steps, steps + MOST_SEATS).argsort(axis=0)

    @cached_property
    def previous(self) -> Places:
        """The seat that plays before the one on turn."""
        seat: Places = self.order[self.players - 1, self.tables]
        return seat

    @cached_property
    def counts_aces(self) -> Flags:
        """[mark, face, table]"""
        wild = self.wild & ~ACES
        return np.array([wild, wild & False])

    @cached_property
    def unseen(self) -> Small:
        """[seat, table]"""
        return self.dice - total(self.seen)

    @cached_property
    def hand(self) -> Small:
        """[face, table]: what the seat on turn can see of its own dice."""
        return of_seat(self.seen, self.turn)

    @cached_property
    def hidden(self) -> Small:
        """The same, less the dice on show."""
        return self.hand - of_seat(self.shown, self.turn)

    def worth_of(self, hands: Small) -> Small:
        """[mark, face, ...], from [face, ...]."""
        bonuses = self.has("bonuses", True)
        return np.array([worth(hands, wild, bonuses) for wild in (self.wild, self.wild & False)])

    @cached_property
    def held(self) -> Small:
        """[mark, face, table]: what that hand is worth."""
        return self.worth_of(self.hand)

    @cached_property
    def known(self) -> Small:
        """The same for all the dice in sight."""
        known: Small = self.worth_of(self.seen).sum(axis=2, dtype=np.int8)
        return known

    @cached_property
    def lot(self) -> Places:
        """[mark, face, table]: the unseen dice, as a row of `TAILS`."""
        return lot_of(self.unseen, self.counts_aces, self.has("bonuses", True))

    def chance(self, quantity: Small) -> Floats:
        """The plain chance of each bid in [..., mark, face, table]."""
        return at_least(self.lot, quantity - self.known)

    @cached_property
    def may_bid(self) -> Flags:
        """[mark, face, table]"""
        return self.least <= self.most

    @cached_property
    def standing(self) -> tuple[Places, Places, Places]:
        """The standing bid's index in any [mark, face, table]."""
        return self.plain.astype(np.intp), self.face.astype(np.intp) - 1, self.tables

    @cached_property
    def standing_chance(self) -> Floats:
        return at_least(self.lot[self.standing], self.quantity - self.known[self.standing])

    @cached_property
    def on_standing_face(self) -> Flags:
        """[face, table]"""
        same: Flags = (self.face == FACES) & (self.quantity > 0)
        return same

    @cached_property
    def _strengths(self) -> tuple[Floats, Floats]:
        """What each die of a bid adds, [face, table]; and what its mark and face do."""
        high = ACES & self.has("aces", "high")
        doubled = self.has("aces", "halve") | self.has("aces", "double")
        rung = (1 + (ACES & self.wild & doubled)).astype(np.float32)
        return 16 * rung, 2 * (FACES + np.int8(6) * high) + _MARKS

    def strength(self, quantity: Small) -> Floats:
        """Orders the bids in [mark, face, table], weakest first, as `legal_bids` does."""
        rung, rest = self._strengths
        return rung * quantity + rest

    def above(self, moves: Moves) -> Small:
        """[mark, face, table]: the least of each face that is legal now, and outranks a bid."""
        rung, rest = self._strengths
        made = self.strength(moves.quantity)[moves.plain.view(np.int8), moves.face - 1, self.tables]
        least: Small = np.maximum(((made - rest) // rung + 1).astype(np.int8), self.least)
        return least


_TYPES: list[Any] = [np.bool_ if each.type == Flags else np.int8 for each in fields(Position)]


@lru_cache(maxsize=1024)
def _spans(terms: Terms) -> tuple[list[list[int]], list[list[int]]]:
    least, most = ([[value] * 2 for _ in range(6)] for value in (NEVER, 0))
    for bid in legal_bids(terms):
        least[bid.face - 1][bid.plain] = min(least[bid.face - 1][bid.plain], bid.quantity)
        most[bid.face - 1][bid.plain] = bid.quantity
    return least, most


def _fields(view: View) -> tuple[object, ...]:
    """In the order of `Position`, with the axes of each reversed."""
    current, seats = view.this_round, range(len(view.dice))
    spare, standing = MOST_SEATS - len(seats), view.standing or Bid(0, 1)
    least, most = _spans(terms_for(current, view.dice, view.seat))
    if current.sight == "unchosen":
        least = [[NEVER] * 2] * 6
    return (
        told(view.rules),
        view.rules.lives or view.rules.dice,
        view.seat,
        current.direction,
        view.dice + (0,) * spare,
        view.left + (0,) * spare,
        [*map(by_face, map(view.sees, seats)), *[by_face(())] * spare],
        [*map(by_face, map(current.shown_by, seats)), *[by_face(())] * spare],
        current.wild,
        current.palifico,
        int(Sight[current.sight.upper()]),
        standing.quantity,
        standing.face,
        standing.plain,
        NOBODY if current.passer is None else current.passer,
        [min(map(min, least)) < NEVER, *(not fault(view, other) for other in OTHER_ACTIONS)],
        least,
        most,
    )
