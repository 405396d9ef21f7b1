"""A free opening on aces, calza from half, a choice of direction, passing, and obliging."""

import pytest

from engine.tables import check_bids, refused, table
from liars_dice import Bid, Call, Move

FULL = (2, 2, 3, 3, 4)


def test_an_opening_on_aces_binds_the_next_player_only_to_more_aces():
    game = table("cacho", [FULL] * 4, Bid(2, 1))
    check_bids(game, [Bid(1, 2), Bid(3, 1)], [Bid(1, 1), Bid(2, 1)])
    check_bids(game.play(Bid(3, 1)), [Bid(7, 2)], [Bid(1, 2), Bid(6, 6)])


def test_calza_lasts_until_under_half_the_dice_are_left():
    assert Call.CALZA in table("cacho", [FULL, (2, 2), (3, 3), (4,)], Bid(2, 2)).legal_actions()
    refused(table("cacho", [FULL, (2, 2), (3,), (4,)], Bid(2, 2)), Call.CALZA, "half or more")


def test_the_opener_may_reverse_for_one_round():
    game = table("cacho", [(2,), FULL, FULL, FULL], Move.REVERSE)
    refused(game, Move.REVERSE, "once")
    game = game.play(Bid(1, 2)).play(Bid(2, 2)).play(Bid(3, 2)).play(Bid(4, 2))
    assert [seat for seat, _ in game.bids] == [0, 3, 2, 1]
    refused(table("cacho", [FULL] * 3, Bid(1, 2)), Move.REVERSE, "before the opening")
    refused(table("classic", [FULL] * 3), Move.REVERSE, "always goes clockwise")
    # Seat 0 is out, so the next seat clockwise opens, and play is clockwise again.
    game = game.play(Bid(16, 6)).play(Call.LIAR)
    assert (game.turn, game.play(Bid(1, 2)).turn) == (1, 2)


@pytest.mark.parametrize(
    ("hand", "loser"),
    [
        ((2, 2, 5, 5, 1), 1),
        ((2, 2, 5, 5, 5), 2),
        ((1, 2, 3, 5, 6), 2),
        ((1, 1, 1, 1, 1), 2),
        ((4, 4, 4, 4, 1), 1),
    ],
)
def test_a_doubted_pass(hand, loser):
    game = table("cacho", [FULL, hand, FULL], Bid(15, 6), Move.PASS, Call.LIAR, loss="difference")
    [reveal] = game.reveals
    assert (reveal.bidder, reveal.passer, reveal.caller_was_right) == (0, 1, loser == 1)
    assert (reveal.changes, game.turn) == (tuple(-(seat == loser) for seat in range(3)), loser)


def test_after_a_pass_the_same_bid_stands():
    game = table("cacho", [FULL] * 3, Bid(3, 4), Move.PASS)
    check_bids(game, [Bid(3, 5)], [Bid(3, 4)])
    refused(game, Call.CALZA, "After a pass")
    refused(game, Move.PASS, "one pass")
    game = game.play(Bid(3, 5))
    refused(game, Move.PASS, "one pass")
    assert game.play(Call.CALZA).reveals[0].passer is None


def test_who_may_not_pass():
    refused(table("cacho", [FULL] * 3), Move.PASS, "no bid")
    refused(table("cacho", [FULL] * 2, Bid(1, 2)), Move.PASS, "two players")
    refused(table("cacho", [FULL, FULL[:4], FULL], Bid(1, 2)), Move.PASS, "five dice")
    refused(table("cacho", [FULL, (*FULL, 2), FULL], Bid(1, 2), dice=6), Move.PASS, "five dice")
    refused(table("classic", [FULL] * 3, Bid(1, 2)), Move.PASS, "no passing")
    refused(fallen().play(Move.OBLIGE_OPEN).play(Bid(1, 2)), Move.PASS, "palifico")


def fallen():
    """Seat 0 has just dropped to one die, and seat 2 had one already."""
    return table("cacho", [(2, 2), FULL, (3,)], Bid(8, 6), Call.LIAR)


def test_nobody_sees_a_die_until_the_opener_has_chosen():
    game = fallen()
    assert game.legal_actions() == (Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)
    assert [game.view(seat).seen for seat in range(3)] == [()] * 3
    refused(game, Bid(1, 2), "must first choose")
    refused(game, Move.REVERSE, "must first choose")
    refused(game.play(Move.OBLIGE_OPEN), Move.OBLIGE_CLOSED, "no choice")


def test_closed_only_those_with_one_die_see_it():
    game = fallen().play(Move.OBLIGE_CLOSED)
    assert game.turn == 0
    assert [game.view(seat).seen for seat in range(3)] == [game.hands[0], (), game.hands[2]]


def test_open_everyone_sees_all_dice_but_their_own():
    game = fallen().play(Move.OBLIGE_OPEN)
    view = game.view(1)
    assert (view.hand, view.shown, view.unseen) == ((), (game.hands[0], (), game.hands[2]), 5)
    assert game.play(Bid(7, 6)).play(Call.LIAR).view(1).hand


def test_an_opening_on_aces_is_not_free_in_palifico():
    game = fallen().play(Move.OBLIGE_CLOSED).play(Move.REVERSE).play(Bid(2, 1))
    check_bids(game, [Bid(2, 2)], [Bid(1, 2)])
