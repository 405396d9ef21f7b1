"""The second opinion, against every hand that a rival could hold."""

import itertools
from statistics import fmean

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis import playing_out
from liars_dice.analysis.grading import grade_moves
from liars_dice.analysis.playing_out import gains, known_rivals, second_opinion
from liars_dice.analysis.review import judge
from liars_dice.analysis.styles import judge_knowing
from liars_dice.arena.games import next_move, play_game, play_move
from liars_dice.engine.game import positions
from liars_dice.engine.rules import PRESETS


def test_the_gain_is_that_over_every_hand_with_which_the_rival_would_have_opened_so(monkeypatch):
    monkeypatch.setattr(playing_out, "MOST_DEALS", 400)
    monkeypatch.setattr(playing_out, "HANDS", playing_out.Enough(200, 800, 200))
    table, opening, moves = (
        [bots.named("expert"), bots.named("dabble")],
        Bid(1, 5),
        (Bid(2, 5), Bid(2, 6)),
    )

    def wins(game):
        while not game.reveals:
            game = play_move(game, table)
        return game.dice[0] == 2

    fitting, every = [], []
    for theirs, seed in itertools.product(
        itertools.product(range(1, 7), repeat=2), "abcdefghijklmnop"
    ):
        start = Game.start(Rules(), hands=[(5, 6), theirs], opener=1, seed=f"{seed}{theirs}")
        one, other = (wins(start.play(opening).play(move)) for move in moves)
        every.append(one - other)
        fitting += every[-1:] * (next_move(start, table)[1] == opening)
    found = fmean(gains(bots.evaluator(), start.play(opening).view(0), {1: table[1]}, *moves))
    assert found == pytest.approx(fmean(fitting), abs=0.12) and found > fmean(every) + 0.25


@pytest.mark.parametrize("styles", [[], ["", "rusty", ""], ["", "rusty", "greta"]])
def test_a_stranger_or_a_slow_rival_leaves_the_network_alone(styles):
    view = Game.start(Rules(), players=3, opener=0, seed="x").view(0)
    grading = grade_moves(bots.evaluator(), view, Bid(12, 6))
    assert second_opinion(bots.evaluator(), grading, Bid(12, 6), styles) is grading
    assert known_rivals(view, ["", "rusty", "mochi"]).keys() == {1, 2}


@pytest.mark.parametrize("preset", PRESETS)
def test_under_any_rules_a_second_opinion_keeps_a_card_at_one_with_itself(preset):
    kinds, changed = ["easy", "dabble", "bramble"], 0
    game = play_game(Rules.preset(preset), [*map(bots.named, kinds)], f"again/{preset}")
    turns = zip(positions(game), game.moves, strict=False)
    own = ((before.view(0), action) for before, (seat, action) in turns if seat == 0)
    for view, action in itertools.islice(own, 6):
        first = grade_moves(judge_knowing(kinds, 0), view, action)
        judged = judge(view, action, styles=kinds)
        changed += judged["cost"] != first.loss(action) * first.shown.stake
        assert (judged["cost"] > judged["noise"]) == (judged["grade"] in ("inaccuracy", "mistake"))
        if isinstance(action, Call):
            assert judged["win"] == first.shown.win(action)
    assert changed
