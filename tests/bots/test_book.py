import random
from collections import Counter
from contextlib import suppress
from itertools import product

import numpy as np
import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.bots.expert import book
from liars_dice.bots.expert.duel_index import RankedBids
from liars_dice.engine.rules import CHOICES, PRESETS
from liars_dice.solver.bookmaker import Round, rounds
from liars_dice.solver.duel import Duel
from positions import view_on_turn
from solver.exploiting import best_response
from strategies import first_rules, house_rules


def test_the_ladder_has_the_engines_raises_and_they_all_go_up():
    rng, false_starts = random.Random(1), 0
    later = [*map(Rules.preset, ("bar", "cacho", "simple"))] * 8
    for rules in [*later, *(first_rules(rng) for _ in range(40))]:
        held = rules.dice if rules.lives else rng.randint(1, rules.dice)
        palifico = bool(rules.palifico) and rules not in later and rng.random() < 0.5
        ranked = RankedBids(rules, 2 * held, palifico)
        rows = ranked.raises(held)
        for _ in range(8):
            bids = ()
            while True:
                seat, ranks = len(bids) % 2, ranked.history(bid for _, bid in bids)
                view = view_on_turn(rules, seat, (2,) * held, (held, held), bids, palifico)
                expected = [action for action in view.legal_actions() if isinstance(action, Bid)]
                found = np.flatnonzero(rows[ranks[-1] if ranks else ranked.top])
                assert Counter(ranked.bids[rank] for rank in found) == Counter(expected)
                assert not ranks or all(found > ranks[-1])
                if not expected:
                    break
                bids = (*bids, (seat, rng.choice(expected)))
            false_starts += rules.open_aces == "free" and bids[0][1].face == 1
    assert false_starts > 5


def test_a_call_pays_as_the_engine_settles_it_with_plain_bids_and_bonuses():
    rules, rng = Rules.preset("bar"), random.Random(2)
    duel = Duel(rules, (5, 5))
    for rank in rng.sample(duel.raises[0][duel.ranked.top], 20):
        pays = duel.payoff(1, rank, Call.LIAR)
        for faces in [range(1, 7), (1, duel.ranked.bids[rank].face)] * 5:
            hands = [tuple(sorted(rng.choices(faces, k=5))), rng.choice(list(duel.hands[1].row))]
            game = Game.start(rules, hands=hands, opener=0, seed="x").play(duel.ranked.bids[rank])
            left, row = game.play(Call.LIAR).left, duel.hands[0].row
            assert pays[row[hands[1]], row[hands[0]]] == left[1] - left[0]


@pytest.mark.parametrize(("preset", "value"), [("ld2", -7 / 258), ("classic", -1 / 18)])
def test_the_last_dice_are_played_from_an_equilibrium(preset, value):
    policy = bots.named("expert").policy
    opener, other = (best_response(Rules.preset(preset), (1, 1), s, policy) for s in (0, 1))
    assert value - 1e-9 <= opener < value + 0.005
    assert -value - 1e-9 <= other < -value + 0.005


@pytest.mark.parametrize("dice", [(1, 1), (2, 1), (1, 2)])
def test_a_best_response_gains_little_from_a_false_start(dice):
    rules = Rules.preset("cacho", calza="off")

    def policy(view):
        return book.look_up(view) or {Call.LIAR: 1}

    assert -1e-9 <= sum(best_response(rules, dice, seat, policy) for seat in (0, 1)) / 2 < 0.06


def test_the_book_has_every_round_that_its_maker_lists_and_only_legal_moves():
    assert book.PATH.stat().st_size < 1_200_000
    rng = random.Random(0)
    for (rules, dice, palifico, seats), _ in product(rounds(), range(10)):
        hands = [tuple(rng.choices(range(1, 7), k=held)) for held in dice]
        bids, action, dice = (), None, (*dice, *[0] * (seats - 2))
        while not isinstance(action, Call):
            seat = len(bids) % 2
            view = view_on_turn(rules, seat, hands[seat], dice, bids, palifico)
            moves = book.look_up(view)
            assert moves or bids
            assert set(moves) <= set(view.legal_actions())
            others = [each for each in view.legal_actions() if isinstance(each, Bid | Call)]
            action = rng.choice(list(moves) or others)
            bids = (*bids, (seat, action))


def test_a_page_comes_back_as_it_was_written():
    rng = np.random.default_rng(0)
    for whole in (16, 200):
        weights = rng.multinomial(whole, rng.dirichlet([0.1] * 7, (5, 21))).swapaxes(1, 2)
        weights *= rng.random((5, 1, 21)) < 0.8
        page = book.Page(list("abcde"), [3, 4, 5, 6, 7, 8], weights)
        read = book.Page.from_bytes(page.to_bytes())
        assert (read[:2], read.weights.tolist()) == (page[:2], weights.tolist())


def test_rules_share_a_page_only_where_they_make_the_same_round():
    def played(round_):
        rules, dice, palifico, seats = round_
        duel = Duel(rules, dice, palifico=palifico, seats=seats, for_table=True)
        ranks = range(0, duel.ranked.top, 7)
        pays = [
            duel.payoff(0, rank, call).round(6).tolist() for rank in ranks for call in duel.calls
        ]
        return duel.ranked.bids, duel.raises[0], duel.raises[1][:-1], duel.calls, pays

    rng, shared = random.Random(5), 0
    made = {round_.name(0): round_ for round_ in rounds()}
    near = [house_rules(rng) for _ in range(100)]
    for name, field in product(PRESETS, CHOICES):
        with suppress(ValueError):
            near.append(Rules.preset(name, **{field: rng.choice(CHOICES[field])}))
    for rules in filter(book.covers, near):
        dice = [rules.dice if rules.lives else rng.randint(1, min(rules.dice, 2)) for _ in "ab"]
        palifico = dice[0] == rules.palifico and not rules.palifico_limited
        round_ = Round(rules, tuple(dice), palifico, rng.choice((2, 4)))
        if (other := made.get(round_.name(0))) and other.rules != rules:
            assert played(round_) == played(other), (round_, other)
            shared += 1
    assert shared > 40
