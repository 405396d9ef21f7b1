"""What a seat could expect once a call is made, before the cups are lifted."""

from liars_dice.bots.appraisal import Evaluator, count_chances
from liars_dice.engine.bids import Call, Move, backs_a_pass
from liars_dice.engine.settling import call_changes
from liars_dice.engine.view import View

FALSE_PASSES, PRIOR_PASSES = 0.3, 2
"""The share of passes taken to be bluffs, and how many sightings that guess is worth."""

Outcomes = list[tuple[tuple[int, ...], float]]
"""Each seat's gain or loss, and the chance of that."""


def _false_pass(view: View, passer: int) -> float:
    if len(hand := view.sees(passer)) == view.dice[passer]:
        return float(not backs_a_pass(hand))
    earlier = [r.hands[passer] for r in view.reveals if (passer, Move.PASS) in r.this_round.moves]
    false = sum(not backs_a_pass(hand) for hand in earlier)
    return (false + FALSE_PASSES * PRIOR_PASSES) / (len(earlier) + PRIOR_PASSES)


def _outcomes(judge: Evaluator, view: View, caller: int, call: Call) -> Outcomes:
    if (passer := view.this_round.passer) is not None:
        false, seats = _false_pass(view, passer), range(len(view.dice))
        losers = (passer, false), (caller, 1 - false)
        return [(tuple(-(seat == loser) for seat in seats), p) for loser, p in losers]
    bidder, bid = view.bids[-1]
    counts = count_chances(view, bid, judge.reading(view, bid, called=(caller, call)))
    return [
        (call_changes(view.rules, view.left, bidder, caller, call, count - bid.quantity), p)
        for count, p in enumerate(counts)
    ]


def expected(judge: Evaluator, view: View, caller: int, call: Call) -> float:
    """The chance that the view's seat wins the table."""
    standings: dict[tuple[int, ...], float] = {}
    for changes, p in _outcomes(judge, view, caller, call):
        left = tuple(map(sum, zip(view.left, changes, strict=True)))
        standings[left] = standings.get(left, 0) + p
    return sum(p * judge.chances(view, left)[view.seat] for left, p in standings.items() if p)
