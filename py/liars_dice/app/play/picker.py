"""The bid being composed. It is always a legal one."""

from liars_dice.app.core.state import State
from liars_dice.app.play.state import Table
from liars_dice.bots.pricing import safest_raise
from liars_dice.engine.bids import ACE, Bid, Hand, Reroll, matches
from liars_dice.engine.errors import Reason
from liars_dice.engine.view import View, fault, legal_bids


def shows_odds(state: State, table: Table) -> bool:
    return state.settings.priced and table.viewer is not None


def composed(table: Table, view: View) -> Bid | None:
    """None when no raise is left."""
    if table.turn.picked:
        return table.turn.picked
    if len(table.people) > 1:
        # The safest raise would give the hand away to those looking on.
        return next(iter(legal_bids(view)), None)
    safest = safest_raise(view)
    return safest[0] if safest else None


def may_declare(view: View) -> bool:
    return view.wild and view.rules.plain_ones == "declared"


def offers_plain(table: Table, view: View) -> bool:
    """Whether the faces offer plain bids. With aces picked, it goes by the standing bid."""
    if not may_declare(view):
        return False
    if table.turn.plain is not None:
        return table.turn.plain
    bid = composed(table, view)
    if bid and bid.face != ACE:
        return bid.plain
    return view.standing is not None and not view.this_round.wild_for(view.standing)


def _least(view: View, face: int, plain: bool) -> Bid | None:
    marked = plain and face != ACE
    return next((bid for bid in legal_bids(view) if (bid.face, bid.plain) == (face, marked)), None)


def offered(table: Table, view: View, face: int) -> Bid | None:
    """What a press on a face picks: the quantity that the player set, or else the least."""
    plain = offers_plain(table, view)
    if counted := table.turn.counted_out:
        kept = Bid(counted.quantity, face, plain)
        # Wild aces go by another scale, unless they simply rank highest or lowest.
        doubled = view.wild and view.rules.aces_count_double
        alike = not doubled or (face == ACE) == (counted.face == ACE)
        if alike and fault(view, kept) is None:
            return kept
    return _least(view, face, plain)


def switched(table: Table, view: View) -> Bid | None:
    """The composed bid with its mark changed: as it is if that is legal, or else the nearest."""
    plain, bid = not offers_plain(table, view), composed(table, view)
    if bid and bid.face != ACE:
        same = Bid(bid.quantity, bid.face, plain)
        set_by_hand = plain or table.turn.counted_out
        flown = plain and view.standing and not view.this_round.wild_for(view.standing)
        if set_by_hand and not flown and fault(view, same) is None:
            return same
        if least := _least(view, bid.face, plain):
            return least
    return next((b for b in legal_bids(view) if b.face != ACE and b.plain == plain), None)


def stepped(bid: Bid, by: int) -> Bid:
    return Bid(bid.quantity + by, bid.face, bid.plain)


def face_fault(table: Table, view: View, face: int) -> Reason:
    """Why no quantity of `face` can be bid."""
    reason = fault(view, Bid(sum(view.dice), face, offers_plain(table, view)))
    assert reason is not None
    return Reason.TOO_MANY if reason is Reason.NOT_HIGHER else reason


def showing(table: Table, view: View, bid: Bid) -> frozenset[int]:
    """The places of the sorted hidden dice that a re-roll shows: by default, those that count."""
    if table.turn.shows is not None:
        return table.turn.shows
    hidden, wild = sorted(view.hidden), view.this_round.wild_for(bid)
    counting = [place for place, die in enumerate(hidden) if matches(die, bid.face, wild)]
    # One die must be shown and one thrown, even where none or all of them count.
    return frozenset((counting or [len(hidden) - 1])[: len(hidden) - 1])


def places_of(view: View, shows: Hand) -> frozenset[int]:
    """Where those dice are among the sorted hidden ones."""
    hidden = sorted(view.hidden)
    return frozenset(hidden.index(die) + shows[:n].count(die) for n, die in enumerate(shows))


def reroll(table: Table, view: View, bid: Bid) -> Reroll:
    hidden = sorted(view.hidden)
    return Reroll(bid, (hidden[place] for place in showing(table, view, bid)))
