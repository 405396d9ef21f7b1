"""What a bot that ships could have held, found by dealing it other hands and asking it again.

The hand that it did hold is one more draw of the same kind, so luck measured against these has a
mean of zero, however odd the bot is. The judge's reading cannot promise that.
"""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from liars_dice import bots
from liars_dice.engine.bids import FACES, Action, Hand, Reroll
from liars_dice.engine.game import Game
from liars_dice.engine.round import new_round
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

MOST_TRIES = 800


class Enough(NamedTuple):
    """A bot may seldom repeat a whole round, so after so many `tries` the `fewest` will do."""

    hands: int
    tries: int
    fewest: int


FOR_LUCK = Enough(hands=16, tries=80, fewest=2)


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


def turns_taken(table: Table, seat: int) -> list[tuple[Table, Action]]:
    """The seat's moves in this round that say something of the dice which it now hides."""
    turns: list[tuple[Table, Action]] = []
    then = table._replace(this_round=new_round(table.rules, table.palifico), turn=seat)
    for mover, action in table.this_round.moves:
        if mover == seat and then.this_round.sight == "own":
            turns = [] if isinstance(action, Reroll) else [*turns, (then, action)]
        then = then._replace(this_round=then.this_round.after(mover, action))
    return turns


def hands_for(
    bot: bots.Bot, turns: Sequence[tuple[View, Action]], rng: random.Random, enough: Enough
) -> list[Hand]:
    """Hidden dice with which the bot takes each of these turns in the same way."""
    last, found = turns[-1][0], []
    shown = last.this_round.shown_by(last.seat)
    for tries in range(1, MOST_TRIES + 1):
        hidden = tuple(rng.choices(FACES, k=last.dice[last.seat] - len(shown)))
        if all(_asked(bot, view.imagining(shown + hidden), rng) == made for view, made in turns):
            found.append(hidden)
        if len(found) >= (enough.hands if tries < enough.tries else enough.fewest):
            break
    return found


def hands_that_fit(played: Sequence[Game], seat: int) -> list[Hand]:
    """Hidden dice with which the seat made the same moves. `played` is a round's every position.

    There are none for a person, or for a bot that is too slow to be asked so often.
    """
    called = played[-2]
    name = called.seats[seat].kind
    kind, turns = bots.kind_of(name), _turns(played, seat)
    if kind is None or kind.needs_numpy or called.this_round.sight != "own" or not turns:
        return []
    rng = random.Random(f"hindsight/{called.setup.seed}/{called.round}/{seat}")
    return hands_for(bots.named(name), turns, rng, FOR_LUCK)
