import random

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.form import forms
from liars_dice.analysis.rating import PRIOR, Figures, Form, course
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.arena.games import play_game
from stand_in import StandIn, position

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


LINES = Figures(
    losses=(1.0, 0.25, -0.5),
    regret={"table": (0.1, -0.001, 240, 0), "duel": (0.3, -0.002, 240, 0)},
    result={"table": (0.0, 0.004, 120, 0), "duel": (0.25, 0.001, 120, 0)},
    widening=2,
)


@pytest.mark.parametrize(("seats", "moves", "rounds"), [(2, 1050, 1250), (3, 950, 1125)])
def test_a_duel_and_a_table_are_each_rated_by_their_own_lines(seats, moves, rounds):
    """Each measure here is as precise as the prior, so the rating is the mean of the three."""
    form = Form(seats, 4, regret=0.4, par=2, risk=1.5, called=2, doubted=1, weight=1, field=1000)
    [rating] = course([form], LINES)
    assert rating.value == round((PRIOR + moves + rounds) / 3)
    assert rating.margin == round(2 * 1.645 * 120 / 3**0.5)


def test_a_left_game_that_is_good_for_a_newcomer_still_lowers_a_stronger_player():
    strong, [fair] = [*career(random.Random(1), 1400, 5)], career(random.Random(1), 1000, 1)
    *_, before, after = course([*strong, fair._replace(left=True)], FIGURES)
    assert PRIOR < after.value < before.value


def form_of(monkeypatch, game, values=None):
    """Seat 0's, by a judge who goes by the plain odds and would make the first move of `values`."""
    values = values or {action: 0.0 for _, action in game.moves}
    judge = StandIn(values, policy={next(iter(values)): 1.0})
    monkeypatch.setattr(bots, "evaluator", lambda: judge)
    return [*forms(game, 0, ratings={"steady": 1000, "bold": 1200, "person": 0})][-1]


def test_the_risk_of_a_call_falls_on_the_caller_and_the_bidder_alone(monkeypatch):
    """Seat 0 holds no three, so one three is true if either of two other dice is a three or ace."""
    hands, true = [(2,), (5,), (6,)], 5 / 9
    games = (position(hands, Bid(1, 3), Call.LIAR, opener=seat) for seat in (2, 0, 1))
    caller, bidder, onlooker = (form_of(monkeypatch, game) for game in games)
    assert (caller.risk, caller.called, caller.doubted) == (round(true, 4), 1, 0)
    assert (bidder.risk, bidder.called, bidder.doubted) == (round(1 - true, 4), 0, 1)
    assert (onlooker.risk, onlooker.called, onlooker.doubted) == (0, 0, 0)


@pytest.mark.parametrize(
    ("value", "regret", "errors"), [(-0.05, 0.05, 0), (-0.25, 0.25, 1), (-2, 0.3, 1), (2, -0.2, 0)]
)
def test_one_move_adds_a_limited_regret(monkeypatch, value, regret, errors):
    game = position([(2, 2), (5, 5)], Bid(1, 3))
    form = form_of(monkeypatch, game, {Bid(1, 2): 0.0, Bid(1, 3): value})
    assert (form.decisions, form.regret, form.errors) == (1, regret, errors)


def test_a_round_counts_against_the_rivals_still_in_it_and_none_counts_once_out(monkeypatch):
    seats = [("", kind) for kind in ("person", "steady", "bold", "bold")]
    game = Game.start(Rules(), seed="s", seats=seats, hands=[(2,)] * 4, opener=1)
    while game.turn is not None:
        # Each opener claims every die and loses, so seats 1, 2 and 0 go out in that order.
        if game.turn == 3:
            game = game.play(Bid(1, 2))
        game = game.play(Bid(sum(game.dice), 6)).play(Call.LIAR)
    assert [reveal.bidder for reveal in game.reveals] == [1, 2, 0]
    form = form_of(monkeypatch, game)
    assert form.par == round(1 / 4 + 1 / 3 + 1 / 2, 4)
    assert form.field == round(3400 / 16 + 2400 / 9 + 1200 / 4, 1)

    game = Game.start(Rules(), seed="s", seats=seats, hands=[(2,)] * 4, opener=0)
    game = game.play(Bid(4, 6)).play(Call.LIAR).play(Bid(3, 6)).play(Call.LIAR)
    assert form_of(monkeypatch, game).par == 1 / 4
