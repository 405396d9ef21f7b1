"""How much of a newcomer's game the newcomer plays, with `steady` in their seat."""

import random
from typing import NamedTuple

from liars_dice import Game, Rules, bots
from liars_dice.arena.games import next_move


class Part(NamedTuple):
    """One round that the newcomer was in."""

    had_a_turn: bool
    bids: int
    waits: int
    """The moves that the others made."""


def parts(seed):
    """Against three of the five weakest characters, until the newcomer is out or has won."""
    rivals = random.Random(seed).sample(bots.characters()[:5], 3)
    table, game = [*map(bots.named, ("steady", *rivals))], Game.start(Rules(), seed=seed)
    while game.turn is not None and game.dice[0]:
        seat, action = next_move(game, table)
        game = game.play(action, seat)
    movers = ([*(seat for seat, _ in reveal.bids), reveal.caller] for reveal in game.reveals)
    return [Part(0 in seats, len(seats) - 1, len(seats) - seats.count(0)) for seats in movers]
