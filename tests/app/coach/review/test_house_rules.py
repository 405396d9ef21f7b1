"""Review, and History's figures, under the later rules."""

import pytest

import world_games
from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.app.store import game_links, saves
from liars_dice.engine.game import positions
from sitting import Sitting

HANDS = ((1, 5, 5, 2, 3), (2, 2, 3, 4, 6), (2, 2, 5, 5, 1))
SEATS = [("", "person"), ("", "steady"), ("", "steady")]


def played(rules, *moves):
    game = Game.start(rules, seed="inn", hands=HANDS, opener=0, seats=SEATS)
    for move in moves:
        game = game.play(*move) if type(move) is tuple else game.play(move)
    return game


def steps(game):
    sitting = Sitting(game_links.to_game(game))
    while sitting.button("Previous move").attributes["aria-disabled"] == "false":
        sitting.press("Previous move")
    for _ in game.moves:
        yield sitting
        sitting.press("Next move")


@pytest.mark.parametrize("name", world_games.TABLES)
def test_each_step_has_the_hands_of_that_move_and_each_decision_is_judged(name):
    _, game = world_games.rehearsed(name)
    tables = list(positions(game))
    for number, sitting in enumerate(steps(game)):
        hands = tables[number + (not isinstance(game.moves[number][1], Call))].hands
        shown = [
            node.name.partition(": ")[2].partition(", worth")[0] for node in sitting.all(".dice")
        ]
        assert shown == [", ".join(map(str, sorted(hand))) for hand in hands if hand]
        assert bool(sitting.all("#grade")) == (game.moves[number][0] == 0)
    assert len(sitting.texts("#verdict li")) == 3


def test_every_move_is_worded():
    rules = Rules.preset("cacho", interrupts="any")
    game = played(rules, Move.REVERSE, Bid(2, 5), Move.PASS, Call.LIAR, Bid(1, 2), (Call.CALZA, 1))
    assert [sitting.text("#step") for sitting in steps(game)] == [
        "Round 1: Player 1 reverses the order of play.",
        "Round 1: Player 1 bids two fives.",
        "Round 1: Morwen passes.",
        "Round 1: Rusty calls Liar on the pass.",
        "Round 2: Morwen bids one two.",
        "Round 2: Rusty calls Calza out of turn.",
    ]


def test_a_re_roll_gives_the_hand_before_it_and_its_odds():
    sitting = next(steps(played(Rules.preset("track"), Reroll(Bid(5, 5), (5, 5, 1)))))
    assert sitting.text("#before") == "Before the throw, the hand was 1, 2, 3, 5, 5."
    assert sitting.texts("#stepper td")[:2] == ["95%", "≈95%"]


def test_a_false_pass_is_a_bluff():
    rules = Rules.preset("cacho", calza="off", palifico=0, lives=1)
    game = played(rules, Bid(1, 5), Bid(2, 5), Bid(3, 5), Move.PASS, Call.LIAR)
    assert saves.summary(game)["bluffs"] == [0, 1]


def test_the_count_of_faces_is_of_the_dice_as_dealt():
    game = played(Rules.preset("track", lives=1), Reroll(Bid(15, 5), (5, 5, 1)), Call.LIAR)
    assert sorted(game.reveals[0].hands[0]) != sorted(HANDS[0])
    assert saves.summary(game)["your_faces"] == [1, 1, 1, 0, 2, 0]
