"""Random house rules, seats and legal play, for property tests."""

import random

from hypothesis import strategies as st

from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.engine.game import interrupters
from liars_dice.engine.rules import CHOICES, PRESETS, VERSION_1, later_fields

FIRST_PRESETS = [name for name in PRESETS if not later_fields(Rules.preset(name))]


def house_rules(rng, choices=CHOICES):
    """Any mix that `Rules` accepts. Fields are set in any order, so a clash goes both ways."""
    values = {}
    # Passes and bonuses need five dice, and lives shut out palifico, so those are weighted.
    often = {"dice": [5] * 4, "lives": [0] * 9, "aces": ["high"] * 2 * (choices is CHOICES)}
    for field in rng.sample(list(choices), len(choices)) * 2:
        value = rng.choice([*choices[field], *often.get(field, ())])
        try:
            Rules(**values | {field: value})
        except ValueError:
            continue
        values.setdefault(field, value)
    return Rules(**values)


def first_rules(rng):
    """Any mix of version 1."""
    return house_rules(rng, VERSION_1)


rules = st.integers(0, 10**6).map(random.Random).map(house_rules)
line = st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=20)
seeds = line.filter(str.strip)
seats = st.lists(st.tuples(line, st.sampled_from(["", "person", "bold"])), min_size=2, max_size=6)
starts = st.builds(
    lambda rules, seed, seats: Game.start(rules, seed=seed, seats=seats), rules, seeds, seats
)


def random_action(game, rng):
    """Mostly small raises, so that calls are right and wrong about equally often."""
    actions = game.legal_actions()
    bids, rerolls, moves, calls = (
        [action for action in actions if isinstance(action, kind)]
        for kind in (Bid, Reroll, Move, Call)
    )
    pools = [bids[:6], bids[:6], bids[:12], rerolls[:60], moves, calls, actions]
    return rng.choice(rng.choice([pool for pool in pools if pool]))


def random_move(game, rng):
    """(action, seat), now and then out of turn."""
    if (others := interrupters(game)) and rng.random() < 0.1:
        seat = rng.choice(others)
        return rng.choice(game.view(seat).legal_actions()), seat
    return random_action(game, rng), game.turn


def play_randomly(game, seed, moves=10_000):
    rng = random.Random(seed)
    for _ in range(moves):
        if game.turn is None:
            break
        game = game.play(*random_move(game, rng))
    return game


games = st.builds(play_randomly, starts, st.integers(0, 10**6), st.integers(0, 300))
