"""Luck: how a call turned out, against what a seat could expect before the cups were lifted."""

from dataclasses import replace

from liars_dice.bots.appraisal import Evaluator, count_chances
from liars_dice.engine.bids import Call, Move, backs_a_pass
from liars_dice.engine.game import Game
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


def of_a_call(judge: Evaluator, game: Game, before: Game, seat: int) -> float:
    """The call that ends the round under way in `before`, an earlier position of `game`."""
    if not before.dice[seat]:
        return 0.0
    past, reveals = len(before.reveals), game.reveals
    # Habits come from every other round, or an honest rival's first bids would all count as luck.
    view = replace(before.view(seat), reveals=reveals[:past] + reveals[past + 1 :])
    left = tuple(map(sum, zip(view.left, reveals[past].changes, strict=True)))
    hoped = expected(judge, view, reveals[past].caller, reveals[past].call)
    return judge.chances(view, left)[seat] - hoped
