"""What the plain bots share: every move but the bare raise and the call on their own turn."""

import random
from abc import ABC, abstractmethod

from liars_dice.bots.pricing import odds, raises_by_face, safest_raise
from liars_dice.engine.bids import ACE, Action, Bid, Call, Move, Reroll, backs_a_pass, matches
from liars_dice.engine.odds import chance
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View, fault

FALSE_PASS = 0.4
"""The share of passes that it takes to be bluffs."""
SAFE = 0.85
"""A move this likely to be right is made as it is."""
CORNERED = 0.55
"""With no move likelier than this to be right, it may bluff a pass."""
DECLARES = 0.6
"""A bid still this likely without the aces is marked plain, which leaves few good raises."""


class PlainBot(ABC):
    """A character says how it raises and calls, and may change the three settings."""

    false_passes = 0.0
    """How often it bluffs a pass when cornered."""
    pounces_below = 0.02
    """Out of turn it calls Liar below this chance. Waiting is free, so it must be nearly sure."""
    calls_calza = False
    """Out of turn, and only when that is likelier right than wrong."""

    @abstractmethod
    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call: ...

    def choose(self, view: View, rng: random.Random) -> Action:
        rules, current = view.rules, view.this_round
        if current.sight == "unchosen":
            return _obliging(view)
        if rules.direction == "opener" and _would_reverse(view):
            return Move.REVERSE
        action = self.raise_or_call(view, rng)
        if current.passer is not None and isinstance(action, Call):
            action = _answer_to_a_pass(view)
        if rules.plain_ones == "declared" and isinstance(action, Bid):
            action = _declared(view, action)
        if rules.passing and self._would_pass(view, action, rng):
            return Move.PASS
        return _rerolled(view, action) if rules.reroll else action

    def interrupt(self, view: View, rng: random.Random) -> Call | None:
        calls, standing = view.legal_actions(), view.standing
        if standing is None:
            return None
        if Call.LIAR in calls and odds(view, standing) < self.pounces_below:
            return Call.LIAR
        rules = view.rules
        full = view.left[view.seat] == (rules.lives or rules.dice)
        if Call.CALZA not in calls or (full and rules.calza_prize == "regain"):
            return None
        return Call.CALZA if self.calls_calza and odds(view, standing, exactly=True) > 0.5 else None

    def _would_pass(self, view: View, instead: Bid | Call, rng: random.Random) -> bool:
        if fault(view, Move.PASS):
            return False
        right = _rightness(view, instead)
        if backs_a_pass(view.hand):
            # A true pass cannot lose, so only a call that is all but won is better.
            return isinstance(instead, Bid) or right < SAFE
        return right < CORNERED and rng.random() < self.false_passes


def _rightness(view: View, action: Bid | Call) -> float:
    """The chance that an action wins if the cups are lifted on it."""
    if isinstance(action, Bid):
        return odds(view, action)
    standing = view.bids[-1][1]
    return 1 - odds(view, standing) if action is Call.LIAR else odds(view, standing, exactly=True)


def _obliging(view: View) -> Move:
    """Whichever shows it more dice than it shows the next player."""
    mine, theirs = view.dice[view.seat], view.dice[next_seat(view.dice, view.seat)]
    # Closed, it is ahead by its own dice; open, by the difference between the two hands.
    return Move.OBLIGE_OPEN if theirs - mine > mine else Move.OBLIGE_CLOSED


def _would_reverse(view: View) -> bool:
    """It bids into the neighbour with fewer dice, who has less to judge the bid by."""
    ahead, behind = (view.dice[next_seat(view.dice, view.seat, step)] for step in (1, -1))
    return behind < ahead and fault(view, Move.REVERSE) is None


def _answer_to_a_pass(view: View) -> Bid | Call:
    """For a bot that would have called the bid, which it now cannot."""
    safest = safest_raise(view)
    return safest[0] if safest and odds(view, safest[0]) > FALSE_PASS else Call.LIAR


def _declared(view: View, bid: Bid) -> Bid:
    plain = Bid(bid.quantity, bid.face, plain=True)
    backed = view.hand.count(bid.face) > view.hand.count(ACE)
    return plain if backed and odds(view, plain) >= DECLARES and not fault(view, plain) else bid


def _rerolled(view: View, action: Bid | Call) -> Action:
    """The action, or a re-roll that is likelier to be right. It shows the dice that count."""
    right = _rightness(view, action)
    if right >= SAFE:
        return action
    bids = [action] if isinstance(action, Bid) else [raises[0] for raises in raises_by_face(view)]
    best: Action = action
    for bid in bids:
        wild = view.this_round.wild_for(bid)
        reroll = Reroll(bid, (die for die in view.hidden if matches(die, bid.face, wild)))
        hope = 0.0 if fault(view, reroll) else float(chance(view, reroll))
        if hope > max(right, odds(view, bid)):
            best, right = reroll, hope
    return best
