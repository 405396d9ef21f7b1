"""A simple player whose habits can each be turned off, for making players of many strengths."""

from dataclasses import dataclass
from functools import cache
from math import comb

from liars_dice import Call
from liars_dice.bots.pricing import raises_by_face


@cache
def at_least(needed, hidden, p):
    return sum(
        comb(hidden, k) * p**k * (1 - p) ** (hidden - k) for k in range(max(needed, 0), hidden + 1)
    )


@dataclass(frozen=True)
class Follower:
    """It makes the likeliest raise, or calls if that is likelier to be right."""

    thirds: bool = True
    own_hand: bool = True
    counts_dice: bool = True
    compares: bool = True
    """If not, it calls only a bid that is true less than one time in five."""
    bids_aces: bool = True
    loves_aces: bool = False
    trusts: str = ""
    """Whose bids add a die: "opener", or "all"."""
    opens_short: bool = False

    def odds(self, view, bid):
        hidden = view.unseen if self.counts_dice else 15
        known = view.this_round.worth(view.hand, bid)
        if not self.own_hand:
            hidden, known = hidden + len(view.hand), 0
        heard = {"": (), "opener": view.bids[:1], "all": view.bids}[self.trusts]
        backers = len({seat for seat, made in heard if made.face == bid.face} - {view.seat})
        p = 1 / 3 if self.thirds and bid.face != 1 else 1 / 6
        return at_least(bid.quantity - known - backers, hidden - backers, p)

    def choose(self, view, rng):
        raises = [bids[0] for bids in raises_by_face(view) if self.bids_aces or bids[0].face != 1]
        if self.opens_short and not view.bids:
            bid = min(raises, key=lambda b: (view.this_round.worth(view.hand, b), rng.random()))
            return bid._replace(quantity=max(1, sum(view.dice) // 5))
        if not raises:
            return Call.LIAR
        best = max(
            raises,
            key=lambda b: (
                self.odds(view, b) + 0.15 * (self.loves_aces and b.face == 1),
                rng.random(),
            ),
        )
        if view.standing is None:
            return best
        bar = self.odds(view, best) if self.compares else 0.8
        return Call.LIAR if 1 - self.odds(view, view.standing) > bar else best
