import random

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.form import forms
from liars_dice.analysis.rating import PRIOR, Figures, Form, course
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.arena.games import play_game

REGRET, RESULT = (0.06, -0.0003, 400, 30), (0.0, 0.004, 150, 20)
FIGURES = Figures((1, 0, 0), {"table": REGRET}, {"table": RESULT}, 1)


def career(rng, truth, games):
    """Forms drawn from the very model that the rating assumes."""
    leaning = rng.gauss(0, REGRET[3]), rng.gauss(0, RESULT[3])
    for _ in range(games):
        moves = truth + leaning[0] + rng.gauss(0, REGRET[2] / 16**0.5)
        rounds = truth + leaning[1] + rng.gauss(0, RESULT[2] / 3**0.5)
        regret, saved = 16 * (0.06 - 0.0003 * (moves - PRIOR)), 3 * 0.004 * (rounds - 900)
        yield Form(4, 16, 0, regret, 4.0, 4.0 - saved, 0, 0, 3.0, 2700.0)


@pytest.mark.parametrize("games", [1, 10])
def test_the_margin_holds_the_truth_nine_times_in_ten(games):
    rng, held = random.Random(games), 0
    for _ in range(1000):
        truth = rng.gauss(PRIOR, 120)
        *_, rating = course(career(rng, truth, games), FIGURES)
        held += abs(rating.value - truth) <= rating.margin
    assert 870 < held < 935


def test_it_follows_a_player_who_improves():
    rng = random.Random(0)
    ratings = list(course([*career(rng, 800, 100), *career(rng, 1100, 100)], FIGURES))
    assert ratings[99].value < 870 and ratings[-1].value > 1020
    assert ratings[0].margin > ratings[9].margin > ratings[99].margin


def test_a_game_that_was_left_counts_only_against_the_player():
    [usual], [good], [poor] = (career(random.Random(1), truth, 1) for truth in (950, 1400, 500))
    before, after = course([usual, good._replace(left=True)], FIGURES)
    assert after == before
    assert [*course([usual, poor._replace(left=True)], FIGURES)][1].value < before.value


def called(hands):
    seats = [("", "person"), ("", "rusty")]
    game = Game.start(Rules(), seed="s", seats=seats, hands=hands, opener=1)
    return game.play(Bid(3, 4)).play(Call.LIAR)


def test_the_same_call_has_the_same_form_whether_or_not_it_came_off():
    games = [called([(4, 2, 3), theirs]) for theirs in ((4, 4, 6), (2, 5, 6))]
    assert [game.reveals[0].caller_was_right for game in games] == [False, True]
    unlucky, lucky = ([*forms(game, 0)][-1] for game in games)
    assert unlucky == lucky and 0 < lucky.risk < 1
    assert (lucky.decisions, lucky.called, lucky.doubted, lucky.par) == (1, 1, 0, 0.5)
    assert (lucky.weight, lucky.field) == (0.25, round(RATINGS["rusty"] / 4, 1))
    assert [*forms(games[0], 0, left=True)][-1].par == 0


def test_a_strong_player_rates_above_a_beginner_in_three_games():
    def rated(name):
        kinds = (name, "truffle", "bramble")
        seats, table = [("", kind) for kind in kinds], [*map(bots.named, kinds)]
        games = (play_game(Rules(), table, str(seed), seats=seats) for seed in range(3))
        return [*course([*forms(game, 0)][-1] for game in games)][-1]

    weak, strong = rated("tuppence"), rated("expert")
    assert weak.value + weak.margin < strong.value - strong.margin
