"""The engine can grow, and the expert plays as before at the tables that it knows."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import liars_dice
from liars_dice.bots.expert_shape import KNOWN_RULES
from liars_dice.engine.rules import CHOICES

PACKAGE = Path(liars_dice.__file__).parent
PLAY = """
import json, random
from liars_dice import Game, Rules, bots
from liars_dice.arena.games import play_game
from liars_dice.bots.expert_shape import supports

expert, played = bots.named("expert"), []
for players, preset in enumerate(["ld3", "cacho", "track", "bar", "saloon"], 2):
    rules = Rules.preset(preset, dice=2, interrupts="any", lives=int(preset == "bar"))
    game = play_game(rules, [expert] * players, "shape")
    assert supports(rules, players)
    played.append([game.record(), bots.habits(game.view(0), 1), expert.chances(game.view(0))])
print(json.dumps(played))
"""
REFUSE = """
game = Game.start({table})
assert not supports(game.rules, len(game.dice))
view = game.view(game.turn)
for ask in (lambda: expert.choose(view, random.Random()), lambda: bots.habits(view, 0)):
    try:
        ask()
    except ValueError as error:
        print(error)
"""
MORE_SEATS = {"rules.py": [("MAX_PLAYERS = 2, 6", "MAX_PLAYERS = 2, 10")]}
# Each new member comes first, so that it also changes the place of every other.
MORE_MOVES = {
    "bids.py": [
        ('    PASS = "', '    SWAP = "swap"\n    PASS = "'),
        ('    LIAR = "', '    JONTI = "jonti"\n    LIAR = "'),
    ],
    "rules.py": [("    reroll: bool", "    swaps: bool = False\n    reroll: bool")],
}


def printed(script, folder):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, env=environment, text=True).splitlines()


@pytest.fixture(scope="module")
def today():
    return json.loads(printed(PLAY, PACKAGE.parent)[0])


@pytest.mark.parametrize(
    ("edits", "table", "cause"),
    [
        (MORE_SEATS, "Rules(), players=10", "more than 6 seats"),
        (MORE_MOVES, "Rules(swaps=True)", "swaps=True"),
    ],
    ids=["ten seats", "new moves"],
)
def test_it_plays_the_same_and_refuses_what_is_new(today, tmp_path, edits, table, cause):
    copy = shutil.copytree(PACKAGE, tmp_path / "liars_dice")
    for name, changes in edits.items():
        path = copy / "engine" / name
        for old, new in changes:
            source = path.read_text("utf-8")
            assert source.count(old) == 1
            path.write_text(source.replace(old, new), "utf-8")
    played, *refusals = printed(PLAY + REFUSE.format(table=table), tmp_path)
    assert json.loads(played) == today
    assert refusals == [f"The expert does not play with {cause}."] * 2


def test_each_rule_that_it_knows_is_still_the_engines():
    assert [rule for rule, known in KNOWN_RULES.items() if {*known} - {*CHOICES[rule]}] == []
