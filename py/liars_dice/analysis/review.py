"""A game judged for one seat, from what that seat could know. docs/review.md lists the fields."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from liars_dice.analysis.hint import TABLES, odds_of
from liars_dice.analysis.results import Grade, Judgement, ReviewItem, Summary
from liars_dice.analysis.scope import check_scope
from liars_dice.bots.expert import book_moves
from liars_dice.bots.expert.reading import Reading
from liars_dice.bots.expert.search import weigh
from liars_dice.bots.expert.stakes import win_chances
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.game import Game, positions
from liars_dice.engine.view import View, action_to_data

# As shares of the round's stake, so that an early round is judged as strictly as the last.
UNSURE = 0.08
"""Allowed on top of the sampling error, since the others' habits are only estimates too."""
MISTAKE = 0.2
"""How far beyond the noise a cost must be to make a mistake of an inaccuracy."""
SLIGHTEST = 0.002
"""In chance of winning. No smaller cost is worth a player's attention."""


def judge(view: View, played: Action) -> Judgement:
    """One decision. It is given a View, so no hidden die can reach the grade."""
    reading = Reading(view)
    weighed = weigh(reading, random.Random(0), TABLES, also=played)
    wins, mine = weighed.wins, weighed.actions.index(played)
    ranked = np.argsort(-wins, kind="stable")[:3].tolist()
    cost = float(wins[ranked[0]] - wins[mine])
    gaps = weighed.samples[:, ranked[0]] - weighed.samples[:, mine]
    noise = max(2 * float(gaps.std()) / math.sqrt(TABLES) + UNSURE * weighed.stake, SLIGHTEST)
    grade: Grade
    if len(view.legal_actions()) == 1:
        grade = "forced"
    elif cost < 1e-7:
        grade = "best"
    # A solved strategy gives up something against any one habit, in order to be safe against all.
    elif cost <= noise or played in book_moves(view):
        grade = "fine"
    else:
        grade = "mistake" if cost > noise + MISTAKE * weighed.stake else "inaccuracy"
    return {
        "played": action_to_data(played),
        "win": float(wins[mine]),
        **odds_of(reading, played),
        "best": [
            {"action": action_to_data(weighed.actions[i]), "win": float(wins[i])} for i in ranked
        ],
        "cost": cost,
        "noise": noise,
        "grade": grade,
    }


def _expected(view: View, caller: int, call: Call) -> float:
    """The seat's chance once a call is made, before the cups are lifted."""
    reading = Reading(view)
    if caller != view.seat and call is Call.LIAR:
        reading.hear_liar(caller)
    return reading.worth(caller, call)


def review(game: Game, seat: int) -> Iterator[ReviewItem]:
    """Chances and decisions in the order of play, then a summary. Each step is short."""
    game.view(seat)  # Refuses a seat that is not at the table, before any work is asked for.
    check_scope(game.rules)
    return _review(game, seat)


def _review(game: Game, seat: int) -> Iterator[ReviewItem]:
    moves = game.moves
    decisions, cost, luck = 0, 0.0, 0.0
    start = win_chances(next(positions(game)).dice)
    chances = start
    yield {"progress": 0.0, "chances": {"move": 0, "seats": start}}
    for number, (before, after) in enumerate(pairwise(positions(game))):
        mover, action = moves[number]
        progress = (number + 1) / (len(moves) + 1)
        if mover == seat:
            decision = judge(before.view(seat), action)
            decisions, cost = decisions + 1, cost + decision["cost"]
            yield {
                "progress": progress,
                "decision": {"move": number, "round": before.round, **decision},
            }
        if isinstance(action, Call):
            chances = win_chances(after.dice)
            if before.dice[seat]:
                luck += chances[seat] - _expected(before.view(seat), mover, action)
        if isinstance(action, Call) or number + 1 == len(moves):
            yield {"progress": progress, "chances": {"move": number + 1, "seats": chances}}
    summary = Summary(
        decisions=decisions, cost=cost, luck=luck, start=start[seat], result=chances[seat]
    )
    yield {"progress": 1.0, "summary": summary}
