"""Which actions are open to a seat, and the reason against any other."""

from liars_dice.engine.bids import Action, Bid, Call
from liars_dice.engine.errors import Reason
from liars_dice.engine.raises import bid_fault, legal_bids, terms_for
from liars_dice.engine.round import Round


def action_fault(current: Round, dice: tuple[int, ...], seat: int, action: object) -> Reason | None:
    """Why `seat` may not take `action` on its turn; None if it may."""
    if isinstance(action, Call):
        return call_fault(current, dice, action)
    if isinstance(action, Bid) and type(action.quantity) is int and type(action.face) is int:
        return bid_fault(terms_for(current, dice, seat), action)
    return Reason.NOT_AN_ACTION


def call_fault(current: Round, dice: tuple[int, ...], call: Call) -> Reason | None:
    rules = current.rules
    if call is Call.CALZA and rules.calza == "off":
        return Reason.NO_CALZA
    if not current.bids:
        return Reason.MUST_OPEN
    if call is Call.CALZA:
        if rules.calza == "above-half" and 2 * sum(dice) <= len(dice) * rules.dice:
            return Reason.CALZA_TOO_LATE
        if current.bars_calza:
            return Reason.CALZA_IN_PALIFICO
    return None


def legal_actions(current: Round, dice: tuple[int, ...], seat: int) -> tuple[Action, ...]:
    """On the seat's turn: bids, weakest first, then calls."""
    calls = [call for call in Call if call_fault(current, dice, call) is None]
    return (*legal_bids(terms_for(current, dice, seat)), *calls)
