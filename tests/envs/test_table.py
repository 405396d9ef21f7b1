import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

import strategies
from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.engine.rules import PRESETS
from liars_dice.envs import actions, env
from liars_dice.envs.actions import BLANK, Draft

# PettingZoo exempts its own card games from these by name.
ADVICE = ("Observation is not a NumPy", "Observation space for each", "Action mask numpy array")
pytestmark = [pytest.mark.filterwarnings(f"ignore:{advice}") for advice in ADVICE]


@pytest.mark.parametrize(
    "rules", [*PRESETS, Rules.preset("ld3", interrupts="any")], ids=[*PRESETS, "interrupts"]
)
def test_pettingzoos_own_checks(rules):
    api_test(env(rules, 3), num_cycles=100)
    seed_test(lambda: env(rules, 3), num_cycles=50)


def wander(table, rng):
    """Yields before each step of a game of small raises, drafts and calls."""
    for agent in table.agent_iter():
        if table.terminations[agent]:
            table.step(None)
            continue
        yield
        legal = np.flatnonzero(table.observe(agent)["action_mask"])
        table.step(rng.choice(legal[:12]))


def redealt(game, seat, rng):
    """Other values for the dice that docs/rules.md hides from `seat`."""
    now = game.this_round

    def hand(owner, dice):
        own = now.sight == "own" or (now.sight == "closed" and len(dice) <= game.rules.palifico)
        if own if owner == seat else now.sight == "open":
            return dice
        shown = len(now.shown_by(owner))
        return dice[:shown] + tuple(rng.randint(1, 6) for _ in dice[shown:])

    hands = tuple(hand(owner, dice) for owner, dice in enumerate(game.hands))
    return replace(game, hands=hands, setup=replace(game.setup, seed="another"))


blind = st.just(Rules.preset("cacho", dice=2))


@settings(max_examples=40, deadline=None)
@given(strategies.rules | blind, st.integers(2, 4), st.integers(0, 10**6))
def test_an_observation_is_unchanged_by_dice_that_the_seat_cannot_see(rules, players, seed):
    table, rng = env(rules, players), random.Random(seed)
    table.reset(seed)
    for _ in zip(range(60), wander(table, rng), strict=False):
        game, seat = table.game, rng.randrange(players)
        seen = table.observe(f"player_{seat}")
        assert table.observation_space(f"player_{seat}").contains(seen)
        table.game = redealt(game, seat, rng)
        np.testing.assert_equal(table.observe(f"player_{seat}"), seen)
        table.game = game


def reachable(view, draft=BLANK):
    legal = actions.mask(view, draft)
    assert legal.any()
    for number in np.flatnonzero(legal):
        move = actions.take(int(number), draft, legal)
        if not isinstance(move, Draft):
            yield move
        elif list(move.shows) == sorted(move.shows):
            yield from reachable(view, move)


@settings(max_examples=60, deadline=None)
@given(strategies.starts, st.integers(0, 10**6), st.integers(0, 25))
def test_the_mask_leads_to_the_legal_moves_and_no_others(start, seed, moves):
    game = strategies.play_randomly(start, seed, moves)
    for view in map(game.view, range(len(game.dice))):
        if legal := view.legal_actions():
            assert set(reachable(view)) == {*legal, *[None] * (view.seat != game.turn)}


def test_the_ids_are_as_documented():
    every = np.ones(230, np.int8)
    moves = {number: actions.take(number, BLANK, every) for number in (*range(8), 12, 13, 14, 229)}
    assert list(moves.values()) == [
        *(Call.LIAR, Call.CALZA, Move.PASS, Move.REVERSE, Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED),
        *(None, Draft((1,)), Draft((6,)), Draft(plain=True), Bid(1, 1), Bid(36, 6)),
    ]


def test_version_1_of_the_observation_is_as_documented():
    table = env(Rules.preset("track", dice=2), 2)
    game = Game.start(table.game.rules, hands=[(3, 5), (1, 4)], opener=0, seed="x")
    table.game, table.agent_selection = game.play(Reroll(Bid(2, 3), (3,))), "player_1"
    table.step(10)
    two_threes = np.eye(24)[8]
    # It sees 1, 4 and 3, and one die is hidden.
    chances = [1] * 6 + [1 / 6, 1 / 3, 1, 1, 1 / 3, 1 / 3] + [0, 0, 1 / 3, 1 / 3, 0, 0] + [0] * 6
    expected = [
        *(0.5, 0, 0, 0.5, 0, 0),
        *(0, 0, 0, 0.5, 0, 0),
        *(0, 1, 0, 0, 0, 0, 0, 0, 0, 0),
        *(1, 2 / 3),
        *(1, 1, 1, 1, 1, 0),
        *([0] * 6 + [0, 0, 0.5, 0, 0, 0]) * 2,
        *two_threes,
        *chances,
        *[0] * 24,
        *two_threes,
    ]
    assert table.observe("player_1")["observation"].tolist() == pytest.approx(expected)


@pytest.mark.parametrize("reward", ["game", "round"])
def test_the_rewards_follow_the_game(reward):
    table, earned = env("classic", 3, reward=reward), [0.0] * 3
    table.reset(5)
    for agent in table.agent_iter():
        seen, paid, out, _, _ = table.last()
        earned[int(agent[-1])] += paid
        table.step(None if out else np.flatnonzero(seen["action_mask"])[0])
    game = table.game
    if reward == "game":
        assert earned == [1 if seat == game.winner else -0.5 for seat in range(3)]
    else:
        rounds = [[r.changes[seat] for r in game.reveals if r.hands[seat]] for seat in range(3)]
        assert earned == [sum(change or 0.5 for change in seat) for seat in rounds]


@pytest.mark.parametrize("players", [3, 6])
def test_a_trainer_that_stops_at_the_first_end_sees_the_winner_paid(players):
    table, earned = env(Rules(dice=2), players), np.zeros(players)
    while not any(table.terminations.values()):
        table.step(np.flatnonzero(table.last()[0]["action_mask"])[0])
        earned += list(table.rewards.values())
    assert all(table.terminations.values())
    assert earned[table.game.winner] == 1 and earned.sum() == pytest.approx(0)
    for _ in table.agent_iter():
        table.step(None)
    with pytest.raises(ResetNeeded, match="reset"):
        table.step(None)


def test_pettingzoos_check_of_rendering(capsys):
    render_test(env)
    assert capsys.readouterr().out.startswith("liars-dice record")


def test_an_illegal_id_is_refused_and_changes_nothing():
    table = env()
    game = table.game
    for number in (0, 6, -1, 134):
        with pytest.raises(ValueError, match=f"Action {number} is not legal"):
            table.step(number)
    assert table.game is game


def test_without_pettingzoo_the_error_names_the_extra():
    code = "import sys; sys.modules['pettingzoo'] = None; import liars_dice.cli, liars_dice.envs"
    assert b".[envs]" in subprocess.run([sys.executable, "-c", code], capture_output=True).stderr
