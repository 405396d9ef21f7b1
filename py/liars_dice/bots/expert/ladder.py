"""Hands and bids as numbered rows, so that numpy can work on all of them at once."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from liars_dice.engine.bids import ACE, FACES, Bid, Call, Hand, count_in, strength
from liars_dice.engine.legality import call_fault
from liars_dice.engine.raises import bid_fault, terms_for
from liars_dice.engine.round import new_round
from liars_dice.engine.rules import MAX_PLAYERS, Rules

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Hands(NamedTuple):
    """Every hand of some size, ignoring the order of its dice."""

    row: dict[Hand, int]
    """Keyed by the sorted hand."""
    chance: Floats
    counts: Ints
    """[hand, face]: the dice that count for the face."""


@cache
def hands_of(held: int, wild: bool) -> Hands:
    hands = list(combinations_with_replacement(FACES, held))
    orders = [factorial(held) // prod(map(factorial, Counter(hand).values())) for hand in hands]
    counts = np.array([[count_in(hand, face, wild) for face in FACES] for hand in hands])
    return Hands({hand: i for i, hand in enumerate(hands)}, np.array(orders) / 6**held, counts)


class Ladder:
    """A round's bids, ranked so that every raise goes up. Rank `top` stands for no bid yet."""

    def __init__(self, rules: Rules, total: int, palifico: bool) -> None:
        self.rules, self.total, self.palifico = rules, total, palifico
        self.wild = rules.wild(palifico)
        every = (Bid(quantity, face) for quantity in range(1, total + 1) for face in FACES)
        self.bids = sorted(every, key=self._height)
        self.top = len(self.bids)
        self.rank: dict[Bid | None, int] = {bid: i for i, bid in enumerate([*self.bids, None])}
        self.quantity = np.array([bid.quantity for bid in self.bids])
        self.column = np.array([bid.face - 1 for bid in self.bids])
        """Each bid's face, less one."""
        self._spans: dict[int, tuple[Ints, Ints]] = {}

    def _height(self, bid: Bid) -> tuple[int, int]:
        if self.rules.raises == "face-first":
            return bid.face, bid.quantity
        if self.wild and self.rules.aces == "halve" and bid.face == ACE:
            return 2 * bid.quantity, 7
        return strength(bid, self.wild)

    def spans(self, held: int) -> tuple[Ints, Ints]:
        """[face, standing]: the least and the most that can be bid. With no raise, least > most."""
        if held not in self._spans:
            raising = _spans_by_bid(self.rules, min(held, 3) if self.palifico else 1, self.palifico)
            rows = [raising[bid] for bid in self.bids]
            rows.append(_spans(self.rules, None, held, self.palifico))
            least, most = np.array(rows).T
            self._spans[held] = least, np.minimum(most, self.total)
        return self._spans[held]

    def raises(self, held: int, standing: int | slice, to: slice) -> Flags:
        """[standing, to]: whether that raise is legal."""
        least, most = (span[self.column[to], standing].T for span in self.spans(held))
        legal: Flags = (least <= self.quantity[to]) & (self.quantity[to] <= most)
        return legal

    def calls(self, players: int) -> list[Call]:
        """The calls open once there is a bid, Liar first."""
        opened = new_round(self.rules, self.palifico, ((0, self.bids[0]),))
        dice = (self.total, *[0] * (players - 1))
        return [call for call in Call if call_fault(opened, dice, call) is None]


@lru_cache(maxsize=128)
def ladder_of(rules: Rules, total: int, palifico: bool) -> Ladder:
    return Ladder(rules, total, palifico)


def _spans(rules: Rules, standing: Bid | None, held: int, palifico: bool) -> list[tuple[int, int]]:
    """Asked of the engine, for the fullest table. A face allows one quantity, or all from one."""
    total = MAX_PLAYERS * rules.dice
    current = new_round(rules, palifico, ((1, standing),) if standing else ())
    terms = terms_for(current, (held, total - held), 0)

    def legal(quantity: int, face: int) -> bool:
        return bid_fault(terms, Bid(quantity, face)) is None

    def span(face: int) -> tuple[int, int]:
        least = next((q for q in range(1, total + 1) if legal(q, face)), total + 1)
        return least, total if legal(total, face) else min(least, total)

    return [span(face) for face in FACES]


@lru_cache(maxsize=32)
def _spans_by_bid(rules: Rules, held: int, palifico: bool) -> dict[Bid, list[tuple[int, int]]]:
    bids = (Bid(q, face) for q in range(1, MAX_PLAYERS * rules.dice + 1) for face in FACES)
    return {bid: _spans(rules, bid, held, palifico) for bid in bids}
