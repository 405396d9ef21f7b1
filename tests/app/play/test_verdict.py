import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.play.verdict import challenge, verdict
from liars_dice.app.ui.names import company

SEATS = (("", "person"), ("", "steady"), ("", "steady"))
FOUND = "There are two fives, counting one wild ace, so the "


def played(rules, opener, bid, call):
    game = Game.start(rules, hands=[(5, 1), (2, 3), (4,)], opener=opener, seats=SEATS)
    return game.play(Bid(*bid)).play(call)


@pytest.mark.parametrize(
    ("preset", "opener", "bid", "call", "ending"),
    [
        ("ld2", 0, (4, 5), Call.LIAR, "bid falls short. You lose two dice and are out. Rusty opens the next round."),
        ("ld2", 0, (2, 5), Call.LIAR, "bid is exactly right. Rusty and Morwen each lose a die. Morwen is out. You open the next round."),
        ("ld2", 1, (2, 5), Call.LIAR, "bid is exactly right. You and Morwen each lose a die. Morwen is out. Rusty opens the next round."),
        ("ld2", 0, (1, 5), Call.LIAR, "bid holds. Rusty loses a die. You open the next round."),
        ("ld1", 0, (2, 5), Call.CALZA, "calza is right. Rusty wins a die back. Rusty opens the next round."),
        ("ld1", 0, (1, 5), Call.CALZA, "calza is wrong. Rusty loses a die. Rusty opens a palifico round."),
        ("classic", 1, (3, 5), Call.LIAR, "bid falls short. Rusty loses a die and opens the next round."),
        ("classic", 1, (1, 5), Call.LIAR, "bid holds. Morwen loses a die and is out. You open the next round."),
    ],
)  # fmt: skip
def test_the_verdict_says_who_lost_and_why(preset, opener, bid, call, ending):
    game = played(Rules.preset(preset), opener, bid, call)
    assert verdict(company(game.seats), game) == FOUND + ending


def test_a_right_calza_with_a_full_hand_and_a_bid_on_aces():
    game = played(Rules.preset("ld1", dice=2), 2, (1, 1), Call.CALZA)
    assert verdict(company(game.seats), game) == (
        "There is one ace, so the calza is right. You have no die to win back. You open the next "
        "round."
    )


@pytest.mark.parametrize(
    ("opener", "call", "words"),
    [
        (0, Call.LIAR, "Rusty calls Liar on your two fives."),
        (1, Call.CALZA, "Morwen calls Calza on Rusty’s two fives."),
        (2, Call.LIAR, "You call Liar on Morwen’s two fives."),
    ],
)
def test_the_challenge_names_both_sides(opener, call, words):
    game = played(Rules.preset("ld1"), opener, (2, 5), call)
    assert challenge(company(game.seats), game.reveals[-1]) == words
