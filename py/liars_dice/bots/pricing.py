"""The plain odds that simple bots go by, as counts of rolls out of 6**unseen."""

from collections.abc import Callable
from functools import lru_cache

from liars_dice.engine.bids import Bid
from liars_dice.engine.odds import counter, rolls
from liars_dice.engine.raises import Terms, legal_bids, terms_for
from liars_dice.engine.view import View

Raises = tuple[Bid, ...]


@lru_cache(maxsize=2048)
def _sorted_out(terms: Terms) -> tuple[tuple[Raises, ...], dict[Bid, int]]:
    """The raises by face, and each one's place among them all."""
    bids = legal_bids(terms)
    by_face: dict[tuple[int, bool], list[Bid]] = {}
    for bid in bids:
        by_face.setdefault((bid.face, bid.plain), []).append(bid)
    return tuple(map(tuple, by_face.values())), {bid: place for place, bid in enumerate(bids)}


def raises_by_face(view: View) -> tuple[Raises, ...]:
    """The raises on each face that has any, lowest first. Its plain ones are set apart."""
    return _sorted_out(terms_for(view.this_round, view.dice, view.seat))[0]


def safest_raise(view: View) -> tuple[Bid, int] | None:
    """The likeliest raise, the strongest among equals, with its count of rolls."""
    by_face, places = _sorted_out(terms_for(view.this_round, view.dice, view.seat))
    if not by_face:
        return None
    count = counter(view)
    least = [count(raises[0]) for raises in by_face]
    most = max(least)
    tied = (raises for raises, n in zip(by_face, least, strict=True) if n == most)
    return max((_highest(raises, count, most) for raises in tied), key=places.__getitem__), most


def strongest_raise(view: View, enough: int) -> Bid | None:
    """The strongest raise that is true in `enough` rolls."""
    by_face, places = _sorted_out(terms_for(view.this_round, view.dice, view.seat))
    count = counter(view)
    bids = (_highest(raises, count, enough) for raises in by_face if count(raises[0]) >= enough)
    return max(bids, key=places.__getitem__, default=None)


def _highest(raises: Raises, count: Callable[[Bid], int], enough: int) -> Bid:
    # More of a face is never likelier, so the search stops at the first that falls short.
    last = 0
    while last + 1 < len(raises) and count(raises[last + 1]) >= enough:
        last += 1
    return raises[last]


def odds(view: View, bid: Bid, *, exactly: bool = False) -> float:
    """The plain chance of a bid, as a float, which is quicker than `chance`."""
    every: int = 6**view.unseen
    return rolls(view, bid, exactly=exactly) / every


def held(view: View, bid: Bid) -> int:
    """What its hand is worth for a bid. Playing blind, it goes by whatever dice it can see."""
    return view.this_round.worth(view.hand or view.seen, bid)


def added(one: list[float], other: list[float]) -> list[float]:
    """The chance of each sum of two counts."""
    total = [0.0] * (len(one) + len(other) - 1)
    for i, p in enumerate(other):
        for j, q in enumerate(one):
            total[i + j] += p * q
    return total
