import json

import pytest

from engine.playthroughs import FIXTURES, FOLDER, NAMES, playthrough
from liars_dice import Game, Rules
from liars_dice.engine.rules import PRESETS

EXPECTED = json.loads((FIXTURES / "v2/expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", NAMES)
def test_each_seat_knows_what_the_playthrough_says(name):
    assert playthrough(name) == (FOLDER / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("name", EXPECTED)
def test_version_2_records_open(name):
    game = Game.from_record((FIXTURES / f"v2/{name}.txt").read_bytes())
    rounds = [[list(map(list, r.hands)), r.count, list(r.changes)] for r in game.reveals]
    assert {"winner": game.winner, "rounds": rounds} == EXPECTED[name]
    assert name not in PRESETS or game.rules == Rules.preset(name)
