"""Bots that a player might write, for the tests of the workshop."""

import base64
import random

from liars_dice.app.workshop import example
from liars_dice.bots import interruption, named
from liars_dice.engine.game import positions, turn_key


def bot(*lines):
    """Code whose `choose` is these lines, the first of them on line 4."""
    body = "".join(f"        {line}\n" for line in lines)
    return f"from liars_dice import *\nclass Mine:\n    def choose(self, view, rng):\n{body}"


LOOPS = bot("while True: pass")
RAISES = bot("hand = view.hand", "return hand[99]")


def the_example():
    names = {}
    exec(example.CODE, names)
    return names["bot"]


def played_by(game, seat, player):
    """Whether `player`, a bot or a name, would have made each move of this seat. It made some."""
    player, same = named(player) if isinstance(player, str) else player, []
    for before, (mover, action) in zip(positions(game), game.moves, strict=False):
        if mover == seat:
            view, rng = before.view(seat), random.Random(turn_key(before, seat))
            on_turn = before.turn == seat
            again = player.choose(view, rng) if on_turn else interruption(player, view, rng)
            same.append(again == action)
    assert same
    return all(same)


def open_file(sitting, name, data):
    text = base64.b64encode(data).decode()
    return sitting.use(sitting.field("Open a file"), name=name, size=len(data), text=text).settle()
