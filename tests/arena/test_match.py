from collections import Counter

import pytest
from scipy.stats import binomtest

from liars_dice import Bid, Rules, bots
from liars_dice.arena.games import interval, play_game
from liars_dice.arena.match import Match


def test_a_game_is_a_function_of_its_seed():
    table = [bots.named("bold")] * 3
    game = play_game(Rules(), table, "a", opener=2)
    assert game.winner is not None
    assert game.moves[0][0] == 2
    assert game == play_game(Rules(), table, "a", opener=2)
    assert game.moves != play_game(Rules(), table, "b", opener=2).moves


def test_an_illegal_move_names_the_seat():
    class Greedy:
        def choose(self, view, rng):
            return Bid(99, 2)

    with pytest.raises(ValueError, match=r"seat 1 made an illegal move.*more dice"):
        play_game(Rules(), [bots.named("steady"), Greedy()], "a", opener=1)


def test_each_entrant_holds_each_hand_of_a_deal_and_neighbours_change():
    match = Match(rules=Rules(), entrants=("steady",) * 4, seed="s")
    tables = [match.table(number) for number in range(1200)]
    assert len({seed for seed, _ in tables[:4]}) == 1
    assert all({order[seat] for _, order in tables[:4]} == {0, 1, 2, 3} for seat in range(4))
    after_first = Counter(order[(order.index(0) + 1) % 4] for _, order in tables)
    assert all(320 < after_first[entrant] < 480 for entrant in (1, 2, 3))


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (7, 19), (850, 1000)])
def test_the_interval_agrees_with_scipy(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert interval(wins, games) == pytest.approx(tuple(expected), abs=1e-6)
