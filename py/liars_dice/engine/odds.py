"""Exact odds: the dice in sight are known, and each other die is an independent fair roll."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod

from liars_dice.engine.bids import (
    ACE,
    FACES,
    FULL_HAND,
    Bid,
    Hand,
    Reroll,
    count_with_bonus,
)
from liars_dice.engine.view import View


@cache
def full_hand_rolls(sides: int) -> tuple[int, ...]:
    """Entry k: how many rolls of five dice are worth k with bonuses, when `sides` faces count."""
    found = [0] * 8
    for hand in combinations_with_replacement(FACES, FULL_HAND):
        orders = factorial(FULL_HAND) // prod(factorial(hand.count(face)) for face in FACES)
        found[count_with_bonus(hand, 6, sides == 2)] += orders
    return tuple(found)


@cache
def tails_of(loose: int, sides: int, full_hands: int = 0) -> tuple[int, ...]:
    """Entry k: of all the rolls of some loose dice and hands with bonuses, how many reach k."""
    exact = [comb(loose, k) * sides**k * (6 - sides) ** (loose - k) for k in range(loose + 1)]
    for _ in range(full_hands):
        hand = full_hand_rolls(sides)
        summed = [0] * (len(exact) + len(hand) - 1)
        for count, so_far in enumerate(exact):
            for worth, more in enumerate(hand):
                summed[count + worth] += so_far * more
        exact = summed
    return (*reversed(list(accumulate(reversed(exact)))), 0)


def _reaching(tails: tuple[int, ...], needed: int, exactly: bool) -> int:
    if needed >= len(tails) - 1 or (exactly and needed < 0):
        return 0
    return tails[needed] - tails[needed + 1] if exactly else tails[needed if needed > 0 else 0]


def _counter(hand: Hand, unseen: int, wild: bool, exactly: bool) -> Callable[[Bid], int]:
    aces, one_side, two_sides = hand.count(ACE), tails_of(unseen, 1), tails_of(unseen, 2)

    def count(bid: Bid) -> int:
        quantity, face = bid
        if wild and face != ACE and not bid.plain:
            return _reaching(two_sides, quantity - hand.count(face) - aces, exactly)
        return _reaching(one_side, quantity - hand.count(face), exactly)

    return count


def ways(hand: Hand, unseen: int, bid: Bid, wild: bool, *, exactly: bool = False) -> int:
    """How many of the 6**unseen rolls make the bid true. Integers compare faster than fractions."""
    return _counter(hand, unseen, wild, exactly)(bid)


def ways_with_bonuses(
    seen: Sequence[Hand], hidden: Sequence[int], bid: Bid, wild: bool, *, exactly: bool = False
) -> int:
    """The same under `bonuses`, from the whole hands in sight and the sizes of the others."""
    quantity, face = bid
    wild = wild and face != ACE and not bid.plain
    full = hidden.count(FULL_HAND)
    tails = tails_of(sum(hidden) - FULL_HAND * full, 1 + wild, full)
    known = sum(count_with_bonus(hand, face, wild) for hand in seen)
    return _reaching(tails, quantity - known, exactly)


def counter(view: View, *, exactly: bool = False) -> Callable[[Bid], int]:
    """Gives how many of the 6**view.unseen rolls make a bid true. Quick to ask of many bids."""
    wild = view.this_round.wild
    if not view.rules.bonuses:
        dice = view.seen
        return _counter(dice, sum(view.dice) - len(dice), wild, exactly)
    # There are no re-rolls with bonuses, so a hand is all in sight or all hidden.
    seen = [view.sees(seat) for seat in range(len(view.dice))]
    hidden = [held for held, hand in zip(view.dice, seen, strict=True) if not hand]
    return lambda bid: ways_with_bonuses(seen, hidden, bid, wild, exactly=exactly)


def rolls(view: View, bid: Bid, *, exactly: bool = False) -> int:
    return counter(view, exactly=exactly)(bid)


def hand_chance(hand: Hand, unseen: int, bid: Bid, wild: bool, *, exactly: bool) -> Fraction:
    return Fraction(ways(hand, unseen, bid, wild, exactly=exactly), 6**unseen)


def chance(view: View, bid: Bid | Reroll, *, exactly: bool = False) -> Fraction:
    """The chance that `bid` is true, or exactly right. It takes no account of the others' bids.

    For a re-roll that this seat might make, it is the chance of its bid before the dice land.
    """
    if isinstance(bid, Reroll):
        view, bid = view.imagining(view.this_round.shown_by(view.seat) + bid.shows), bid.bid
    if bid.face not in FACES:
        raise ValueError(f"A die has faces 1 to 6, not {bid.face!r}.")
    return Fraction(rolls(view, bid, exactly=exactly), 6**view.unseen)
