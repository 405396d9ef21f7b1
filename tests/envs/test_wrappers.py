import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from liars_dice import Rules, bots
from liars_dice.arena.games import play_game
from liars_dice.envs import against, as_bot, env

RULES = [Rules.preset("bar"), Rules.preset("cacho"), Rules.preset("track", interrupts="any")]


def policy(observation, mask):
    """Arbitrary, and swayed by all of the observation."""
    legal = np.flatnonzero(mask)[:9]
    return legal[int(observation @ np.arange(len(observation))) % len(legal)]


def test_gymnasiums_own_checks():
    check_env(against(env("ld1", 3), ["steady", bots.named("bold")]), skip_render_check=True)


@pytest.mark.parametrize("rules", RULES, ids=["bar", "cacho", "track"])
def test_a_policy_plays_the_same_game_as_a_learner_and_as_a_bot(rules):
    solo, seats = against(env(rules, 3), "bold"), set()
    for seed in range(4):
        (seen, info), over, earned = solo.reset(seed=seed), False, 0
        while not over:
            assert info["action_mask"].tolist() == solo.action_masks().tolist()
            seen, reward, over, _, info = solo.step(policy(seen, solo.action_masks()))
            earned += reward
        table = [as_bot(policy) if seat == solo.seat else bots.named("bold") for seat in range(3)]
        whole, moves = play_game(rules, table, solo.table.game.seed), solo.table.game.moves
        assert whole.moves[: len(moves)] == moves
        assert earned == (1 if whole.winner == solo.seat else -0.5)
        seats.add(solo.seat)
    assert len(seats) > 1


def test_it_renders_the_game():
    solo = against(env(players=3, render_mode="ansi"), "steady")
    solo.reset(seed=1)
    assert (solo.render_mode, solo.render()) == ("ansi", solo.table.game.record())


def test_a_masked_id_forfeits_the_game():
    solo = against(env(players=2), "steady")
    solo.reset(seed=1)
    _, reward, over, _, info = solo.step(1)
    assert (reward, over, info["illegal"]) == (-1, True, True)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: env("dudo"), "no ruleset 'dudo'"),
        (lambda: env(players=7), "2 to 6"),
        (lambda: env(reward="dice"), "not 'dice'"),
        (lambda: against(env(), ["steady"]), "room for 3 bots, not 1"),
        (lambda: against(env(), "nobody"), "no bot 'nobody'"),
        (lambda: as_bot(policy, version=2), "version 1 of the observation, not 2"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
