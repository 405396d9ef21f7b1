"""The bid being composed. It is always a legal one."""

from liars_dice.app.core.state import State
from liars_dice.app.play import guide
from liars_dice.app.play.state import Table
from liars_dice.bots.pricing import safest_raise
from liars_dice.engine.bids import ACE, Bid
from liars_dice.engine.errors import Reason
from liars_dice.engine.view import View, fault, legal_bids


def shows_odds(state: State, table: Table) -> bool:
    wanted = state.settings.odds == "on" or guide.lesson(table) is not None
    return wanted and table.viewer is not None


def composed(table: Table, view: View) -> Bid | None:
    """None when no raise is left."""
    if table.turn.picked:
        return table.turn.picked
    if len(table.people) > 1:
        # The safest raise would give the hand away to those looking on.
        return next(iter(legal_bids(view)), None)
    safest = safest_raise(view)
    return safest[0] if safest else None


def offered(table: Table, view: View, face: int) -> Bid | None:
    """What a press on a face picks: the quantity that the player set, or else the least."""
    if counted := table.turn.counted_out:
        kept = Bid(counted.quantity, face)
        # Wild aces go by another scale.
        alike = not view.wild or (face == ACE) == (counted.face == ACE)
        if alike and fault(view, kept) is None:
            return kept
    return next((bid for bid in legal_bids(view) if bid.face == face), None)


def face_fault(view: View, face: int) -> Reason:
    """Why no quantity of `face` can be bid."""
    reason = fault(view, Bid(sum(view.dice), face))
    assert reason is not None
    return Reason.TOO_MANY if reason is Reason.NOT_HIGHER else reason
