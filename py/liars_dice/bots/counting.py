"""The count: how many of a face to expect, by a sum that fits in a player's head.

Every figure is in sixths of a die, which holds thirds and halves exactly.
"""

from typing import NamedTuple

from liars_dice.engine.bids import ACE, FULL_HAND, Bid
from liars_dice.engine.raises import Terms, bid_fault
from liars_dice.engine.view import View

ONE, HALF, THIRD, SIXTH = 6, 3, 2, 1
FEW = 3
"""A bid from a rival with so few dice adds only a half."""
WILD_CUP, PLAIN_CUP = 9, 4
"""What a full cup is taken to hold where hands have bonuses. The true means are 1.52 and 0.76."""


class Count(NamedTuple):
    held: int
    """What the dice in sight are worth, in whole dice."""
    hidden: int
    """How many dice are out of sight."""
    share: int
    """What those add."""
    heard: dict[int, int]
    """What each rival's latest bid adds, by seat."""
    jumped: frozenset[int]
    """The seats whose part of that includes a half for a jump."""

    @property
    def total(self) -> int:
        return ONE * self.held + self.share + sum(self.heard.values())


def _is_jump(view: View, number: int) -> bool:
    """Whether that bid of the round was a raise that could have been lower on its face."""
    if not number:
        return False
    (_, before), (_, said) = view.bids[number - 1 : number + 1]
    terms = Terms(view.rules, view.wild, sum(view.dice), before)
    return bid_fault(terms, Bid(said.quantity - 1, said.face, said.plain)) is None


def _heard(view: View, bid: Bid) -> tuple[dict[int, int], frozenset[int]]:
    current, heard, jumped = view.this_round, dict[int, int](), set[int]()
    latest = {seat: number for number, (seat, _) in enumerate(view.bids)}
    for seat, number in latest.items():
        # After a re-roll, the dice that a bid spoke of are on show or gone.
        if seat == view.seat or current.sight != "own" or current.shown_by(seat):
            continue
        if (face := view.bids[number][1].face) == bid.face:
            heard[seat] = ONE if view.dice[seat] > FEW else HALF
            if _is_jump(view, number):
                heard[seat] += HALF
                jumped.add(seat)
        elif face == ACE and current.wild_for(bid):
            heard[seat] = HALF
    return heard, frozenset(jumped)


def count(view: View, bid: Bid) -> Count:
    """For the bid's face, and whether aces count for it. Its quantity makes no difference."""
    current, held, share = view.this_round, 0, 0
    wild = current.wild_for(bid) and bid.face != ACE
    for seat, dice in enumerate(view.dice):
        seen = view.sees(seat)
        held += current.worth(seen, bid)
        if view.rules.bonuses and dice - len(seen) == FULL_HAND:
            share += WILD_CUP if wild else PLAIN_CUP
        else:
            share += (dice - len(seen)) * (THIRD if wild else SIXTH)
    return Count(held, view.unseen, share, *_heard(view, bid))
