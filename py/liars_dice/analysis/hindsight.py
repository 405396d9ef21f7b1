"""What a bot that ships could have held, found by dealing it other hands and asking it again.

The hand that it did hold is one more draw of the same kind, so luck measured against these has a
mean of zero, however odd the bot is. The judge's reading cannot promise that.
"""

import random
from collections.abc import Sequence
from itertools import pairwise

from liars_dice import bots
from liars_dice.engine.bids import FACES, Action, Hand, Reroll
from liars_dice.engine.game import Game
from liars_dice.engine.view import View

TRIES, ENOUGH = 80, 16
MOST_TRIES, FEWEST = 800, 2
"""A bot that plays at random seldom repeats a whole round, so it is asked on until a few fit."""


def _turns(played: Sequence[Game], seat: int) -> list[tuple[View, Action]]:
    """Those that the seat took with the dice that were lifted."""
    turns: list[tuple[View, Action]] = []
    for before, after in pairwise(played):
        mover, action = after.moves[-1]
        if mover == seat:
            turns = [] if isinstance(action, Reroll) else [*turns, (before.view(seat), action)]
    return turns


def _asked(bot: bots.Bot, view: View, rng: random.Random) -> Action | None:
    return bot.choose(view, rng) if view.turn == view.seat else bots.interruption(bot, view, rng)


def hands_that_fit(played: Sequence[Game], seat: int) -> list[Hand]:
    """Hidden dice with which the seat made the same moves. `played` is a round's every position.

    There are none for a person, or for a bot that is too slow to be asked so often.
    """
    called = played[-2]
    name, current = called.seats[seat].kind, called.this_round
    kind, turns = bots.kind_of(name), _turns(played, seat)
    if kind is None or kind.needs_numpy or current.sight != "own" or not turns:
        return []
    bot, shown, found = bots.named(name), current.shown_by(seat), []
    rng = random.Random(f"hindsight/{called.setup.seed}/{called.round}/{seat}")
    for tries in range(1, MOST_TRIES + 1):
        hidden = tuple(rng.choices(FACES, k=called.dice[seat] - len(shown)))
        if all(_asked(bot, view.imagining(shown + hidden), rng) == made for view, made in turns):
            found.append(hidden)
        if len(found) >= (ENOUGH if tries < TRIES else FEWEST):
            break
    return found
