import pytest

from liars_dice import Bid, Call, Game, IllegalAction, Rules
from liars_dice.engine.raises import Terms, legal_bids

WORKED = [
    ("classic", (5, 3), [(5, 4), (6, 2), (3, 1)], [(5, 2), (2, 1)]),
    ("ld3", (5, 3), [(5, 4), (6, 2), (3, 1)], [(5, 2), (2, 1)]),
    ("classic", (5, 6), [(3, 1)], [(2, 1)]),
    ("classic", (3, 1), [(4, 1), (7, 2)], [(6, 6)]),
    ("ld1", (5, 3), [(5, 4), (6, 3)], [(6, 2), (6, 4)]),
    ("ld1", (8, 4), [(4, 1)], [(3, 1)]),
    ("ld1", (4, 1), [(9, 2)], [(8, 6)]),
    ("ld2", (8, 4), [(5, 1)], [(4, 1)]),
    ("ld2", (4, 1), [(8, 2)], [(7, 6)]),
    ("saloon", (4, 6), [(5, 1)], [(2, 1)]),
    ("simple", (4, 6), [(5, 1), (5, 2)], [(2, 1), (4, 1)]),
    ("simple", (4, 1), [(4, 2), (5, 1)], [(3, 6)]),
]


def check(game, legal, illegal):
    for bid in legal:
        assert game.play(Bid(*bid)).bids[-1][1] == bid
    for bid in illegal:
        assert Bid(*bid) not in game.legal_actions()
        with pytest.raises(IllegalAction):
            game.play(Bid(*bid))


@pytest.mark.parametrize(("preset", "standing", "legal", "illegal"), WORKED)
def test_worked_cases(preset, standing, legal, illegal):
    game = Game.start(Rules.preset(preset), players=4, seed="x")
    if standing[1] == 1:
        game = game.play(Bid(1, 2))
    check(game.play(Bid(*standing)), legal, illegal)


def palifico_round(next_hand):
    """Seat 0 has just dropped to one die, and opened on two threes."""
    hands = [(2, 2), next_hand, (2, 2, 2)]
    game = Game.start(Rules.preset("ld1"), hands=hands, opener=0, seed="x")
    game = game.play(Bid(4, 6)).play(Call.LIAR)
    assert game.view(0).palifico
    return game.play(Bid(2, 3))


def test_palifico_holding_one_die():
    check(palifico_round((2,)), [(2, 4), (3, 3)], [(3, 2), (1, 1)])


def test_palifico_holding_three():
    check(palifico_round((2, 2, 2)), [(3, 3)], [(2, 4)])


def test_a_changed_face_binds_the_rest_in_palifico():
    check(palifico_round((2,)).play(Bid(2, 4)), [(3, 4)], [(3, 3), (2, 5)])


def test_face_first():
    rules = Rules.preset("saloon", raises="face-first")
    check(Game.start(rules, seed="x").play(Bid(5, 3)), [(1, 4), (6, 3)], [(9, 2), (5, 3)])


@pytest.mark.parametrize(
    ("open_aces", "held", "allowed"),
    [("one-die", 1, True), ("one-die", 2, False), ("always", 5, True), ("never", 1, False)],
)
def test_opening_on_aces(open_aces, held, allowed):
    game = Game.start(Rules(open_aces=open_aces), hands=[(2,) * held, (3,)], opener=0, seed="x")
    assert (Bid(1, 1) in game.legal_actions()) == allowed


def test_low_aces_are_wild_and_rank_lowest():
    game = Game.start(Rules.preset("simple"), hands=[(1, 5), (1,)], opener=0, seed="x")
    assert game.legal_actions() == tuple(Bid(n, face) for n in (1, 2, 3) for face in range(1, 7))
    counts = [game.play(Bid(1, face)).play(Call.LIAR).reveals[0].count for face in (1, 4, 5)]
    assert counts == [2, 2, 3]


def published_strength(n, face, dice):
    if face != 1:
        return 5 * n + n // 2 + face - 7
    return 11 * n - 6 if n <= dice // 2 else 5 * dice + n - 1


@pytest.mark.parametrize("dice", range(2, 37))
def test_the_ld2_order_is_neller_and_hnaths(dice):
    rules = Rules.preset("ld2")
    order = legal_bids(Terms(rules, True, dice, None))
    assert [published_strength(*bid, dice) for bid in order] == list(range(6 * dice))
    for place, bid in enumerate(order):
        assert legal_bids(Terms(rules, True, dice, bid)) == order[place + 1 :]


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Bid(3, 3), "must be higher"),
        (Bid(21, 3), "more dice than"),
        (Bid(5, 7), "faces 1 to 6"),
        (Bid(0, 2), "at least one"),
        (Bid(1, 1), "half"),
        (Call.CALZA, "no calza"),
        (Bid(5.0, 3), "whole quantity"),
        ("liar", "A move is"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, words):
    game = Game.start(Rules(), seed="x").play(Bid(4, 3))
    before = game.record()
    with pytest.raises(IllegalAction, match=words):
        game.play(action)
    assert game.record() == before
