from itertools import combinations

import numpy as np
import pytest

from liars_dice import Bid, Rules
from liars_dice.solver.duel import Duel
from liars_dice.solver.exact import Solver
from solver.exploiting import best_response

SALOON = Rules.preset("saloon", calza="off")


def solved(rules, dice, target=0.00005, steps=5000):
    solver = Solver(Duel(rules, dice))
    *_, result = solver.run(target, steps)
    return solver, result


def as_policy(solver):
    duel = solver.duel

    def policy(view):
        history = tuple(duel.ranked.rank[bid] for _, bid in view.bids)
        ranks = duel.raises[view.seat][duel.standing(history)]
        actions = [duel.ranked.bids[rank] for rank in ranks] + (duel.calls if history else [])
        column = solver.strategy(history)[:, duel.hands[view.seat].row[view.hand]]
        return dict(zip(actions, column.tolist(), strict=True))

    return policy


@pytest.mark.parametrize(
    ("rules", "published"), [(Rules.preset("ld2"), -7 / 258), (SALOON, -1 / 9)]
)
def test_published_values_of_one_die_each(rules, published):
    _, result = solved(rules, (1, 1))
    assert result.value == pytest.approx(published, abs=0.00005)
    assert result.exploitability < 0.00005


@pytest.mark.slow
def test_published_value_of_two_dice_against_one():
    _, result = solved(SALOON, (2, 1), target=0.001)
    assert result.value == pytest.approx(0.2748, abs=0.0001)
    assert result.exploitability < 0.001


@pytest.mark.parametrize(("preset", "dice"), [("ld1", (1, 1)), ("family", (1, 1))])
def test_exploitability_agrees_with_a_plain_best_response(preset, dice):
    """After few steps, so that there is much to exploit. These rules have calza."""
    rules = Rules.preset(preset)
    solver, result = solved(rules, dice, steps=4)
    gains = sum(best_response(rules, dice, seat, as_policy(solver)) for seat in (0, 1))
    assert result.exploitability == pytest.approx(gains / 2, abs=1e-5)
    assert result.exploitability > 0.02


@pytest.mark.slow
def test_openspiel_finds_the_same_value_and_exploitability():
    """Its wild face is the highest, ranked above the rest: with one die each, that is `ld2`."""
    pyspiel = pytest.importorskip("pyspiel")
    solver, result = solved(Rules.preset("ld2"), (1, 1), steps=30)
    game = pyspiel.load_game("liars_dice")
    ours = {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 1}
    bids = [(quantity, face) for quantity in (1, 2) for face in range(1, 7)]
    assert solver.duel.ranked.bids == [Bid(quantity, ours[face]) for quantity, face in bids]
    table = {}
    for length in range(13):
        for history in combinations(range(12), length):
            actions = range(history[-1] + 1, 13) if history else range(12)
            strategy = solver.strategy(history).astype(np.float64)
            for die, face in ours.items():
                key = " ".join([str(die), *("{}-{}".format(*bids[rank]) for rank in history)])
                chances = strategy[:, face - 1] / strategy[:, face - 1].sum()
                table[key] = list(zip(actions, chances, strict=True))
    converted = pyspiel.TabularPolicy(table)
    assert result.exploitability == pytest.approx(pyspiel.exploitability(game, converted), abs=1e-5)
    value = pyspiel.expected_returns(game.new_initial_state(), converted, -1, True)[0]
    assert result.value == pytest.approx(value, abs=1e-5)
