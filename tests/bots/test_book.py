import random
from itertools import product

import numpy as np
import pytest

from analysis.exploiting import best_response
from liars_dice import Call, Rules, bots
from liars_dice.analysis.bookmaker import rounds
from liars_dice.bots.expert import book
from liars_dice.bots.expert.ladder import Ladder
from liars_dice.engine.view import View, legal_bids
from strategies import first_rules


def test_the_ladder_has_the_engines_raises_and_they_all_go_up():
    rng = random.Random(1)
    for _ in range(60):
        rules = first_rules(rng)
        held, palifico = rng.randint(1, rules.dice), bool(rules.palifico) and rng.random() < 0.5
        ladder = Ladder(rules, held + rng.randint(1, 2 * rules.dice), palifico)
        rows = ladder.raises(held, slice(None), slice(None))
        for rank, standing in enumerate([*ladder.bids, None]):
            found = np.flatnonzero(rows[rank])
            dice, bids = (held, ladder.total - held), ((1, standing),) if standing else ()
            expected = legal_bids(View(rules, 0, (2,) * held, dice, bids, palifico, 0, ()))
            assert {ladder.bids[i] for i in found} == set(expected)
            assert standing is None or all(found > rank)


@pytest.mark.parametrize(("preset", "value"), [("ld2", -7 / 258), ("classic", -1 / 18)])
def test_the_last_dice_are_played_from_an_equilibrium(preset, value):
    policy = bots.named("expert").policy
    opener, other = (best_response(Rules.preset(preset), (1, 1), s, policy) for s in (0, 1))
    assert value - 1e-9 <= opener < value + 0.005
    assert -value - 1e-9 <= other < -value + 0.005


def test_the_book_has_every_round_that_its_maker_lists_and_only_legal_moves():
    assert book.PATH.stat().st_size < 1_000_000
    rng = random.Random(0)
    for (rules, dice, palifico), _ in product(rounds(), range(10)):
        hands = [tuple(rng.choices(range(1, 7), k=held)) for held in dice]
        bids, action = (), None
        while not isinstance(action, Call):
            seat = len(bids) % 2
            view = View(rules, seat, hands[seat], dice, bids, palifico, seat, ())
            moves = book.look_up(view)
            assert moves or bids
            assert set(moves) <= set(view.legal_actions())
            action = rng.choice(list(moves) or view.legal_actions())
            bids = (*bids, (seat, action))
