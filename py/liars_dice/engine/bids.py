"""What a player can do on a turn, and how a bid is counted."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

ACE = 1
FACES = (1, 2, 3, 4, 5, 6)
FULL_HAND = 5
"""Bonuses and passes are for hands of exactly this many dice."""

Hand = tuple[int, ...]


class _Pair(NamedTuple):
    quantity: int
    face: int


class Bid(_Pair):
    """A claim that at least `quantity` dice on the whole table show `face`.

    Wild aces do not count for a `plain` one. A bid on aces needs no such mark, and never has it.
    """

    __slots__ = ()
    plain = False

    def __new__(cls, quantity: int, face: int, plain: bool = False) -> "Bid":
        return tuple.__new__(_PlainBid if plain and face != ACE else cls, (quantity, face))


class _PlainBid(Bid):
    """The mark is a class and not a field, so that every bid unpacks as a pair."""

    __slots__ = ()
    plain = True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _PlainBid) and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, True))

    def __repr__(self) -> str:
        return f"Bid(quantity={self.quantity!r}, face={self.face!r}, plain=True)"


class _Showing(NamedTuple):
    bid: Bid
    shows: Hand


class Reroll(_Showing):
    """A bid, made while putting `shows` on show and throwing the other hidden dice again."""

    __slots__ = ()

    def __new__(cls, bid: Bid, shows: Iterable[int]) -> "Reroll":
        # In one order, so that the same dice make the same move.
        return tuple.__new__(cls, (bid, tuple(sorted(shows, reverse=True))))


class Move(Enum):
    """A move that is neither a bid nor a call."""

    PASS = "pass"
    REVERSE = "reverse"
    OBLIGE_OPEN = "open"
    OBLIGE_CLOSED = "closed"


class Call(Enum):
    """A challenge to the standing bid, or to a pass, which ends the round."""

    LIAR = "liar"
    CALZA = "calza"


Action = Bid | Reroll | Move | Call


def bid_of(action: Action) -> Bid | None:
    """The bid that an action makes, if it makes one."""
    if isinstance(action, Reroll):
        return action.bid
    return action if isinstance(action, Bid) else None


def strength(bid: Bid, wild: bool) -> tuple[int, int]:
    """Sort key, with n wild aces just below 2n twos. It does not say which raises are legal."""
    return (2 * bid.quantity, ACE) if wild and bid.face == ACE else bid


def matches(die: int, face: int, wild: bool) -> bool:
    return die == face or (wild and die == ACE)


def count_in(hand: Hand, face: int, wild: bool) -> int:
    """How many dice of one hand count for `face`."""
    return hand.count(face) + (hand.count(ACE) if wild and face != ACE else 0)


def count_with_bonus(hand: Hand, face: int, wild: bool) -> int:
    """What a whole hand is worth for `face` under the rule `bonuses`."""
    count = count_in(hand, face, wild)
    if len(hand) != FULL_HAND:
        return count
    if len(set(hand)) == FULL_HAND:
        return 0
    if count == FULL_HAND:
        return 7 if hand.count(face) == FULL_HAND else 6
    return count


def backs_a_pass(hand: Hand) -> bool:
    """Five different faces, five alike or a full house, with aces plain."""
    return sorted(map(hand.count, set(hand))) in ([1] * FULL_HAND, [FULL_HAND], [2, 3])
