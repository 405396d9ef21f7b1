"""The edges of what a table accepts."""

import pytest

from liars_dice import Bid, Call, Game, IllegalAction, Move, Reroll, Rules
from liars_dice.engine.setup import MAX_KIND, MAX_NAME, MAX_SEED


def start(seed="x", name="", kind=""):
    return Game.start(Rules(), seed=seed, seats=[(name, kind), ("", "")])


@pytest.mark.parametrize(
    ("part", "most"), [("seed", MAX_SEED), ("name", MAX_NAME), ("kind", MAX_KIND)]
)
def test_text_may_reach_its_limit_but_not_pass_it(part, most):
    assert "x" * most in start(**{part: "x" * most}).record()
    with pytest.raises(ValueError, match=str(most)):
        start(**{part: "x" * (most + 1)})


@pytest.mark.parametrize("kind", ["two words", "-", "a\x07"])
def test_a_kind_that_a_record_could_not_hold_is_refused(kind):
    with pytest.raises(ValueError, match="one word"):
        start(kind=kind)


def test_the_last_two_of_a_larger_table_cannot_pass():
    full = (2, 2, 3, 3, 4)
    game = Game.start(Rules(passing=True), hands=[(5,), full, full], opener=0)
    assert Move.PASS in game.play(Bid(1, 6)).legal_actions()
    game = game.play(Bid(1, 6)).play(Call.LIAR).play(Bid(1, 6))
    assert game.dice == (0, 5, 5) and Move.PASS not in game.legal_actions()


@pytest.mark.parametrize(
    "action", [Reroll((2, 2), [2]), Reroll(Bid(2.0, 2), [2]), Reroll(Bid(2, 2), [2.0])]
)
def test_a_re_roll_of_the_wrong_types_is_refused(action):
    game = Game.start(Rules.preset("track"), hands=[(2, 3), (4, 5)], opener=0)
    with pytest.raises(IllegalAction, match="A move is"):
        game.play(action)
