"""The expert's choice for a player's turn, with the figures behind it."""

import random

from liars_dice.analysis.results import Hint, Odds
from liars_dice.analysis.scope import check_scope
from liars_dice.bots.expert import BOT
from liars_dice.bots.expert.reading import Reading
from liars_dice.bots.expert.search import weigh
from liars_dice.engine.bids import Action, Bid
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View, action_to_data

TABLES = 1024
"""More than the expert samples in play, because these figures are shown."""


def odds_of(reading: Reading, action: Action) -> Odds:
    view = reading.view
    bid, standing = action if isinstance(action, Bid) else None, view.standing
    return {
        "plain": float(chance(view, bid)) if bid else None,
        "read": reading.chance(bid) if bid else None,
        "standing_plain": float(chance(view, standing)) if standing else None,
        "standing_read": reading.chance(standing) if standing else None,
    }


def hint(view: View, rng: random.Random) -> Hint:
    check_scope(view.rules)
    if view.turn != view.seat:
        raise ValueError(phrase("There is a hint only for the seat whose turn it is."))
    action = BOT.choose(view, rng)
    reading = Reading(view)
    weighed = weigh(reading, rng, TABLES, also=action)
    return {
        "action": action_to_data(action),
        "win": float(weighed.wins[weighed.actions.index(action)]),
        **odds_of(reading, action),
        "exact_read": reading.chance(view.standing, exactly=True) if view.standing else None,
    }
