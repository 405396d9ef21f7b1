"""What holds for every bot that ships."""

import random
import subprocess
import sys

import pytest

import strategies
from liars_dice import Game, bots
from liars_dice.engine.game import interrupters


@pytest.mark.parametrize("mix", [strategies.first_rules, strategies.house_rules])
@pytest.mark.parametrize("name", bots.names())
def test_plays_legally_under_any_rules(name, mix):
    rng, bot = random.Random(name), bots.named(name)
    for number in range(20):
        game = Game.start(mix(rng), players=rng.randint(2, 6), seed=str(number))
        while game.turn is not None:
            for view in map(game.view, interrupters(game)):
                assert bots.interruption(bot, view, rng) in (None, *view.legal_actions())
            if game.turn % 2:
                # Odd seats play at random, as no sensible player would.
                action = strategies.random_action(game, rng)
            else:
                action = bot.choose(game.view(game.turn), rng)
                assert action in game.legal_actions()
            game = game.play(action)


def test_only_bots_marked_so_import_numpy():
    script = (
        "import sys, liars_dice\n"
        "from liars_dice import bots\n"
        "[bots.named(name) for name, kind in bots.KINDS.items() if not kind.needs_numpy]\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(ValueError, match=r"no bot 'nobody'.*steady"):
        bots.named("nobody")
