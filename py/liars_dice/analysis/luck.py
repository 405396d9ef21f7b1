"""Luck: how a call turned out, against what a seat could expect before the cups were lifted."""

from collections.abc import Iterator, Sequence
from functools import cache

from liars_dice.analysis.hindsight import hands_that_fit
from liars_dice.bots.appraisal import Evaluator, count_chances
from liars_dice.engine.bids import Hand, Move, backs_a_pass
from liars_dice.engine.game import Game, positions
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.settling import call_changes
from liars_dice.engine.view import View

FALSE_PASSES, PRIOR_PASSES = 0.3, 2
"""The share of passes taken to be bluffs, and how many sightings that guess is worth."""

Outcomes = list[tuple[tuple[int, ...], float]]
"""Each seat's gain or loss, and the chance of that."""
Fitting = dict[int, list[Hand]]
"""For some seats, hidden dice that fit their moves."""


def _false_pass(view: View, passer: int) -> float:
    if len(hand := view.sees(passer)) == view.dice[passer]:
        return float(not backs_a_pass(hand))
    earlier = [
        r.hands[passer]
        for r in view.reveals
        if (passer, Move.PASS) in r.this_round.moves and passer not in r.guessed
    ]
    false = sum(not backs_a_pass(hand) for hand in earlier)
    return (false + FALSE_PASSES * PRIOR_PASSES) / (len(earlier) + PRIOR_PASSES)


def _outcomes(judge: Evaluator, view: View, reveal: Reveal, fitting: Fitting) -> Outcomes:
    caller, call = reveal.caller, reveal.call
    if (passer := view.this_round.passer) is not None:
        hands, seats = fitting.get(passer), range(len(view.dice))
        false = (
            1 - sum(map(backs_a_pass, hands)) / len(hands) if hands else _false_pass(view, passer)
        )
        losers = (passer, false), (caller, 1 - false)
        return [(tuple(-(seat == loser) for seat in seats), p) for loser, p in losers]
    bidder, bid = view.bids[-1]
    reading = judge.reading(view, bid, called=(caller, call))
    for seat, hands in fitting.items():
        worths = [view.this_round.worth(hand, bid) for hand in hands]
        reading[seat] = [worths.count(worth) / len(worths) for worth in range(max(worths) + 1)]
    return [
        (call_changes(view.rules, view.left, bidder, caller, call, count - bid.quantity), p)
        for count, p in enumerate(count_chances(view, bid, reading))
    ]


def _of_a_round(judge: Evaluator, game: Game, played: Sequence[Game], seat: int) -> float:
    past, reveal = len(played[0].reveals), played[-1].reveals[-1]
    # Habits come from every other round, or an honest rival's first bids would all count as luck.
    table = played[-2].table._replace(reveals=game.reveals[:past] + game.reveals[past + 1 :])
    view = View.of(table, seat, played[-2].hands)
    rivals = {*range(len(view.dice))} - {seat}
    fitting = {rival: hands for rival in rivals if (hands := hands_that_fit(played, rival))}

    @cache
    def chance(changes: tuple[int, ...]) -> float:
        return judge.chances(view, tuple(map(sum, zip(view.left, changes, strict=True))))[seat]

    outcomes = _outcomes(judge, view, reveal, fitting)
    return chance(reveal.changes) - sum(p * chance(changes) for changes, p in outcomes if p)


def lucks(judge: Evaluator, game: Game, seat: int) -> Iterator[float]:
    """For each reveal in turn: what it did to the seat's chance of winning, beyond the expected."""
    played: list[Game] = []
    for position in positions(game):
        played.append(position)
        if len(position.reveals) > len(played[0].reveals):
            yield _of_a_round(judge, game, played, seat) if played[0].dice[seat] else 0.0
            played = [position]
