"""The order in which the cups lift, and how far the count has got."""

from collections.abc import Collection
from functools import lru_cache
from itertools import combinations

from liars_dice.engine.bids import Call
from liars_dice.engine.reveal import Reveal


def found(reveal: Reveal, seats: Collection[int]) -> int:
    return sum(reveal.this_round.worth(reveal.hands[seat], reveal.bid) for seat in seats)


def still_open(reveal: Reveal, lifted: Collection[int]) -> bool:
    """Whether the call could go either way, for someone who sees just these hands."""
    if reveal.passer is not None:
        return reveal.passer not in lifted
    bid, count = reveal.bid, found(reveal, lifted)
    down = [hand for seat, hand in enumerate(reveal.hands) if hand and seat not in lifted]
    most = count + sum(reveal.this_round.worth((bid.face,) * len(hand), bid) for hand in down)
    if reveal.call is Call.CALZA:
        return bool(down) and count <= bid.quantity <= most
    return count < bid.quantity <= most


@lru_cache(maxsize=1)
def order(reveal: Reveal, known: int | None) -> tuple[int, ...]:
    """The hand that the player has seen comes first, and then as many as leave the call open.

    Among equals it goes round from the caller, and keeps the bidder's cup for the end.
    """
    if reveal.passer is not None:
        return (reveal.passer,)
    players = len(reveal.hands)
    seats = [seat for seat in range(players) if reveal.hands[seat] and seat != known]
    seats.sort(key=lambda seat: (seat == reveal.bidder, (seat - reveal.caller) % players))
    first = () if known is None else (known,)
    openings = (
        (*first, *some) for size in range(len(seats), 0, -1) for some in combinations(seats, size)
    )
    opening = next((each for each in openings if still_open(reveal, each)), first)
    return (*opening, *(seat for seat in seats if seat not in opening))
