"""Plays in the tab in memory by events, which is quicker than by buttons."""

import random

from liars_dice import Bid, Call, bots
from liars_dice.app.play import events
from liars_dice.engine.view import action_to_data
from sitting import Sitting


def steady(view):
    return bots.named("steady").choose(view, random.Random(0))


def loser(view):
    """Claims every die, or calls when that has been done."""
    bids = [action for action in view.legal_actions() if isinstance(action, Bid)]
    return bids[-1] if bids else Call.LIAR


def move(sitting, player=steady):
    table = sitting.table
    if sitting.phase == "reveal":
        return sitting.do((events.SkipToEnd if table.watching else events.NextRound)(table.tag))
    return sitting.do(events.MakeMove(table.tag, action_to_data(player(table.game.view(0)))))


def play_out(sitting, player=steady, until=lambda sitting: False):
    while sitting.phase != "over" and not until(sitting):
        move(sitting, player)
    return sitting


def first_game(player=steady):
    """A newcomer's game at normal pace: its moves, and the seconds spent waiting."""
    sitting = Sitting("")
    # The rating is worked out behind the table's back, and holds nothing up.
    sitting.tab.worker_error = "left out"
    play_out(sitting.play(), player)
    return len(sitting.game.moves), sum(sitting.asked("Wait", "ms")) / 1000
