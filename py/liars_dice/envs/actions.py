"""Action ids. Each means the same at every table; a larger table only has more of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from liars_dice.engine.bids import FACES, Action, Bid, Call, Hand, Move, Reroll
from liars_dice.engine.view import View, fault, legal_bids

Mask = NDArray[np.int8]

# Trained policies rely on these numbers.
WORDS = (Call.LIAR, Call.CALZA, Move.PASS, Move.REVERSE, Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)
LET_GO, FIRST_SHOW, PLAIN, FIRST_BID = 6, 7, 13, 14


class Draft(NamedTuple):
    """What a seat has settled about the bid that it is about to make.

    With an id for each bid and each set of dice to show, re-rolls would need tens of thousands.
    """

    shows: Hand = ()
    plain: bool = False


BLANK = Draft()


def count(dice: int) -> int:
    """How many ids there are at a table that starts with this many dice."""
    return FIRST_BID + len(FACES) * dice


def place(bid: Bid) -> int:
    """Among the bids, by quantity and then face."""
    return len(FACES) * (bid.quantity - 1) + bid.face - 1


def mask(view: View, draft: Draft) -> Mask:
    """For a seat that is being asked: on its turn, or for a call out of turn."""
    legal = np.zeros(count(view.rules.dice * len(view.dice)), np.int8)
    if view.turn != view.seat:
        legal[[LET_GO, *map(WORDS.index, view.legal_actions())]] = 1
        return legal
    bids, hidden = legal_bids(view), view.hidden
    legal[[FIRST_BID + place(bid) for bid in bids if bid.plain == draft.plain]] = 1
    if draft == BLANK:
        legal[: len(WORDS)] = [fault(view, word) is None for word in WORDS]
    if not draft.plain:
        legal[PLAIN] = any(bid.plain for bid in bids)
        if view.rules.reroll and bids and len(draft.shows) + 1 < len(hidden):
            legal[FIRST_SHOW:PLAIN] = [hidden.count(f) > draft.shows.count(f) for f in FACES]
    return legal


def take(number: int, draft: Draft, legal: Mask) -> Action | Draft | None:
    """The move that an id makes, or the draft that it adds to. None lets a bid go by."""
    if not (0 <= number < len(legal) and legal[number]):
        raise ValueError(f"Action {number} is not legal now. Choose one whose action mask is 1.")
    if number < LET_GO:
        return WORDS[number]
    if number == LET_GO:
        return None
    if number < PLAIN:
        return draft._replace(shows=(*draft.shows, FACES[number - FIRST_SHOW]))
    if number == PLAIN:
        return draft._replace(plain=True)
    quantity, face = divmod(number - FIRST_BID, len(FACES))
    bid = Bid(quantity + 1, face + 1, draft.plain)
    return Reroll(bid, draft.shows) if draft.shows else bid
