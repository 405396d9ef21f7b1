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
    free: bool = False
    """To bid any quantity of another face, after an opening on aces."""
    opening_aces: Reason | None = None
    """Why this player may not open on aces."""
    floor: int = 0
    """An opening bid is at least this many aces, or one more of another face."""

    @property
    def declaring(self) -> bool:
        """Whether a bid may be marked plain."""
        return self.wild and self.rules.plain_ones == "declared"


def terms_for(current: Round, dice: tuple[int, ...], seat: int) -> Terms:
    rules, held, total = current.rules, dice[seat], sum(dice)
    if standing := current.standing:
        locked = current.lock is not None and held > current.lock
        free = current.open_aces == "free" and len(current.bids) == 1 and standing.face == ACE
        return Terms(rules, current.wild, total, standing, locked, free)
    floor = len(dice) - dice.count(0) if rules.opening == "seats" else 0
    aces = _opening_aces_fault(current, held)
    return Terms(rules, current.wild, total, None, opening_aces=aces, floor=floor)


def _opening_aces_fault(current: Round, held: int) -> Reason | None:
    if current.open_aces == "never":
        return Reason.NO_OPENING_ACES
    return Reason.ACES_NEED_ONE_DIE if current.open_aces == "one-die" and held > 1 else None


def bid_fault(terms: Terms, bid: Bid) -> Reason | None:
    """Why `bid` may not be made on these terms; None if it may."""
    if bid.face not in FACES:
        return Reason.NO_SUCH_FACE
    if bid.quantity < 1:
        return Reason.TOO_FEW
    if bid.quantity > terms.total:
        return Reason.TOO_MANY
    if bid.plain and not terms.declaring:
        return Reason.NO_PLAIN_BIDS
    if terms.standing is None:
        return _opening_fault(terms, bid)
    return _raise_fault(terms, terms.standing, bid)


def _opening_fault(terms: Terms, bid: Bid) -> Reason | None:
    if bid.face == ACE and terms.opening_aces:
        return terms.opening_aces
    least = min(terms.floor + (bid.face != ACE), terms.total)
    return Reason.OPENING_TOO_LOW if bid.quantity < least else None


def _raise_fault(terms: Terms, standing: Bid, bid: Bid) -> Reason | None:
    if terms.free and bid.face != ACE:
        return None
    if terms.declaring and _is_plain(standing) and not _is_plain(bid):
        return None if bid.quantity >= 2 * standing.quantity else Reason.WILD_NEEDS_DOUBLE
    if bid.face == standing.face:
        return None if bid.quantity > standing.quantity else Reason.NOT_HIGHER
    if terms.locked:
        return Reason.FACE_LOCKED
    if terms.wild and terms.rules.aces_count_double and ACE in (bid.face, standing.face):
        return _ladder_fault(terms.rules, standing, bid)
    return _new_face_fault(terms.rules, standing, bid)


def _is_plain(bid: Bid) -> bool:
    return bid.plain or bid.face == ACE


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


def rank(rules: Rules, face: int) -> int:
    """A face's place among the others, where nothing is halved or doubled."""
    return 7 if face == ACE and rules.aces == "high" else face


def _new_face_fault(rules: Rules, standing: Bid, bid: Bid) -> Reason | None:
    more = bid.quantity - standing.quantity
    higher = rank(rules, bid.face) > rank(rules, standing.face)
    if rules.raises == "any-face":
        return None if more > 0 or (more == 0 and higher) else Reason.NOT_HIGHER
    if not higher:
        return Reason.LOWER_FACE
    if rules.raises == "face-first":
        return None
    if more < 0:
        return Reason.NOT_HIGHER
    return Reason.ONE_CHANGE if more and rules.raises == "same-face" else None


@lru_cache(maxsize=128)
def ladder(
    total: int, doubled: bool, high: bool = False, declaring: bool = False
) -> tuple[Bid, ...]:
    """Every bid that `total` dice allow, weakest first. A plain bid follows its wild twin."""
    bids = [
        Bid(quantity, face, plain)
        for quantity in range(1, total + 1)
        for face in (*FACES[1:], ACE)
        for plain in ((False, True) if declaring and face != ACE else (False,))
    ]
    return tuple(bids if high else sorted(bids, key=lambda bid: strength(bid, doubled)))


@lru_cache(maxsize=2048)
def legal_bids(terms: Terms) -> tuple[Bid, ...]:
    """Weakest first."""
    doubled = terms.wild and terms.rules.aces_count_double
    every = ladder(terms.total, doubled, terms.rules.aces == "high", terms.declaring)
    return tuple(bid for bid in every if bid_fault(terms, bid) is None)
