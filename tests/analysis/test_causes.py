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


FOURS = "Fours count 3⅓: 1 in sight, 1⅓ for a third of the 4 hidden, and 1 for the bids."
OPENING_FOURS = "Fours count 3⅓: 2 in sight, and 1⅓ for a third of the 4 hidden."
NONE_HELD = "count 1⅓: 0 in sight, and 1⅓ for a third of the 4 hidden."
WITHIN = "A call is worse, since the last bid is within its count."
FORCED = "The count would raise, but it trusts a bid that Cy may have been forced into."
BLUFF = (
    f"Bid two sixes, as a bluff. Sixes {NONE_HELD} It may be believed, because Bo cannot see the "
    "hand. Save it for a rival who has not seen many bluffs. The safe choice is two fours."
)
# The position, the move, the better one, what is known of the cups, and all that is said.
# Bo and Cy have two dice each, so each of their bids adds a half.
CASES = {
    "called-backed": (
        *(FACING, Call.LIAR, Bid(4, 4), {(1, 4): 1}),
        f"The call did not allow for the bids by Bo. {FOURS}",
        f"Bid four fours. {FOURS} {WITHIN}",
    ),
    "called-early": (
        *(FACING, Call.LIAR, Bid(3, 5), {(1, 5): 2}),
        f"The call on Cy came too soon. {FOURS}",
        f"Bid three fives. Fives {NONE_HELD} The count prefers four fours, but it does not weigh "
        "the pressure on Bo.",
    ),
    "believed-bluffer": (
        *(after_bluffs(), Bid(4, 4), Call.LIAR, {(2, 4): 0}),
        "The raise took three fours on trust, though 3 of 4 earlier bids by Cy were on a face not "
        f"held. {FOURS}",
        f"Call Liar. {FOURS} "
        "The count would raise, but it trusts Cy, despite three earlier bluffs.",
    ),
    "missed-call": (
        *(FACING, Bid(4, 4), Call.LIAR, {}),
        f"The raise let Cy off with three fours. {FOURS}",
        f"Call Liar. {FOURS} {FORCED}",
    ),
    "ignored-bids": (
        *(FACING, Bid(3, 5), Bid(4, 4), {(1, 4): 2, (2, 4): 2, (1, 5): 1}),
        f"The bids by Bo and Cy pointed to another face. Fives {NONE_HELD}",
        f"Bid four fours. {FOURS} {WITHIN}",
    ),
    "overbid": (
        *(OPENING, Bid(5, 4), Bid(3, 4), {}),
        f"The bid was riskier than it had to be, with Bo to play. {OPENING_FOURS}",
        f"Bid three fours. {OPENING_FOURS}",
    ),
    "opened-low": (
        *(OPENING, Bid(1, 5), Bid(3, 4), {}),
        f"Among 7 dice, so low an opening comes back round with little room left. "
        f"Fives {NONE_HELD}",
        f"Bid three fours. {OPENING_FOURS}",
    ),
    "gave-away": (
        *(OPENING, Bid(3, 4), Bid(2, 6), {}),
        f"The bid showed Bo the best face in the hand. {OPENING_FOURS}",
        BLUFF,
    ),
    "easy-answer": (
        *(OPENING, Bid(2, 3), Bid(2, 6), {}),
        f"The bid left Bo an easy answer. Threes {NONE_HELD}",
        BLUFF,
    ),
    "rash-calza": (
        *(CALZA, Call.CALZA, Call.LIAR, {}),
        f"Calza needed exactly three fours. {FOURS}",
        f"Call Liar. {FOURS} {FORCED}",
    ),
    "out-of-turn": (
        *(OUT_OF_TURN, Call.LIAR, None, {}),
        "The call was out of turn, when waiting risked nothing. Fours count 2⅚: 1 in sight, 1⅓ for "
        "a third of the 4 hidden, and ½ for the bids.",
        "Let the bid go by.",
    ),
    # The die that is thrown again joins the hidden ones.
    "house-move": (
        *(REROLLS, Bid(4, 4), Reroll(Bid(4, 4), [4]), {}),
        f"The house rules offered better than this bid. {FOURS}",
        "Bid four fours, show 4 and throw the rest again. Fours count 3⅔: 1 in sight, 1⅔ for a "
        "third of the 5 hidden, and 1 for the bids.",
    ),
}


def test_every_cause_has_a_case_and_a_name():
    assert tuple(CASES) == get_args(Cause) == tuple(advice.HABITS) == tuple(advice.TIPS)


@pytest.mark.parametrize("cause", CASES)
def test_a_cause_and_each_figure_of_its_sentence(cause):
    game, played, better, holds, fault, advised = CASES[cause]
    view, players = game.view(0), company(game.seats, False)
    values = {played: -0.4} | ({better: 0.0} if better else {})
    stand_in = StandIn(values, holds=holds, policy=None if better else {})
    judged = judge(view, played, stand_in)
    assert (judged["cause"], judged["grade"]) == (cause, "mistake")
    assert judged["cost"] == pytest.approx(0.4 * 0.2)
    once = advised.replace(f" {fault.partition('. ')[2]}", "")
    said = f"{fault} The expert’s advice: “{once}” {advice.tip(view, judged)}"
    assert advice.why(players, view, judged) == said and "100" not in said and "%" not in said
    if better:
        told = hint(view, random.Random(0), stand_in)
        assert advice.advice(players, view, told["claim"]) == advised


def test_a_bluff_is_named_with_how_seldom_to_try_it_and_the_safe_choice():
    view, mostly_honest = OPENING.view(0), {Bid(2, 6): 0.25, Bid(3, 4): 0.75}
    stand_in = StandIn({Bid(2, 6): 0, Bid(3, 4): 0}, policy=mostly_honest)
    hints = (hint(view, random.Random(seed), stand_in)["claim"] for seed in range(20))
    bluff = next(claim for claim in hints if claim["action"] == [2, 6])
    said = advice.advice(company(OPENING.seats), view, bluff)
    assert said.endswith("Make it about one time in four. The safe choice is two fours.")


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
            "Bid four fours plain, as a bluff. Fours count 2⅙: 1 in sight, ⅔ for a sixth of the 4 "
            "hidden, and ½ for the bids. It may be believed, because Bo cannot see the hand. Save "
            "it for a rival who has not seen many bluffs. The plain choice is to call.",
            "The bid was riskier than it had to be, with Bo to play. Fours count 2⅙: 1 in sight, "
            "⅔ for a sixth of the 4 hidden, and ½ for the bids.",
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
        (-0.9, -0.35, "mistake", 0.18),
        (-0.9, -0.05, "mistake", 0.18),
        (-0.05, -0.9, "fine", 0),
    ],
)
def test_a_move_is_graded_against_these_rivals_and_said_to_be_sound_or_not(
    shown, sound, grade, cost
):
    # One noisy value, above the expert's own move, must not raise the cost.
    others = {Call.LIAR: 0.0, Bid(3, 5): 0.04}
    values, soundly = ({Bid(4, 4): value} | others for value in (shown, sound))
    judged = judge(FACING.view(0), Bid(4, 4), StandIn(values, sound=soundly, policy={Call.LIAR: 1}))
    assert (judged["grade"], judged["cost"]) == (grade, pytest.approx(cost))
    assert (judged["cause"] is None) == (cost == 0)
    assert not cost or judged["grounds"]["sound"] == (sound == -0.05)


def test_a_move_that_the_expert_mixes_in_costs_nothing_when_a_little_behind():
    policy = {Call.LIAR: 0.97, Bid(4, 4): 0.03}
    values = {Call.LIAR: 0, Bid(4, 4): -0.2}
    judged = judge(FACING.view(0), Bid(4, 4), StandIn(values, policy=policy))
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
