"""The round as a value."""

import pickle

import pytest
from hypothesis import given, settings

import strategies
from liars_dice import Bid, Call, Game, IllegalAction, RecordError, Rules
from liars_dice.engine.bids import matches
from liars_dice.engine.errors import Reason
from liars_dice.engine.game import turn_key
from liars_dice.engine.phrase import cause_of
from liars_dice.engine.round import new_round
from liars_dice.engine.standings import places

OPENED = Game.start(Rules.preset("ld1"), hands=[(1, 4), (1, 2, 2)], opener=0, seed="x").play(
    Bid(2, 4)
)


def test_rounds_under_other_rules_differ():
    assert new_round(Rules.preset("bar")) != new_round(Rules.preset("saloon"))


@pytest.mark.parametrize(("preset", "wild"), [("classic", True), ("saloon", False)])
def test_a_reveal_says_whether_aces_were_wild(preset, wild):
    game = Game.start(Rules.preset(preset), hands=[(1, 4), (2, 2)], opener=0, seed="x")
    [reveal] = game.play(Bid(4, 4)).play(Call.LIAR).reveals
    assert reveal.wild == wild
    assert (reveal.bids, reveal.count, reveal.changes) == (((0, Bid(4, 4)),), 1 + wild, (-1, 0))


def test_a_move_may_name_its_seat():
    assert OPENED.play(Call.LIAR, seat=1) == OPENED.play(Call.LIAR)
    with pytest.raises(IllegalAction, match="another player's turn"):
        OPENED.play(Call.LIAR, seat=0)
    with pytest.raises(ValueError, match="seats are 0 to 1"):
        OPENED.play(Call.LIAR, seat=2)


@settings(max_examples=20)
@given(strategies.games)
def test_a_game_can_be_pickled(game):
    assert pickle.loads(pickle.dumps(game)) == game


def test_those_who_go_out_together_share_a_place():
    hands = [(2,), (3, 3), (4,), (5, 5)]
    game = Game.start(Rules.preset("saloon"), hands=hands, opener=0, seed="x")
    game = game.play(Bid(1, 2)).play(Call.CALZA)
    assert places(game) == [3, 1, 3, 1]
    assert places(game.play(Bid(1, game.hands[1][0])).play(Call.LIAR)) == [3, 1, 3, 2]


def test_a_refusal_can_be_worded_in_another_language():
    def shouted(error):
        return cause_of(error).worded(lambda said: said.message.replace("e ", "E "))

    assert shouted(IllegalAction(Reason.GAME_OVER)) == "ThE gamE is over."
    assert shouted(RecordError(Reason.GAME_OVER.phrase, 3)) == "LinE 3: ThE gamE is over."
    assert str(RecordError("A {brace}.", 3)) == "Line 3: A {brace}."
    with pytest.raises(ValueError) as refused:
        Game.start(Rules(), seed="x" * 1000)
    assert cause_of(refused.value).values == {"limit": 200, "length": 1000}


def test_a_die_matches_its_own_face_and_a_wild_ace_matches_any():
    assert [die for die in range(1, 7) if matches(die, 4, wild=True)] == [1, 4]
    assert [die for die in range(1, 7) if matches(die, 4, wild=False)] == [4]


def test_each_seat_has_a_generator_of_its_own():
    game = Game.start(Rules(), seed="x")
    keys = [turn_key(game, seat) for seat in range(4)]
    assert len(set(keys)) == 4 and turn_key(game) == keys[game.turn]
