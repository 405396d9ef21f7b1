"""Lives, aces that rank high, bids declared plain, the least opening, and hand bonuses."""

import copy
import pickle

import pytest

from engine.tables import check_bids, refused, table
from liars_dice import Bid, Call, Rules
from liars_dice.engine.standings import places

FOUR = [(2, 2, 3, 3, 4)] * 4


def test_a_plain_bid_is_a_pair_and_not_its_wild_twin():
    plain = Bid(4, 5, plain=True)
    quantity, face = plain
    assert (quantity, face, plain.plain, Bid(4, 5).plain) == (4, 5, True, False)
    assert plain != Bid(4, 5) != plain and len({plain, Bid(4, 5), Bid(4, 5, True)}) == 2
    assert eval(repr(plain)) == pickle.loads(pickle.dumps(plain)) == copy.deepcopy(plain) == plain
    assert Bid(4, 1, plain=True) == Bid(4, 1) == (4, 1)


def test_the_least_opening():
    check_bids(table("bar", FOUR), [Bid(4, 1), Bid(5, 2), Bid(5, 2, True)], [Bid(4, 6), Bid(3, 1)])
    check_bids(table("bar", [(2,), (3,), (4,)]), [Bid(3, 1), Bid(3, 2)], [Bid(2, 6), Bid(2, 1)])


def test_the_least_opening_falls_as_players_leave():
    game = table("bar", FOUR, Bid(20, 6), Call.LIAR, lives=1)
    check_bids(game, [Bid(3, 1), Bid(4, 2)], [Bid(3, 6)])


@pytest.mark.parametrize(
    ("standing", "legal", "illegal"),
    [
        (Bid(5, 6), [Bid(5, 1), Bid(6, 2, True), Bid(6, 2)], [Bid(5, 6, True), Bid(4, 1)]),
        (
            Bid(5, 3, True),
            [Bid(5, 4, True), Bid(10, 2), Bid(10, 3), Bid(5, 1)],
            [Bid(9, 6), Bid(6, 3)],
        ),
        (Bid(5, 1), [Bid(6, 1), Bid(6, 2, True), Bid(10, 2)], [Bid(9, 6), Bid(5, 6, True)]),
    ],
)
def test_raises(standing, legal, illegal):
    check_bids(table("bar", FOUR, standing), legal, illegal)


@pytest.mark.parametrize(
    ("hand", "bid", "count"),
    [
        ((1, 1, 4, 4, 4), Bid(3, 4), 6),
        ((1, 1, 4, 4, 4), Bid(3, 4, True), 3),
        ((1, 1, 4, 4, 4), Bid(3, 1), 2),
        ((4, 4, 4, 4, 4), Bid(3, 4, True), 7),
        ((1, 1, 1, 1, 1), Bid(3, 4), 6),
        ((1, 1, 1, 1, 1), Bid(3, 1), 7),
        ((4, 4, 4, 4), Bid(3, 4), 4),
        ((1, 2, 3, 4), Bid(3, 4), 2),
        ((1, 2, 3, 4, 5, 5), Bid(3, 4), 2),
        ((2, 4, 4, 4, 4, 4), Bid(3, 4), 5),
    ],
)
def test_bonuses_beside_five_different_faces(hand, bid, count):
    assert table("bar", [hand, (1, 2, 3, 4, 6)], bid, Call.LIAR, dice=6).reveals[0].count == count


def test_only_the_challenged_bids_mark_decides_the_count():
    game = table("bar", [(1, 1, 4), (1, 2, 2)], Bid(2, 1), Bid(4, 4), Call.LIAR)
    assert (game.reveals[0].count, game.reveals[0].wild) == (4, True)


def test_once_bid_ones_stay_plain_and_high_until_the_next_round():
    house = {"aces": "high", "plain_ones": "once-bid"}
    game = table("classic", [(1, 1, 4), (1, 2, 2)], Bid(1, 4), **house)
    assert game.view(0).wild and not game.play(Bid(1, 1)).view(0).wild
    game = game.play(Bid(1, 1))
    check_bids(game, [Bid(2, 2), Bid(2, 1)], [Bid(1, 6), Bid(2, 4, True)])
    game = game.play(Bid(2, 4)).play(Call.LIAR)
    assert (game.reveals[0].count, game.reveals[0].wild, game.view(0).wild) == (1, False, True)


def test_lives_are_lost_in_place_of_dice_and_the_last_takes_the_dice_with_it():
    game = table("bar", FOUR[:3], Bid(15, 6), Call.LIAR, lives=2)
    assert (game.view(1).lives, game.dice, game.reveals[0].changes) == (
        (1, 2, 2),
        (5,) * 3,
        (-1, 0, 0),
    )
    game = game.play(Bid(15, 1)).play(Call.LIAR)
    assert (game.lives, game.dice, game.turn, places(game)) == ((0, 2, 2), (0, 5, 5), 1, [3, 1, 1])


def test_the_difference_and_calza_are_paid_in_lives():
    house = {"lives": 7, "calza": "on"}
    assert table("ld2", [(2, 2), (3, 3)], Bid(4, 6), Call.LIAR, **house).lives == (3, 7)
    game = table("ld2", [(2, 2), (3, 3)], Bid(2, 2), Call.CALZA, **house)
    assert game.lives == (7, 7)
    game = table("ld2", [(2, 2), (3, 3)], Bid(1, 6), Call.LIAR, **house)
    count = sum(die == 1 for hand in game.hands for die in hand)
    face = 1 if count else game.hands[0][0]
    count = count or sum(hand.count(face) for hand in game.hands)
    assert (game.lives, game.play(Bid(count, face)).play(Call.CALZA).lives) == ((6, 7), (7, 7))


def test_a_plain_bid_needs_the_rule():
    refused(table("classic", FOUR), Bid(4, 5, True), "cannot be marked plain")


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ({"lives": 10}, "lives cannot be 10"),
        ({"palifico": 1}, "Lives cannot go with palifico"),
        ({"aces": "halve"}, "rank above sixes"),
        ({"raises": "face-first"}, "go round for ever"),
        ({"reroll": True}, "hand bonuses"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused(house, words):
    with pytest.raises(ValueError, match=words):
        Rules.preset("bar", **house)
