"""Which actions are open to a seat, and the reason against any other.

`hidden` is the seat's own dice that are not on show. Only a re-roll depends on them.
"""

from itertools import combinations, product

from liars_dice.engine.bids import FULL_HAND, Action, Bid, Call, Hand, Move, Reroll
from liars_dice.engine.errors import Reason
from liars_dice.engine.raises import bid_fault, legal_bids, terms_for
from liars_dice.engine.round import Round

_OBLIGING = (Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)


def action_fault(
    current: Round, dice: tuple[int, ...], seat: int, hidden: Hand, action: object
) -> Reason | None:
    """Why `seat` may not take `action` on its turn; None if it may."""
    if not _is_action(action):
        return Reason.NOT_AN_ACTION
    if current.sight == "unchosen":
        return None if action in _OBLIGING else Reason.MUST_OBLIGE
    if isinstance(action, Bid):
        return bid_fault(terms_for(current, dice, seat), action)
    if isinstance(action, Call):
        return call_fault(current, dice, action)
    if isinstance(action, Reroll):
        terms = terms_for(current, dice, seat)
        return _showing_fault(current, hidden, action.shows) or bid_fault(terms, action.bid)
    if action is Move.PASS:
        return _pass_fault(current, dice, seat)
    return _reverse_fault(current) if action is Move.REVERSE else Reason.NO_OBLIGING


def _is_action(action: object) -> bool:
    if isinstance(action, Bid):
        return type(action.quantity) is int and type(action.face) is int
    if isinstance(action, Reroll):
        whole = all(type(die) is int for die in action.shows)
        return whole and isinstance(action.bid, Bid) and _is_action(action.bid)
    return isinstance(action, Call | Move)


def call_fault(current: Round, dice: tuple[int, ...], call: Call) -> Reason | None:
    rules = current.rules
    if call is Call.CALZA and rules.calza == "off":
        return Reason.NO_CALZA
    if not current.bids:
        return Reason.MUST_OPEN
    if call is Call.LIAR:
        return None
    over_half = 2 * sum(dice) - len(dice) * rules.dice
    if rules.calza == "above-half" and over_half <= 0:
        return Reason.CALZA_TOO_LATE
    if rules.calza == "from-half" and over_half < 0:
        return Reason.CALZA_BELOW_HALF
    if current.bars_calza:
        return Reason.CALZA_IN_PALIFICO
    return None if current.passer is None else Reason.CALZA_ON_A_PASS


def _pass_fault(current: Round, dice: tuple[int, ...], seat: int) -> Reason | None:
    if not current.rules.passing:
        return Reason.NO_PASSING
    if not current.bids:
        return Reason.NOTHING_TO_PASS
    if current.bars_passing:
        return Reason.PASS_IN_PALIFICO if current.palifico else Reason.ONE_PASS
    if len(dice) - dice.count(0) <= 2:
        return Reason.PASS_HEAD_TO_HEAD
    return None if dice[seat] == FULL_HAND else Reason.PASS_NEEDS_FIVE


def _reverse_fault(current: Round) -> Reason | None:
    if current.rules.direction == "clockwise":
        return Reason.NO_REVERSING
    return Reason.REVERSE_TOO_LATE if current.bids or current.direction < 0 else None


def _showing_fault(current: Round, hidden: Hand, shows: Hand) -> Reason | None:
    if not current.rules.reroll:
        return Reason.NO_REROLLS
    if any(shows.count(die) > hidden.count(die) for die in set(shows)):
        return Reason.SHOWS_UNHELD
    return None if 0 < len(shows) < len(hidden) else Reason.SHOW_AND_THROW


def showings(current: Round, hidden: Hand) -> list[Hand]:
    """Each set of dice that may be shown with a bid, smallest first."""
    sizes = range(1, len(hidden)) if current.rules.reroll else ()
    dice = sorted(hidden, reverse=True)
    return list(dict.fromkeys(shows for size in sizes for shows in combinations(dice, size)))


def legal_actions(
    current: Round, dice: tuple[int, ...], seat: int, hidden: Hand
) -> tuple[Action, ...]:
    """On the seat's turn: bids, weakest first, then the same with each re-roll, moves and calls."""
    if current.sight == "unchosen":
        return _OBLIGING
    bids, sets = legal_bids(terms_for(current, dice, seat)), showings(current, hidden)
    # There may be thousands, and `_make` does not sort each set of dice again.
    rerolls = map(Reroll._make, product(bids, sets))
    others: list[Action] = [Move.PASS, Move.REVERSE, Call.LIAR, Call.CALZA]
    rest = [other for other in others if not action_fault(current, dice, seat, hidden, other)]
    return (*bids, *rerolls, *rest)


def interrupt_fault(
    current: Round, dice: tuple[int, ...], seat: int, action: object
) -> Reason | None:
    """Why `seat` may not take `action` out of turn; None if it may."""
    allowed = current.rules.interrupts
    if allowed == "off" or not isinstance(action, Call) or not dice[seat]:
        return Reason.NOT_YOUR_TURN
    if allowed == "calza" and action is Call.LIAR:
        return Reason.LIAR_OUT_OF_TURN
    if current.passer is not None:
        return Reason.INTERRUPTS_A_PASS
    if current.bids and current.bids[-1][0] == seat:
        return Reason.OWN_BID
    return call_fault(current, dice, action)


def interrupts(current: Round, dice: tuple[int, ...], seat: int) -> tuple[Call, ...]:
    """The calls open to `seat` out of turn."""
    return tuple(call for call in Call if not interrupt_fault(current, dice, seat, call))
