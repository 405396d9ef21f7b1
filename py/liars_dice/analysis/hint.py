"""The expert's choice for a player's turn, with the figures behind it."""

import random

from liars_dice import bots
from liars_dice.analysis.results import Hint, Odds
from liars_dice.analysis.scope import check_scope
from liars_dice.bots.appraisal import Evaluator, read_chance
from liars_dice.engine.bids import Action, Bid
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View, action_to_data


def read(judge: Evaluator, view: View, bid: Bid | None, *, exactly: bool = False) -> float | None:
    return read_chance(view, bid, judge.reading(view, bid), exactly=exactly) if bid else None


def odds_of(judge: Evaluator, view: View, action: Action) -> Odds:
    bid, standing = action if isinstance(action, Bid) else None, view.standing
    return {
        "plain": float(chance(view, bid)) if bid else None,
        "read": read(judge, view, bid),
        "standing_plain": float(chance(view, standing)) if standing else None,
        "standing_read": read(judge, view, standing),
    }


def hint(view: View, rng: random.Random) -> Hint:
    check_scope(view.rules)
    if view.turn != view.seat:
        raise ValueError(phrase("There is a hint only for the seat whose turn it is."))
    judge = bots.evaluator()
    appraisal = judge.appraise(view)
    action = rng.choices(list(appraisal.policy), list(appraisal.policy.values()))[0]
    return {
        "action": action_to_data(action),
        "win": appraisal.win(action),
        **odds_of(judge, view, action),
        "exact_read": read(judge, view, view.standing, exactly=True),
    }
