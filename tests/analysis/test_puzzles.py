import json

import pytest

from liars_dice import Bid, Call, Game, Rules, bots, chance
from liars_dice.analysis import puzzles
from liars_dice.analysis.grading import grade_moves
from liars_dice.analysis.review import judge
from liars_dice.analysis.tally import tally
from liars_dice.cli import main
from liars_dice.engine.view import action_from_data, action_to_data
from stand_in import StandIn, position

# Ann's bid to beat is true 11 times in 100 by the plain odds, which say to call.
FACING = position([(4, 2), (5, 5), (3, 6)], Bid(2, 5), Bid(3, 5), opener=1)
BASE = {Bid(3, 6): 0.0, Bid(4, 6): -0.5, Bid(4, 5): -0.3, Bid(5, 5): -0.6, Call.LIAR: -0.3}


@pytest.mark.parametrize(
    ("change", "soundly", "clear"),
    [
        ({}, {}, True),
        ({Bid(4, 5): -0.09}, {}, True),
        ({Call.LIAR: -0.19}, {}, False),
        ({}, {Call.LIAR: -0.19}, False),
        ({Bid(4, 5): -0.145}, {}, False),
        ({Bid(4, 6): -0.05}, {}, False),
    ],
    ids=["wide", "two answers", "narrow", "narrow at a second look", "a near miss", "edge"],
)
def test_a_puzzle_needs_a_wide_margin_in_both_views(change, soundly, clear):
    stand_in = StandIn(BASE | change, sound=BASE | change | soundly)
    assert grade_moves(stand_in, FACING.view(0)).clear() == clear


def test_every_move_within_the_margin_is_an_answer_and_the_trap_names_the_theme():
    stand_in = StandIn(BASE | {Bid(4, 5): -0.09}, holds={(1, 5): 2})
    puzzle = puzzles.puzzle_at(FACING, stand_in)
    assert puzzle["answers"] == [[3, 6], [4, 5]]
    assert (puzzle["trap"]["played"], puzzle["theme"]) == ("liar", "called-backed")


@pytest.mark.parametrize(
    ("hand", "bids", "accepted", "fair"),
    [
        ((2, 3, 5), [Bid(4, 6)], [2, 3], False),
        ((2, 3, 5), [Bid(4, 6)], [2, 3, 5], True),
        ((2, 3, 4, 4), [Bid(4, 6)], [2, 3], True),
        ((2, 3, 5), [Bid(3, 5), Bid(4, 6)], [2, 3], True),
        ((2, 3, 5), [Bid(3, 5), Bid(4, 6)], [5], True),
        ((2, 3, 5), [Bid(3, 5), Bid(4, 6)], [2, 5], False),
    ],
)
def test_a_puzzle_that_splits_faces_alike_in_the_hand_and_the_bids_is_not_fair(
    hand, bids, accepted, fair
):
    game = position([hand, (1, 2, 3, 4, 5), (2, 3, 4, 6, 6)], *bids, opener=3 - len(bids))
    values = dict.fromkeys(game.legal_actions(), -0.5)
    stand_in = StandIn(values | {Bid(5, face): 0.0 for face in accepted})
    assert grade_moves(stand_in, game.view(0)).clear()
    assert puzzles.puzzle_at(game, stand_in)["trap"]["clear"] == fair


def test_the_command_prints_puzzles_that_the_review_agrees_with(capsys):
    assert main(["puzzle", "--seed", "a", "--count", "2", "--json"]) == 0
    printed, calls = json.loads(capsys.readouterr().out), 0
    for puzzle in printed:
        game = Game.from_record(puzzle["record"])
        view, answers = game.view(puzzle["seat"]), list(map(action_from_data, puzzle["answers"]))
        assert game.turn == puzzle["seat"] and game.rules == Rules()
        for action in {*view.legal_actions()[:8], Call.LIAR, *answers}:
            assert (judge(view, action)["cost"] == 0) == (action in answers)
        calls += answers == [Call.LIAR]
        assert answers == [Call.LIAR] or bots.named("steady").choose(view, None) not in answers
    assert (len(printed), calls) == (2, 1)
    assert main(["puzzle", "--seed", "a", "--count", "1"]) == 0
    first = Game.from_record(printed[0]["record"])
    hand = " ".join(map(str, sorted(first.hands[first.turn])))
    assert f"1. You hold {hand}." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--count", "0"], "from 1 to"), (["--seed", " "], "empty"), (["--rules", "x"], "no ruleset")],
)
def test_bad_input_gets_one_line(capsys, flags, cause):
    assert main(["puzzle", *flags]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


@pytest.mark.parametrize("preset", ["ld1", "bar", "cacho", "track"])
def test_puzzles_follow_the_rules_given(preset):
    *_, puzzle = puzzles.search(Rules.preset(preset), "a", "call", bots.evaluator())
    game = Game.from_record(puzzle["record"])
    assert (
        game.rules == Rules.preset(preset) and chance(game.view(game.turn), game.bids[-1][1]) > 0.1
    )
    assert all(answer in map(action_to_data, game.legal_actions()) for answer in puzzle["answers"])


def test_a_tally_counts_errors_and_tells_beside_the_experts_own():
    opening = position([(4, 4, 2, 3, 6), (5, 5, 1, 2, 2), (3, 6, 6, 1, 1)])
    mix = {Bid(3, 4): 0.25, Bid(9, 5): 0.75}
    first = judge(opening.view(0), Bid(3, 4), StandIn(dict.fromkeys(mix, 0), policy=mix))
    second = judge(FACING.view(0), Call.LIAR, StandIn(BASE))
    assert tally([opening, FACING], 0, [first | {"move": 0}, second | {"move": 1}]) == {
        "stages": {"early": [0, 1], "middle": [1, 1]},
        "causes": {"called-early": [1, 0.06]},
        "tells": {"longest": [1, 0.25, 1], "bluffs": [0, 0.75, 1], "calls": [1, 0, 1]},
    }


def test_a_forced_move_is_left_out_of_a_tally():
    game = position([(2,), (5,)], Bid(2, 1), opener=1, rules=Rules(open_aces="always"))
    forced = judge(game.view(0), Call.LIAR, StandIn({Call.LIAR: 0})) | {"move": 0}
    counted = tally([game], 0, [forced])
    assert (counted["stages"], counted["tells"]["calls"]) == ({}, [0, 0, 0])


def test_a_puzzle_that_the_plain_odds_get_wrong_is_rated_harder():
    misleading = puzzles.puzzle_at(FACING, StandIn(BASE))
    plain = puzzles.puzzle_at(FACING, StandIn(BASE | {Call.LIAR: 0.3}))
    assert plain["answers"] == ["liar"] and misleading["rating"] - plain["rating"] >= 300
