"""A grade agrees with its own figures, and the verdict with how well the moves were chosen."""

import random
from itertools import chain

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.grading import UNSURE, Grading, good_policy
from liars_dice.analysis.hint import hint
from liars_dice.analysis.rating import performance
from liars_dice.analysis.review import judge, review
from liars_dice.analysis.styles import judge_knowing, tell_missed
from liars_dice.app.coach.advice import tip, why
from liars_dice.app.coach.review.words import played_like, verdict
from liars_dice.app.ui.names import company
from liars_dice.arena.games import play_game
from liars_dice.bots.appraisal import Appraisal
from liars_dice.engine.game import positions
from liars_dice.engine.view import action_from_data


def facing(rival, hand, bid):
    seats = [("", "person"), ("", rival)]
    game = Game.start(Rules(), hands=[hand, (2, 3, 5, 6)], opener=1, seats=seats, seed="x")
    return game.play(bid)


def test_a_call_that_its_card_shows_far_behind_is_an_error_and_is_called_sound_in_general():
    game = facing("person", (1, 4, 4), Bid(3, 5))
    judged = judge(game.view(0), Call.LIAR)
    assert judged["good"][0]["win"] - judged["win"] > 2 * judged["noise"]
    assert judged["grade"] in ("inaccuracy", "mistake") and judged["grounds"]["sound"]
    assert "sound against perfect players" in why(company(game.seats), game.view(0), judged)


def test_a_rare_move_of_the_experts_has_twice_the_margin_and_no_more():
    usual, rare, rash, other = (Bid(2, face) for face in (2, 3, 4, 5))
    values = {usual: 0.0, rare: -1.9 * UNSURE, rash: -2.1 * UNSURE, other: -1.1 * UNSURE}
    found = Appraisal({usual: 0.9, rare: 0.05, rash: 0.05}, values, 0.0, 0.5, 0.2)
    grading = Grading(None, found, found)
    assert [move for move in values if grading.loss(move)] == [rash, other]
    assert [*good_policy(found)] == [usual, rare]


@pytest.mark.parametrize("told", [False, True])
def test_no_hint_is_an_error_whatever_the_player_knows(told):
    kinds = ["steady", "rascal", "dabble"]
    game = play_game(Rules(dice=3), [*map(bots.named, kinds)], "hints")
    views = [each.view(0) for each in positions(game) if each.turn == 0]
    assert len(views) > 3
    for number, view in enumerate(views * 3):
        given = hint(view, random.Random(number), judge_knowing(kinds * told, 0))
        assert not judge(view, action_from_data(given["action"]), styles=kinds * told)["cost"]


def test_a_known_tell_changes_the_reading_and_is_quoted_only_then():
    game = facing("tuppence", (1, 4, 4), Bid(3, 5))
    view, players = game.view(0), company(game.seats)
    told, untold = judge(view, Call.LIAR, styles=["", "tuppence"]), judge(view, Call.LIAR)
    assert "Count on her having it." in why(players, view, told)
    assert "Count on her" not in why(players, view, untold)
    view = facing("person", (2, 4, 4), Bid(2, 5)).view(0)
    decoy, stranger, honest = (
        judge(view, Call.LIAR, styles=["", kind])["standing_read"]
        for kind in ("rascal", "", "tuppence")
    )
    assert decoy + 0.1 < stranger < honest - 0.1


@pytest.mark.parametrize(
    ("opener", "second", "played", "better", "tell"),
    [
        ("rascal", "", Bid(7, 2), Bid(7, 4), "rascal"),
        ("rascal", "", Bid(7, 4), Bid(7, 2), None),
        ("rascal", "", Call.LIAR, Bid(7, 4), None),
        ("", "rascal", Bid(7, 3), Call.LIAR, None),
        ("morwen", "", Bid(7, 2), Bid(7, 4), "morwen"),
        ("rusty", "bramble", Bid(7, 4), Bid(7, 2), "rusty"),
        ("rusty", "bramble", Call.LIAR, Bid(7, 2), "bramble"),
        ("", "bramble", Bid(7, 3), Call.LIAR, None),
        ("", "barnaby", Bid(7, 3), Call.LIAR, "barnaby"),
        ("", "barnaby", Call.LIAR, Bid(7, 3), None),
        ("mochi", "", Call.LIAR, Bid(7, 4), "mochi"),
        ("dabble", "", Call.LIAR, Bid(7, 4), None),
        ("dabble", "", Bid(7, 4), Call.LIAR, "dabble"),
    ],
)
def test_a_tell_is_quoted_only_where_it_points_to_the_better_move(
    opener, second, played, better, tell
):
    game = Game.start(Rules(), players=3, opener=1, seed="x").play(Bid(6, 2)).play(Bid(6, 3))
    assert tell_missed(game.view(0), ["", opener, second], played, better) == tell


def test_the_verdict_needs_many_good_moves_to_reach_the_top():
    assert played_like(performance([0.0] * 25, 4)) == "Corvina"
    assert played_like(performance([0.2] * 25, 4)) == "Tuppence"
    assert performance([0.0], 4) < 1100 and performance([], 4) is None


def test_a_short_game_says_so_and_a_lost_one_is_not_praised_for_nothing():
    game = facing("person", (1, 4, 4), Bid(3, 5)).play(Call.LIAR)
    summary = [*review(game, 0)][-1]["summary"]
    heading, more = verdict(summary, company(game.seats)[0])[0]
    assert summary["performance"] < 950 and heading.endswith(
        f"{played_like(summary['performance'])}."
    )
    assert more.startswith("1 error") and more.endswith("A game this short shows little.")


def test_merit_goes_to_a_good_move_that_the_basic_odds_would_miss():
    table = [*map(bots.named, ("expert", "bramble", "rusty"))]
    games, found = [play_game(Rules(), table, f"merit/{number}") for number in range(4)], 0
    turns = (zip(positions(game), game.moves, strict=False) for game in games)
    for before, (seat, action) in chain(*turns):
        if seat == 0 and (judged := judge(view := before.view(0), action))["merit"]:
            obvious = judge(view, bots.named("steady").choose(view, random.Random(0)))
            assert not judged["cost"] and obvious["merit"] == 0
            assert judged["merit"] == pytest.approx(judged["win"] - obvious["win"], abs=0.01)
            found += 1
    assert found


@pytest.mark.parametrize(("aces", "says_a_third"), [("halve", True), ("plain", False)])
@pytest.mark.parametrize("cause", ["opened-low", "overbid"])
def test_only_wild_aces_make_a_third_the_right_opening(aces, says_a_third, cause):
    view = Game.start(Rules(aces=aces), players=2, opener=0, seed="x").view(0)
    judged = judge(view, Bid(9, 4)) | {"cause": cause}
    assert ("a third" in tip(view, judged)) == says_a_third
