"""The hands and bids of a two-player round as numbered rows, for the book and its solvers."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from liars_dice.bots.expert_shape import CALLS
from liars_dice.engine.bids import ACE, FACES, Bid, Call, Hand, strength
from liars_dice.engine.legality import call_fault
from liars_dice.engine.raises import bid_fault, ladder, rank, terms_for
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Hands(NamedTuple):
    """Every hand of some size, ignoring the order of its dice."""

    row: dict[Hand, int]
    """Keyed by the sorted hand."""
    chance: Floats


@cache
def hands_of(held: int) -> Hands:
    hands = list(combinations_with_replacement(FACES, held))
    orders = [factorial(held) // prod(map(factorial, Counter(hand).values())) for hand in hands]
    return Hands({hand: i for i, hand in enumerate(hands)}, np.array(orders) / 6**held)


class RankedBids:
    """A round's bids, ranked so that every raise goes up. Rank `top` stands for no bid yet.

    Where an opening on aces leaves the next player free, each such *false start* has a rank of its
    own, below all the rest.
    """

    def __init__(self, rules: Rules, total: int, palifico: bool) -> None:
        self.rules, self.total = rules, total
        self.round = new_round(rules, palifico)
        wild, free = self.round.wild, self.round.open_aces == "free"
        every = ladder(total, wild, declaring=wild and rules.plain_ones == "declared")
        self._false_starts = total if free else 0
        self.bids = [Bid(quantity + 1, ACE) for quantity in range(self._false_starts)]
        self.bids += sorted(every, key=self._height)
        self.top = len(self.bids)
        self.rank = {bid: i for i, bid in enumerate(self.bids)}

    def _height(self, bid: Bid) -> tuple[int, int]:
        face = rank(self.rules, bid.face)
        if self.rules.raises == "face-first":
            return face, bid.quantity
        if self.rules.aces in ("high", "low"):
            return bid.quantity, face
        if self.round.wild and self.rules.aces == "halve" and bid.face == ACE:
            return 2 * bid.quantity, 7
        return strength(bid, self.round.wild)

    def _opening_rank(self, bid: Bid) -> int:
        return bid.quantity - 1 if self._false_starts and bid.face == ACE else self.rank[bid]

    def history(self, bids: Iterable[Bid]) -> tuple[int, ...]:
        return tuple(self.rank[b] if n else self._opening_rank(b) for n, b in enumerate(bids))

    def _standing_at(self, standing: int) -> Round:
        if standing == self.top:
            return self.round
        # Any bid before it shows the engine that this one is no opening.
        before = self.round if standing < self._false_starts else self.round.after(0, Bid(1, 2))
        return before.after(1, self.bids[standing])

    def raises(self, held: int) -> Flags:
        """[standing, to]: whether a player with so many dice may make that bid."""
        legal = np.zeros((self.top + 1, self.top), np.bool_)
        for standing, row in enumerate(legal):
            terms = terms_for(self._standing_at(standing), (held, self.total - held), 0)
            for bid, to in self.rank.items():
                row[to if terms.standing else self._opening_rank(bid)] = not bid_fault(terms, bid)
        return legal

    def calls(self, seats: int) -> list[Call]:
        """The calls open once there is a bid, Liar first, in a game that began with so many."""
        dice = (self.total, *[0] * (seats - 1))
        return [call for call in CALLS if call_fault(self._standing_at(0), dice, call) is None]


@lru_cache(maxsize=128)
def ranked_bids(rules: Rules, total: int, palifico: bool) -> RankedBids:
    return RankedBids(rules, total, palifico)
