"""The plain bots make the moves of the later rules, and have a reason to."""

import random
from functools import cache

import pytest

from engine.tables import table
from liars_dice import Bid, Call, Move, Reroll, Rules, bots, chance
from liars_dice.arena.games import BotFault, next_move, play_game
from liars_dice.engine.game import positions

PLAIN = [name for name, kind in bots.KINDS.items() if not kind.needs_numpy]
FULL = (2, 2, 3, 3, 4)


def choices(name, game, times=20):
    view = game.view(game.turn)
    return {bots.named(name).choose(view, random.Random(n)) for n in range(times)}


@cache
def moves(name, preset):
    games = [play_game(Rules.preset(preset), [bots.named(name)] * 4, str(n)) for n in range(10)]
    return [
        (position.view(seat), action)
        for game in games
        for position, (seat, action) in zip(positions(game), game.moves, strict=False)
    ]


@pytest.mark.parametrize("name", PLAIN)
def test_each_bot_makes_each_move(name):
    assert set(Move) - {Move.OBLIGE_CLOSED} <= {action for _, action in moves(name, "cacho")}
    # A plain bid needs the dice to back it, and the bluffer bids what it lacks.
    declared = any(isinstance(action, Bid) and action.plain for _, action in moves(name, "bar"))
    assert declared == (name != "bluffer")
    rerolls = [(view, a) for view, a in moves(name, "track") if isinstance(a, Reroll)]
    assert rerolls
    assert all(chance(view, reroll) > chance(view, reroll.bid) for view, reroll in rerolls)


@pytest.mark.parametrize("name", PLAIN)
def test_a_full_house_is_passed_unless_the_bid_is_hopeless(name):
    hands = [FULL, (2, 2, 5, 5, 5), FULL]
    assert choices(name, table("cacho", hands, Bid(4, 6))) == {Move.PASS}
    assert choices(name, table("cacho", hands, Bid(12, 6))) == {Call.LIAR}


def test_only_some_characters_bluff_a_pass():
    cornered = table("cacho", [FULL] * 3, Bid(4, 6), calza="off")
    assert Move.PASS in choices("bluffer", cornered)
    assert Move.PASS not in choices("honest", cornered)


@pytest.mark.parametrize("name", PLAIN)
def test_a_pass_is_doubted_when_no_raise_will_do(name):
    assert choices(name, table("cacho", [FULL] * 3, Bid(12, 6), Move.PASS)) == {Call.LIAR}
    assert Call.LIAR not in choices(name, table("cacho", [FULL] * 3, Bid(1, 2), Move.PASS))


def test_the_opener_bids_into_the_shorter_neighbour():
    assert choices("steady", table("cacho", [FULL, FULL, (2, 2)])) == {Move.REVERSE}
    assert Move.REVERSE not in choices("steady", table("cacho", [FULL, (2, 2), FULL]))


@pytest.mark.parametrize(
    ("next_hand", "move"), [(FULL, Move.OBLIGE_OPEN), ((3,), Move.OBLIGE_CLOSED)]
)
def test_it_obliges_so_as_to_see_the_most(next_hand, move):
    game = table("cacho", [(2, 2), next_hand, FULL], Bid(8, 6), Call.LIAR)
    assert choices("steady", game) == {move}


@pytest.mark.parametrize("name", bots.names())
def test_dice_on_show_are_counted(name):
    game = table("track", [(6, 6, 6, 6, 2), (6, 3, 4)], Reroll(Bid(3, 6), (6, 6, 6, 6)))
    assert Call.LIAR not in choices(name, game)
    game = table("track", [(2, 2, 2, 2, 6), (2,)], Reroll(Bid(2, 6), (2, 2, 2, 2)))
    # The card raises where its raise has much to spare, and here three twos is certain.
    assert choices(name, game) == {Bid(3, 2) if name == "counter" else Call.LIAR}


@pytest.mark.parametrize("name", bots.names())
def test_a_bot_interrupts_a_bid_that_it_knows_is_false(name):
    seated = [bots.named(name)] * 3
    hands = [(2,), (3,), FULL]
    assert next_move(table("classic", hands, Bid(3, 6), interrupts="any"), seated) == (2, Call.LIAR)
    assert next_move(table("classic", hands, Bid(2, 2), interrupts="any"), seated)[0] == 1


def test_calza_out_of_turn_needs_something_to_win():
    def move(**house):
        game = table("ld1", [(2,), (3,), (1, 1, 4)], Bid(2, 1), interrupts="calza", **house)
        return next_move(game, [bots.named("bold")] * 3)

    assert move() == (2, Call.CALZA)
    assert move(dice=3)[0] == 1


class OnlyChooses:
    def choose(self, view, rng):
        return view.legal_actions()[-1]


class Eager(OnlyChooses):
    def interrupt(self, view, rng):
        return Call.LIAR


def test_bots_are_asked_in_the_order_of_play_and_one_with_only_choose_is_not():
    game = table("cacho", [FULL] * 5, Move.REVERSE, Bid(1, 2), interrupts="any")
    assert next_move(game, [Eager()] * 3 + [OnlyChooses()] * 2) == (2, Call.LIAR)
    assert next_move(game, [OnlyChooses()] * 5)[0] == 4


def test_an_illegal_interruption_is_the_fault_of_that_seat():
    with pytest.raises(BotFault, match=r"seat 2 .*only calza"):
        seated = [OnlyChooses(), OnlyChooses(), Eager()]
        play_game(Rules(calza="on", interrupts="calza"), seated, "x", opener=0)
