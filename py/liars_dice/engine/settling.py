"""How a round ends: who loses what, who opens next, and whether palifico starts.

`left` is each seat's standing: the lives or dice it has left to lose. A seat with none is out.
"""

from liars_dice.engine.bids import Call, Hand, backs_a_pass
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import Round
from liars_dice.engine.rules import Rules


def next_seat(left: tuple[int, ...], seat: int, direction: int = 1) -> int:
    """The next seat that is still in: clockwise, unless `direction` is -1."""
    while True:
        seat = (seat + direction) % len(left)
        if left[seat]:
            return seat


def reveal_of(
    current: Round, hands: tuple[Hand, ...], left: tuple[int, ...], caller: int, call: Call
) -> Reveal:
    """Lift the cups on a legal call."""
    bidder, bid = current.bids[-1]
    count = sum(current.worth(hand, bid) for hand in hands)
    if current.passer is None:
        changes = call_changes(current.rules, left, bidder, caller, call, count - bid.quantity)
    else:
        loser = caller if backs_a_pass(hands[current.passer]) else current.passer
        changes = tuple(-(seat == loser) for seat in range(len(left)))
    return Reveal(current, caller, call, hands, count, changes)


def call_changes(
    rules: Rules, left: tuple[int, ...], bidder: int, caller: int, call: Call, surplus: int
) -> tuple[int, ...]:
    """Each seat's gain or loss from a call on a bid. `surplus` is the count less the quantity."""
    seats = range(len(left))
    if call is Call.CALZA:
        if surplus:
            owed = {caller: -rules.calza_penalty}
        elif rules.calza_prize == "regain":
            owed = {caller: int(left[caller] < (rules.lives or rules.dice))}
        else:
            owed = {seat: -1 for seat in seats if seat != caller}
    elif rules.loss == "difference" and surplus == 0:
        owed = {seat: -1 for seat in seats if seat != bidder}
    else:
        owed = {caller if surplus >= 0 else bidder: -1 if rules.loss == "one" else -abs(surplus)}
    return tuple(max(owed.get(seat, 0), -left[seat]) for seat in seats)


def earns_palifico(rules: Rules, change: int, left: int, had_one: bool) -> bool:
    """Whether one seat's loss, which leaves it `left`, calls for a palifico round."""
    return change < 0 < left == rules.palifico and not (rules.palifico_limited and had_one)


def palifico_seat(rules: Rules, left: tuple[int, ...], reveals: tuple[Reveal, ...]) -> int | None:
    """Who opens a palifico round after the last of `reveals`, if anyone does."""
    players, last = len(left), reveals[-1]
    if not rules.palifico or (rules.palifico_limited and players - left.count(0) <= 2):
        return None
    served = {r.this_round.opener for r in reveals if r.this_round.palifico}
    for step in range(1, players + 1):
        seat = (last.challenged + step) % players
        if earns_palifico(rules, last.changes[seat], left[seat], seat in served):
            return seat
    return None


def next_opener(rules: Rules, left: tuple[int, ...], last: Reveal) -> int:
    """Who opens an ordinary round."""
    if rules.opens == "next":
        return next_seat(left, last.this_round.opener)
    caller_opens = last.call is Call.CALZA or last.caller_was_right == (rules.opens == "winner")
    opener = last.caller if caller_opens else last.challenged
    return opener if left[opener] else next_seat(left, opener)
