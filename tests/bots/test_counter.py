"""The count against brute force, and the bot against its card."""

import itertools
import random
from fractions import Fraction

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.app.coach.sums import dice_number
from liars_dice.arena.games import next_move
from liars_dice.bots.counting import count
from liars_dice.engine.bids import bid_of
from liars_dice.engine.rules import PRESETS
from stand_in import position

COUNTER = bots.named("counter")


@pytest.mark.parametrize("preset", PRESETS)
def test_each_number_of_a_sum(preset):
    game, table = Game.start(Rules.preset(preset), players=3, seed=preset), [bots.named("bold")] * 3
    means, jumped = {}, {}
    while game.turn is not None:
        view, current = game.view(game.turn), game.this_round
        for bid in (Bid(1, 1), Bid(1, 4), *[view.standing] * bool(view.bids)):
            found, expected = count(view, bid), 0
            for seat, dice in enumerate(view.dice):
                key = dice - len(view.sees(seat)), bid.face == 1, current.wild_for(bid)
                if key not in means:
                    hands = [*itertools.product(range(1, 7), repeat=key[0])]
                    means[key] = Fraction(sum(current.worth(h, bid) for h in hands), len(hands))
                expected += means[key]
            # With bonuses, a cup's mean is rounded to something that a person can add up.
            slack = Fraction(1, 5) if game.rules.bonuses else 0
            assert abs(Fraction(found.share, 6) - expected) <= slack
            assert found.held == sum(current.worth(view.sees(seat), bid) for seat in range(3))
            for seat, sixths in found.heard.items():
                said = dict(view.bids)[seat]
                assert seat != view.seat and said.face in (1, bid.face)
                jump = said.face == bid.face and jumped[seat]
                assert (seat in found.jumped) == jump
                assert sixths == 3 + 3 * jump + 3 * (said.face == bid.face and view.dice[seat] > 3)
        seat, move = next_move(game, table)
        if made := bid_of(move):
            lower = Bid(made.quantity - 1, made.face, made.plain)
            jumped[seat] = bool(view.bids) and lower in view.legal_actions()
        game = game.play(move, seat)


def test_sixths_are_written_as_a_person_would():
    assert [*map(dice_number, (0, 2, 9, 23, 42, -3, -6))] == "0 ⅓ 1½ 3⅚ 7 −½ −1".split()  # noqa: SIM905


SIX_HIDDEN = [(2, 3, 4), (2, 3, 4)]


@pytest.mark.parametrize(
    ("hands", "bids", "move"),
    [
        # Fives count 3 + 2, but a raise is the lowest on its face.
        ([(5, 5, 1), *SIX_HIDDEN], [Bid(1, 2), Bid(1, 3)], Bid(1, 5)),
        # The card's own example: sixes count 1 + 3 + 2, and fives 2 + 3.
        ([(5, 5, 6), (2,) * 5, (2,) * 4], [Bid(4, 6), Bid(5, 6)], Bid(6, 6)),
        # Rivals with three dice add only a half each, so sixes tie with the fives.
        ([(5, 5, 6), *SIX_HIDDEN], [Bid(2, 6), Bid(3, 6)], Bid(4, 5)),
        # A jump adds a half more, which breaks that tie.
        ([(5, 5, 6), *SIX_HIDDEN], [Bid(1, 6), Bid(3, 6)], Bid(4, 6)),
        # Five sixes is 2 short of 3, and three aces is 2 short of 1.
        ([(2, 3, 4), *SIX_HIDDEN], [Bid(1, 2), Bid(5, 6)], Call.LIAR),
        # Five sixes is on the count, and three aces too. Six sixes would be 1 short.
        ([(1, 1, 4), *SIX_HIDDEN], [Bid(1, 2), Bid(5, 6)], Bid(3, 1)),
        # Three sixes is ½ short, and four twos 1 short. Against one rival, that is no call.
        ([(2, 2, 6), (4, 4, 4)], [Bid(3, 6)], Bid(4, 2)),
        # With the same sum and two rivals, it is.
        ([(2, 2, 6), (4,), (4, 4)], [Bid(3, 5), Bid(3, 6)], Call.LIAR),
        # One five has ⅙ to spare and one six is ⅓ short, which with three dice is a call.
        ([(2,), (4, 4)], [Bid(1, 5)], Call.LIAR),
        # With a fourth die on the table, the same sum is a raise.
        ([(2, 3), (4, 4)], [Bid(1, 5)], Bid(2, 2)),
    ],
)
def test_it_does_what_the_card_says(hands, bids, move):
    assert COUNTER.choose(position(hands, *bids, opener=1).view(0), random.Random(0)) == move


def test_half_of_its_openings_are_on_a_face_that_it_lacks():
    view = position([(5, 5, 1), *SIX_HIDDEN]).view(0)
    openings = [COUNTER.choose(view, random.Random(seed)) for seed in range(400)]
    assert 170 < openings.count(Bid(3, 5)) < 230
    assert {*openings} == {Bid(3, 5), Bid(3, 2), Bid(3, 3), Bid(3, 4), Bid(3, 6)}


def test_only_a_rivals_latest_bid_is_heard():
    bids = Bid(1, 4), Bid(1, 5), Bid(1, 6)
    view = position([(2,) * 5, (3,) * 5], *bids, opener=1).view(0)
    assert (count(view, Bid(1, 4)).heard, count(view, Bid(1, 6)).heard) == ({}, {1: 6})
