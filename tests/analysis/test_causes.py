"""Each cause from a set position. The figures are worked by hand, in the comments."""

import random
from dataclasses import replace
from typing import get_args

import pytest

from liars_dice import Bid, Call, Move, Reroll, Rules
from liars_dice.analysis.hint import hint
from liars_dice.analysis.results import Cause
from liars_dice.analysis.review import costliest_habit, judge, review
from liars_dice.app.coach import advice
from liars_dice.app.ui.names import company
from liars_dice.engine.setup import Occupant
from stand_in import StandIn, position

# Ann is to play, with one four. Four dice are hidden, and each matches one time in three:
# at least one 65/81 = 80%, two 33/81 = 41%, three 9/81 = 11%. Of two dice: one 56%, both 11%.
HANDS = [(4, 2), (5, 5), (3, 6)]
FACING = position(HANDS, Bid(2, 4), Bid(3, 4), opener=1)
OPENING = position([(4, 4, 2), (5, 5), (3, 6)])
CALZA = position(HANDS, Bid(2, 4), Bid(3, 4), opener=1, rules=Rules(calza="on"))
OUT_OF_TURN = position(HANDS, Bid(3, 4), opener=1, rules=Rules(interrupts="any"))
REROLLS = position(HANDS, Bid(2, 4), Bid(3, 4), opener=1, rules=Rules(reroll=True))
FULL = [(2, 2, 3, 3, 3), (1, 2, 3, 4, 4), (5, 5, 5, 6, 2)]
CACHO = Rules.preset("cacho")


def after_bluffs():
    """Cy was seen to bid three faces that she lacked, and one that she held."""
    bids = [Bid(1, 2), Bid(1, 3), Bid(1, 4), Bid(1, 5), Bid(1, 6), Bid(2, 2), Bid(2, 3)]
    earlier = position([(4, 2), (5, 5), (6, 6)], *bids, Bid(2, 4), Bid(2, 5), Bid(2, 6), opener=2)
    return replace(FACING, table=FACING.table._replace(reveals=earlier.play(Call.LIAR).reveals))


# The position, the move, the better one, what is known of the cups, and all that is said.
CASES = {
    # With one four from Bo, one more is needed from Cy's two dice.
    "called-backed": (
        *(FACING, Call.LIAR, Bid(4, 4), {(1, 4): 1}),
        "The call was on three fours, which Bo had backed. The basic odds said 41%, but it was "
        "true about 56 times in 100.",
        "Bid four fours: it is true only about 11 times in 100, but it might go unchallenged.",
    ),
    "called-early": (
        *(FACING, Call.LIAR, Bid(3, 5), {(1, 5): 2}),
        "The call came too soon: the bid of three fours by Cy was true about 41 times in 100.",
        "Bid three fives: it is true about 56 times in 100. Bids by Bo moved that from the basic "
        "11%.",
    ),
    "believed-bluffer": (
        *(after_bluffs(), Bid(4, 4), Call.LIAR, {(2, 4): 0}),
        "The raise took three fours on trust, though 3 of 4 earlier bids by Cy were on a face not "
        "held. The raise to four fours was true less than 1 time in 100.",
        "Call Liar: that bid is true about 11 times in 100. Bids by Cy moved that from the basic "
        "41%.",
    ),
    "missed-call": (
        *(FACING, Bid(4, 4), Call.LIAR, {}),
        "The raise to four fours was true about 11 times in 100, and it let Cy off with three "
        "fours.",
        "Call Liar: that bid is true about 41 times in 100.",
    ),
    "ignored-bids": (
        *(FACING, Bid(3, 5), Bid(4, 4), {(1, 4): 2, (2, 4): 2, (1, 5): 1}),
        "The basic odds gave three fives 11%, but bids by Bo and Cy pointed to another face. It "
        "was true about 11 times in 100.",
        "Bid four fours: it is true more than 99 times in 100. Bids by Bo and Cy moved that from "
        "the basic 11%.",
    ),
    "overbid": (
        *(OPENING, Bid(5, 4), Bid(3, 4), {}),
        "The bid of five fours was riskier than it had to be: it was true about 11 times in 100, "
        "with Bo to play.",
        "Bid three fours: it is true about 80 times in 100.",
    ),
    "opened-low": (
        *(OPENING, Bid(1, 5), Bid(3, 4), {}),
        "Among 7 dice, an opening of one five is low enough to come back round, with little room "
        "left. It was true about 80 times in 100, and put no pressure on Bo.",
        "Bid three fours: it is true about 80 times in 100.",
    ),
    "gave-away": (
        *(OPENING, Bid(3, 4), Bid(2, 6), {}),
        "The bid of three fours was true about 80 times in 100, but it showed Bo the face that the "
        "hand had most of, with two held.",
        "Bid two sixes: a bluff, true about 41 times in 100, that hides the hand.",
    ),
    "easy-answer": (
        *(OPENING, Bid(2, 3), Bid(2, 6), {}),
        "The bid of two threes was true about 41 times in 100, but it left Bo an easy answer.",
        "Bid two sixes: a bluff, true about 41 times in 100, that hides the hand.",
    ),
    # Exactly two of four: 24/81.
    "rash-calza": (
        *(CALZA, Call.CALZA, Call.LIAR, {}),
        "Calza needed the bid of three fours to be exact, as it was about 30 times in 100.",
        "Call Liar: that bid is true about 41 times in 100.",
    ),
    "out-of-turn": (
        *(OUT_OF_TURN, Call.LIAR, None, {}),
        "The call was out of turn, when waiting risked nothing. The bid of three fours by Bo was "
        "true about 41 times in 100.",
        "Let the bid go by.",
    ),
    # Three of five dice, with the one thrown again: 51/243.
    "house-move": (
        *(REROLLS, Bid(4, 4), Reroll(Bid(4, 4), [4]), {}),
        "The bid of four fours was true about 11 times in 100, and the house rules offered better.",
        "Bid four fours, show 4 and re-roll: it comes true about 21 times in 100.",
    ),
}


def test_every_cause_has_a_case_and_a_name():
    assert tuple(CASES) == get_args(Cause) == tuple(advice.HABITS)


@pytest.mark.parametrize("cause", CASES)
def test_a_cause_and_each_figure_of_its_sentence(cause):
    game, played, better, holds, fault, advised = CASES[cause]
    view, players = game.view(0), company(game.seats, False)
    values = {played: -0.4} | ({better: 0.0} if better else {})
    stand_in = StandIn(values, holds=holds, policy=None if better else {})
    judged = judge(view, played, stand_in)
    assert (judged["cause"], judged["grade"]) == (cause, "mistake")
    assert judged["cost"] == pytest.approx(0.4 * 0.2)
    assert advice.why(players, view, judged) == f"{fault} The expert’s advice: “{advised}”"
    if better:
        told = hint(view, random.Random(0), stand_in)
        assert advice.advice(players, view, told["claim"]) == advised


def test_an_unlikely_raise_is_set_beside_the_call_when_that_is_worse():
    stand_in = StandIn({Bid(4, 4): 0}, holds={(1, 4): 2, (2, 4): 0, (1, 5): 1})
    assert hint(FACING.view(0), random.Random(0), stand_in)["claim"]["doubt"] == 0
    stand_in.values = {Bid(3, 5): 0}
    told = hint(FACING.view(0), random.Random(0), stand_in)
    assert advice.advice(company(FACING.seats), FACING.view(0), told["claim"]) == (
        "Bid three fives: it is true about 11 times in 100, and a call wins only ≈0%."
    )


PALIFICO = position([(2, 3), (4, 5, 6), (2, 2)], Bid(7, 6), Call.LIAR, rules=CACHO)


@pytest.mark.parametrize(
    ("game", "move", "advised", "fault"),
    [
        (
            position(FULL, Bid(2, 5), opener=2, rules=CACHO),
            Move.PASS,
            "Pass: the hand backs it, so a call on it would fail.",
            "The pass left Bo a good answer, with two fives standing.",
        ),
        (
            position([FULL[1], *FULL[1:]], Bid(2, 5), opener=2, rules=CACHO),
            Move.PASS,
            "Pass, as a bluff: it hands two fives on to Bo.",
            "The pass left Bo a good answer, with two fives standing.",
        ),
        (
            position(FULL, Bid(2, 5), Move.PASS, opener=1, rules=CACHO),
            Call.LIAR,
            "Call Liar on the pass by Cy: that is a better chance than any raise.",
            "The pass by Cy was too likely to be true to call.",
        ),
        (
            position(FULL, rules=CACHO),
            Move.REVERSE,
            "Reverse the order of play, so that Cy must answer the bid.",
            "Reversing put Cy next to play, when Bo was the better mark.",
        ),
        (
            PALIFICO,
            Move.OBLIGE_OPEN,
            "Choose an open round, and see the 5 dice in the other cups.",
            "An open round showed the rivals more than it was worth.",
        ),
        (
            # Three plain fours among four dice, at one in six: 21/1296.
            position(HANDS, Bid(3, 4), opener=2, rules=Rules(aces="high", plain_ones="declared")),
            Bid(4, 4, plain=True),
            "Bid four fours plain: it is true only about 2 times in 100, "
            "but it might go unchallenged.",
            "The bid of four fours plain was riskier than it had to be: it was true about 2 times "
            "in 100, with Bo to play.",
        ),
    ],
)
def test_house_moves_are_worded_as_advice_and_as_faults(game, move, advised, fault):
    view, players = game.view(0), company(game.seats, False)
    other = next(action for action in view.legal_actions() if action != move)
    told = hint(view, random.Random(0), StandIn({move: 0, other: -1}))
    assert advice.advice(players, view, told["claim"]) == advised
    assert advice.fault(players, view, judge(view, move, StandIn({move: -1, other: 0}))) == fault


@pytest.mark.parametrize(
    ("shown", "sound", "grade", "cost"),
    [
        (0.05, 0.05, "best", 0),
        (-0.09, -0.09, "fine", 0),
        (-0.2, -0.25, "inaccuracy", 0.04),
        (-0.9, -0.35, "mistake", 0.07),
        (-0.9, -0.05, "fine", 0),
        (-0.05, -0.9, "fine", 0),
    ],
)
def test_an_error_must_be_poor_against_habits_and_sound_play_alike(shown, sound, grade, cost):
    # One noisy value, above the expert's own move, must not raise the cost.
    others = {Call.LIAR: 0.0, Bid(3, 5): 0.04}
    values, soundly = ({Bid(4, 4): value} | others for value in (shown, sound))
    judged = judge(FACING.view(0), Bid(4, 4), StandIn(values, sound=soundly, policy={Call.LIAR: 1}))
    assert (judged["grade"], judged["cost"]) == (grade, pytest.approx(cost))
    assert (judged["cause"] is None) == (cost == 0)


def test_a_move_that_the_expert_mixes_in_costs_nothing_whatever_its_value():
    policy = {Call.LIAR: 0.97, Bid(4, 4): 0.03}
    judged = judge(FACING.view(0), Bid(4, 4), StandIn({Call.LIAR: 0, Bid(4, 4): -1}, policy=policy))
    assert (judged["grade"], judged["cost"]) == ("fine", 0)
    assert [(m["action"], m["share"]) for m in judged["good"]] == [("liar", 0.97), ([4, 4], 0.03)]


def test_the_reading_gives_each_rival_before_and_after():
    judged = judge(FACING.view(0), Call.LIAR, StandIn({Call.LIAR: 0}, holds={(1, 4): 2}))
    plain = pytest.approx([4 / 9, 4 / 9, 1 / 9])
    assert judged["reading"] == {
        "bid": [3, 4],
        "seats": [
            {"seat": 1, "before": plain, "after": [0, 0, 1]},
            {"seat": 2, "before": plain, "after": plain},
        ],
    }


def test_the_costliest_habit_is_by_total_and_not_by_count_or_worst_move():
    costs = [("overbid", 0.01)] * 3 + [("missed-call", 0.04)] * 2 + [("gave-away", 0.07), (None, 0)]
    habit = costliest_habit([{"cause": cause, "cost": cost} for cause, cost in costs])
    assert habit == {"cause": "missed-call", "errors": 2, "cost": 0.08}


def luck(game, seat):
    anything = StandIn({action: 0.0 for _, action in game.moves})
    return list(review(game, seat, anything))[-1]["summary"]["luck"]


def test_the_luck_of_a_call_on_a_pass():
    """Bo's pass is false. He knew it; Cy, who called, could expect that three times in ten."""
    game = position(FULL, Bid(2, 5), Move.PASS, Call.LIAR, rules=CACHO)
    game = replace(game, setup=replace(game.setup, seats=(Occupant("", "person"),) * 3))
    assert luck(game, 1) == 0
    assert luck(game, 2) == pytest.approx(0.7 * (5 / 14 - 4 / 14))


def test_the_luck_of_a_call_out_of_turn_falls_on_the_caller():
    game = OUT_OF_TURN.play(Call.LIAR, 0)
    assert luck(game, 0) == pytest.approx(33 / 81 * (2 / 5 - 1 / 5))
    assert luck(game, 2) == pytest.approx(0)
