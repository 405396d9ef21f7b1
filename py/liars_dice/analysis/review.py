"""A game judged for one seat, from what that seat could know. docs/review.md lists the fields."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from liars_dice import bots
from liars_dice.analysis import causes, claims
from liars_dice.analysis.form import regret
from liars_dice.analysis.grading import UNSURE, WIDE, Grading, good_policy, grade_moves
from liars_dice.analysis.luck import lucks
from liars_dice.analysis.playing_out import second_opinion
from liars_dice.analysis.rating import performance
from liars_dice.analysis.results import Grounds, Habit, Judgement, ReviewItem, Summary
from liars_dice.analysis.styles import judge_knowing, tell_missed
from liars_dice.bots.appraisal import Evaluator
from liars_dice.engine.bids import Action, Call, bid_of
from liars_dice.engine.game import Game, positions
from liars_dice.engine.view import View, action_to_data

BEST = 3


def judge(
    view: View, played: Action, evaluator: Evaluator | None = None, styles: Sequence[str] = ()
) -> Judgement:
    """One decision. It is given a View, so no hidden die can reach the grade.

    `styles` names, by seat, each bot whose way of playing the player knew, with "" for the rest.
    """
    evaluator = evaluator or judge_knowing(styles, view.seat)
    grading = second_opinion(evaluator, grade_moves(evaluator, view, played), played, styles)
    judged = judgement(evaluator, grading, played)
    if judged["grounds"] and (tell := tell_missed(view, styles, played, grading.better())):
        judged["grounds"]["tell"] = tell
    return judged


def _merit(grading: Grading, played: Action) -> float:
    view, found = grading.view, grading.shown
    if view.turn != view.seat or found.behind(played) > UNSURE / 2:
        return 0.0
    obvious = bots.named("steady").choose(view, random.Random(0))
    ahead = found.values[played] - found.values.get(obvious, found.values[played])
    return ahead * found.stake if ahead >= WIDE else 0.0


def judgement(evaluator: Evaluator, grading: Grading, played: Action) -> Judgement:
    view, found, lost = grading.view, grading.shown, grading.loss(played)
    made, better = claims.claim(evaluator, view, played), grading.better()
    grounds, cause = None, None
    if lost:
        advised = None
        if better is not None:
            advised = claims.claim(evaluator, view, better)
            advised["share"] = found.policy[better]
        grounds = Grounds(
            played=made,
            better=advised,
            bluffs=causes.bluffs_seen(view, view.bids[-1][0]) if view.bids else [0, 0],
            sound=grading.is_sound(played),
        )
        cause = causes.cause_of(view, grounds)
    at_issue = bid_of(better) if better and cause == "ignored-bids" else view.standing
    good = good_policy(found) if lost else {played: 0.0} | good_policy(found)
    return {
        "played": made["action"],
        "win": found.win(played),
        **claims.odds_of(evaluator, view, made, played),
        "best": [
            {"action": action_to_data(action), "win": found.win(action)}
            for action in grading.answers()[:BEST]
        ],
        "good": [
            {"action": action_to_data(action), "win": found.win(action), "share": good[action]}
            for action in sorted(good, key=lambda action: -good[action])
        ],
        "cost": lost * found.stake,
        "noise": UNSURE * found.stake,
        "merit": _merit(grading, played),
        "grade": grading.grade(played),
        "cause": cause,
        "grounds": grounds,
        "reading": claims.holdings(evaluator, view, at_issue) if at_issue else None,
        "clear": grading.clear(),
    }


def costliest_habit(judged: Sequence[Judgement]) -> Habit | None:
    habits = (
        Habit(cause=cause, errors=len(costs), cost=sum(costs))
        for cause in dict.fromkeys(each["cause"] for each in judged)
        if cause and (costs := [each["cost"] for each in judged if each["cause"] == cause])
    )
    return max(habits, key=lambda habit: habit["cost"], default=None)


def review(
    game: Game, seat: int, evaluator: Evaluator | None = None, styles: Sequence[str] = ()
) -> Iterator[ReviewItem]:
    """Chances and decisions in the order of play, then a summary. Each step is short."""
    game.view(seat)  # Refuses a seat that is not at the table, before any work is asked for.
    return _review(game, seat, evaluator, styles)


def _review(
    game: Game, seat: int, evaluator: Evaluator | None, styles: Sequence[str]
) -> Iterator[ReviewItem]:
    # The performance is measured as the rating is, so that knowing a tell never lowers it.
    expert, regrets = evaluator or bots.evaluator(), list[float]()
    moves, luck, by_reveal = game.moves, 0.0, lucks(expert, game, seat)
    judged: list[Judgement] = []
    chances = start = expert.chances(next(positions(game)).view(seat))
    yield {"progress": 0.0, "chances": {"move": 0, "seats": start}}
    for number, (before, after) in enumerate(pairwise(positions(game))):
        mover, action = moves[number]
        progress = (number + 1) / (len(moves) + 1)
        if mover == seat:
            view = before.view(seat)
            judged.append(judge(view, action, evaluator, styles))
            regrets.append(regret(expert.appraise(view, action), action))
            yield {
                "progress": progress,
                "decision": {"move": number, "round": before.round, **judged[-1]},
            }
        if isinstance(action, Call):
            chances = expert.chances(after.view(seat))
            luck += next(by_reveal)
        if isinstance(action, Call) or number + 1 == len(moves):
            yield {"progress": progress, "chances": {"move": number + 1, "seats": chances}}
    summary = Summary(
        decisions=len(judged),
        errors=sum(each["cause"] is not None for each in judged),
        cost=sum(each["cost"] for each in judged),
        luck=luck,
        start=start[seat],
        result=chances[seat],
        habit=costliest_habit(judged),
        performance=performance(regrets, len(game.seats)),
    )
    yield {"progress": 1.0, "summary": summary}
