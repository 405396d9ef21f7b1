"""A game judged for one seat, from what that seat could know. docs/review.md lists the fields."""

from collections.abc import Iterator
from itertools import pairwise

from liars_dice import bots
from liars_dice.analysis.hint import odds_of
from liars_dice.analysis.results import Grade, Judgement, ReviewItem, Summary
from liars_dice.analysis.scope import check_scope
from liars_dice.bots.appraisal import count_chances
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.game import Game, positions
from liars_dice.engine.settling import call_changes
from liars_dice.engine.view import View, action_to_data

# As shares of the round's stake, so that an early round is judged as strictly as the last.
UNSURE = 0.1
"""Allowed for error in the network's values."""
MISTAKE = 0.2
"""How far beyond the noise a cost must be to make a mistake of an inaccuracy."""


def judge(view: View, played: Action) -> Judgement:
    """One decision. It is given a View, so no hidden die can reach the grade."""
    expert = bots.evaluator()
    found = expert.appraise(view, played)
    ranked = sorted(found.values, key=lambda action: -found.values[action])[:3]
    cost, noise = found.win(ranked[0]) - found.win(played), UNSURE * found.stake
    grade: Grade
    if len(view.legal_actions()) == 1:
        grade = "forced"
    elif played == ranked[0]:
        grade = "best"
    elif cost <= noise or played in found.policy:
        grade = "fine"
    else:
        grade = "mistake" if cost > noise + MISTAKE * found.stake else "inaccuracy"
    return {
        "played": action_to_data(played),
        "win": found.win(played),
        **odds_of(expert, view, played),
        "best": [{"action": action_to_data(each), "win": found.win(each)} for each in ranked],
        "cost": cost,
        "noise": noise,
        "grade": grade,
    }


def _expected(view: View, caller: int, call: Call) -> float:
    """The seat's chance once a call is made, before the cups are lifted."""
    expert, (bidder, bid) = bots.evaluator(), view.bids[-1]
    counts = count_chances(view, bid, expert.reading(view, bid, called=(caller, call)))
    outcomes: dict[tuple[int, ...], float] = {}
    for count, chance in enumerate(counts):
        changes = call_changes(view.rules, view.left, bidder, caller, call, count - bid.quantity)
        left = tuple(map(sum, zip(view.left, changes, strict=True)))
        outcomes[left] = outcomes.get(left, 0) + chance
    return sum(chance * expert.chances(view, left)[view.seat] for left, chance in outcomes.items())


def review(game: Game, seat: int) -> Iterator[ReviewItem]:
    """Chances and decisions in the order of play, then a summary. Each step is short."""
    game.view(seat)  # Refuses a seat that is not at the table, before any work is asked for.
    check_scope(game.rules)
    return _review(game, seat)


def _review(game: Game, seat: int) -> Iterator[ReviewItem]:
    expert, moves = bots.evaluator(), game.moves
    decisions, cost, luck = 0, 0.0, 0.0
    start = expert.chances(next(positions(game)).view(seat))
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
            view, chances = before.view(seat), expert.chances(after.view(seat))
            if before.dice[seat]:
                luck += expert.chances(view, after.left)[seat] - _expected(view, mover, action)
        if isinstance(action, Call) or number + 1 == len(moves):
            yield {"progress": progress, "chances": {"move": number + 1, "seats": chances}}
    summary = Summary(
        decisions=decisions, cost=cost, luck=luck, start=start[seat], result=chances[seat]
    )
    yield {"progress": 1.0, "summary": summary}
