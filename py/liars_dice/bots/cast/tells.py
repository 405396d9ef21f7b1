"""What gives each character away. A tell says which moves it will make, while it has any such."""

from collections.abc import Callable

from liars_dice.bots.pricing import held, odds
from liars_dice.engine.bids import ACE, Bid, Call
from liars_dice.engine.view import View

Tell = Callable[[View, Bid | Call], bool]
_FACES = range(2, 7)


def share(view: View, bid: Bid) -> float:
    """Of all dice, that count for a bid."""
    return 1 / 3 if bid.face != ACE and view.this_round.wild_for(bid) else 1 / 6


def sensible_height(view: View, bid: Bid) -> int:
    """One under what the table holds on average. A lower bid only wastes a turn."""
    return int(sum(view.dice) * share(view, bid) + 1e-9) - 1


def must_call_liar(tell: Tell, view: View) -> bool:
    """Only a tell that demands Liar treats the two calls differently."""
    return tell(view, Call.LIAR) and not tell(view, Call.CALZA)


def _lengths(view: View, bid: Bid) -> list[int]:
    return [held(view, Bid(1, face, bid.plain)) for face in _FACES]


def bids_longest(view: View, action: Bid | Call) -> bool:
    return isinstance(action, Call) or held(view, action) >= max(_lengths(view, action))


def calls_over_a_third(view: View, action: Bid | Call) -> bool:
    bid = view.standing
    high = bid and bid.quantity > sum(view.dice) * share(view, bid) + 1e-9 and odds(view, bid) < 1
    return action is Call.LIAR or not high


def follows(view: View, action: Bid | Call) -> bool:
    return isinstance(action, Call) or not view.standing or action.face == view.standing.face


def bluffs_sixes(view: View, action: Bid | Call) -> bool:
    """It opens on sixes when it is short of them. With plenty, it keeps them quiet."""
    if view.bids or isinstance(action, Call):
        return True
    sixes = Bid(action.quantity, 6)
    return (action.face == 6) == (held(view, sixes) <= len(view.hand) * share(view, sixes))


def never_bluffs(view: View, action: Bid | Call) -> bool:
    return isinstance(action, Call) or (odds(view, action) >= 0.5 and held(view, action) > 0)


def slow_to_call(view: View, action: Bid | Call) -> bool:
    return isinstance(action, Bid) or odds(view, view.bids[-1][1]) < 0.25


def opens_on_the_count(view: View, action: Bid | Call) -> bool:
    """Its opening is what it holds, and the usual share of the other dice."""
    if view.bids or isinstance(action, Call):
        return True
    expected = held(view, action) + int(view.unseen * share(view, action) + 1e-9)
    return action.face != ACE and action.quantity == expected and bids_longest(view, action)


def opens_shortest(view: View, action: Bid | Call) -> bool:
    if view.bids or isinstance(action, Call):
        return True
    return action.face != ACE and held(view, action) == min(_lengths(view, action))


def blusters(view: View, action: Bid | Call) -> bool:
    """It opens just above the table's average on a poor hand, and never on a good one."""
    if view.bids or isinstance(action, Call):
        return True
    over = action.quantity - sensible_height(view, action) - 1
    poor = 2 * max(_lengths(view, action)) <= len(view.hand)
    return action.face != ACE and (over == 1 if poor else over <= 0)


def opens_longest(view: View, action: Bid | Call) -> bool:
    return bool(view.bids) or bids_longest(view, action)


def spares_the_opener(view: View, action: Bid | Call) -> bool:
    return isinstance(action, Bid) or len(view.bids) != 1 or odds(view, view.bids[0][1]) < 0.03


def trusts_its_own_face(view: View, action: Bid | Call) -> bool:
    """Having opened on a face, it lets a jump of two or more on that face go by."""
    if isinstance(action, Bid) or len(view.bids) < 2:
        return True
    (opener, first), (_, before), (_, standing) = view.bids[0], *view.bids[-2:]
    own = opener == view.seat and first.face == before.face == standing.face
    return not own or standing.quantity < before.quantity + 2 or odds(view, standing) < 0.03
