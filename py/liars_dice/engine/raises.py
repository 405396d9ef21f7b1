"""Which bids are legal. One function gives the reason against a bid, and the lists follow."""

from functools import lru_cache
from typing import NamedTuple

from liars_dice.engine.bids import ACE, FACES, Bid, strength
from liars_dice.engine.errors import Reason
from liars_dice.engine.round import Round
from liars_dice.engine.rules import Rules


class Terms(NamedTuple):
    """All that binds one player's next bid. Many positions share their terms, so lists are kept."""

    rules: Rules
    wild: bool
    total: int
    standing: Bid | None
    locked: bool = False
    """To the standing bid's face."""
    opening_aces: Reason | None = None
    """Why this player may not open on aces."""


def terms_for(current: Round, dice: tuple[int, ...], seat: int) -> Terms:
    rules, held = current.rules, dice[seat]
    if standing := current.standing:
        locked = current.lock is not None and held > current.lock
        return Terms(rules, current.wild, sum(dice), standing, locked)
    return Terms(rules, current.wild, sum(dice), None, False, _opening_aces_fault(current, held))


def _opening_aces_fault(current: Round, held: int) -> Reason | None:
    if current.open_aces == "never":
        return Reason.NO_OPENING_ACES
    return Reason.ACES_NEED_ONE_DIE if current.open_aces == "one-die" and held > 1 else None


def bid_fault(terms: Terms, bid: Bid) -> Reason | None:
    """Why `bid` may not be made on these terms; None if it may."""
    standing = terms.standing
    if bid.face not in FACES:
        return Reason.NO_SUCH_FACE
    if bid.quantity < 1:
        return Reason.TOO_FEW
    if bid.quantity > terms.total:
        return Reason.TOO_MANY
    if standing is None:
        return terms.opening_aces if bid.face == ACE else None
    if bid.face == standing.face:
        return None if bid.quantity > standing.quantity else Reason.NOT_HIGHER
    if terms.locked:
        return Reason.FACE_LOCKED
    if terms.wild and ACE in (bid.face, standing.face):
        return _ladder_fault(terms.rules, standing, bid)
    return _new_face_fault(terms.rules, standing, bid)


def _ladder_fault(rules: Rules, standing: Bid, bid: Bid) -> Reason | None:
    """Going to wild aces, or leaving them."""
    halve = rules.aces == "halve"
    if bid.face == ACE:
        if halve:
            return None if 2 * bid.quantity >= standing.quantity else Reason.ACES_NEED_HALF
        return None if 2 * bid.quantity > standing.quantity else Reason.ACES_NEED_OVER_HALF
    if halve:
        return None if bid.quantity > 2 * standing.quantity else Reason.LEAVING_NEEDS_OVER_DOUBLE
    return None if bid.quantity >= 2 * standing.quantity else Reason.LEAVING_NEEDS_DOUBLE


def _new_face_fault(rules: Rules, standing: Bid, bid: Bid) -> Reason | None:
    if rules.raises == "any-face":
        return None if bid > standing else Reason.NOT_HIGHER
    if bid.face < standing.face:
        return Reason.LOWER_FACE
    if rules.raises == "face-first" or bid.quantity == standing.quantity:
        return None
    return Reason.ONE_CHANGE if bid.quantity > standing.quantity else Reason.NOT_HIGHER


@lru_cache(maxsize=128)
def ladder(total: int, wild: bool) -> tuple[Bid, ...]:
    """Every bid that `total` dice allow, weakest first."""
    bids = (Bid(quantity, face) for quantity in range(1, total + 1) for face in FACES)
    return tuple(sorted(bids, key=lambda bid: strength(bid, wild)))


@lru_cache(maxsize=2048)
def legal_bids(terms: Terms) -> tuple[Bid, ...]:
    """Weakest first."""
    return tuple(bid for bid in ladder(terms.total, terms.wild) if bid_fault(terms, bid) is None)
