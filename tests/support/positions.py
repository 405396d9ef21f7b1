"""A view in the middle of a round, made with no game behind it and no check of its bids."""

from liars_dice import View
from liars_dice.engine.round import new_round
from liars_dice.engine.table import Table


def view_on_turn(rules, seat, hand, dice, bids=(), palifico=False):
    table = Table(new_round(rules, palifico, bids), dice, seat)
    return View(table, seat, hand, ((),) * len(dice))
