"""How a round ends: who loses what, who opens next, and whether palifico starts.

`left` is each seat's standing: what it has left to lose. A seat with nothing left is out.
"""

from liars_dice.engine.bids import Call
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import Reveal


def next_seat(left: tuple[int, ...], seat: int, direction: int = 1) -> int:
    """The next seat that is still in: clockwise, unless `direction` is -1."""
    while True:
        seat = (seat + direction) % len(left)
        if left[seat]:
            return seat


def call_changes(
    rules: Rules, left: tuple[int, ...], bidder: int, caller: int, call: Call, surplus: int
) -> tuple[int, ...]:
    """Each seat's gain or loss from a call on a bid. `surplus` is the count less the quantity."""
    seats = range(len(left))
    if call is Call.CALZA:
        if surplus:
            owed = {caller: -rules.calza_penalty}
        elif rules.calza_prize == "regain":
            owed = {caller: int(left[caller] < rules.dice)}
        else:
            owed = {seat: -1 for seat in seats if seat != caller}
    elif rules.loss == "difference" and surplus == 0:
        owed = {seat: -1 for seat in seats if seat != bidder}
    else:
        owed = {caller if surplus >= 0 else bidder: -1 if rules.loss == "one" else -abs(surplus)}
    return tuple(max(owed.get(seat, 0), -left[seat]) for seat in seats)


def palifico_seat(rules: Rules, left: tuple[int, ...], reveals: tuple[Reveal, ...]) -> int | None:
    """Who opens a palifico round after the last of `reveals`, if anyone does."""
    players, last = len(left), reveals[-1]
    if not rules.palifico or (rules.palifico_limited and players - left.count(0) <= 2):
        return None
    served = {r.this_round.opener for r in reveals if r.palifico and rules.palifico_limited}
    for step in range(1, players + 1):
        seat = (last.bidder + step) % players
        if last.changes[seat] < 0 and left[seat] == rules.palifico and seat not in served:
            return seat
    return None


def next_opener(rules: Rules, left: tuple[int, ...], last: Reveal) -> int:
    """Who opens an ordinary round."""
    caller_opens = last.call is Call.CALZA or last.caller_was_right == (rules.opens == "winner")
    opener = last.caller if caller_opens else last.bidder
    return opener if left[opener] else next_seat(left, opener)
