"""The expert's choice for a player's turn, with the figures behind it."""

import random

from liars_dice import bots
from liars_dice.analysis.claims import claim, odds_of, read
from liars_dice.analysis.grading import good_policy
from liars_dice.analysis.results import Hint
from liars_dice.bots.appraisal import Evaluator
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View


def hint(view: View, rng: random.Random, judge: Evaluator | None = None) -> Hint:
    """Drawn from the moves that a review never charges for."""
    if view.turn != view.seat:
        raise ValueError(phrase("There is a hint only for the seat whose turn it is."))
    judge = judge or bots.evaluator()
    appraisal = judge.appraise(view)
    good = good_policy(appraisal)
    action = rng.choices([*good], [*good.values()])[0]
    made = claim(judge, view, action)
    made["share"] = appraisal.policy[action]
    return {
        "action": made["action"],
        "win": appraisal.win(action),
        **odds_of(judge, view, made, action),
        "exact_read": read(judge, view, view.standing, exactly=True),
        "claim": made,
    }
