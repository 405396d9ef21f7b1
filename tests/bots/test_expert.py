import io
import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

import strategies
from liars_dice import Bid, Call, Game, Move, Reroll, Rules, bots, chance
from liars_dice.arena.games import play_game
from liars_dice.arena.match import Match
from liars_dice.bots.appraisal import read_chance
from liars_dice.bots.expert import asking, book, from_weights, network, recalling, trust
from liars_dice.bots.expert.menu import BIDS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.stakes import share_of
from liars_dice.engine.bids import FACES, bid_of
from liars_dice.engine.game import positions, turn_key
from liars_dice.engine.view import view_from_data, view_to_data
from positions import view_on_turn

EXPERT = bots.named("expert")


def turns(game):
    return [position for position in positions(game) if position.turn is not None]


def read(view, bid, judge=EXPERT, **options):
    return read_chance(view, bid, judge.reading(view, bid, **options))


@cache
def any_views():
    """Turns from random play under random house rules."""
    rng, views = random.Random(4), []
    for rules in [*map(Rules.preset, ("bar", "cacho", "track")), *[None] * 25]:
        start = Game.start(
            rules or strategies.house_rules(rng), players=rng.randint(2, 6), seed="x"
        )
        played = turns(strategies.play_randomly(start, rng.random(), 120))
        views += [game.view(game.turn) for game in rng.choices(played, k=6)]
    return views


def test_every_bid_on_the_menu_is_legal_and_has_the_engines_odds():
    kinds = Counter()
    for view in any_views():
        notes = recalling.notes_of(EXPERT.network, view, None, view.this_round.moves)
        menu = Menu(Position.of([view]), notes, recalling.ONE)
        listed = np.flatnonzero(menu.legal)
        actions = menu.moves(listed, recalling.ONE.repeat(len(listed))).actions()
        assert set(actions) <= set(view.legal_actions())
        assert {a for a in view.legal_actions() if not bid_of(a)} <= set(actions)
        for index, action in zip(listed[listed < BIDS], actions, strict=False):
            kinds[type(action).__name__] += 1
            assert menu.plain.flat[index] == pytest.approx(chance(view, action), abs=1e-6)
            if isinstance(action, Bid):
                expected = read(view, action, sound=True)
                assert menu.read.flat[index] == pytest.approx(expected, abs=1e-5)
    assert len(kinds) == 3


def test_any_legal_move_gets_a_value_and_the_policy_is_among_the_best():
    rng, gaps = random.Random(0), []
    for view in any_views():
        asked = rng.choices(view.legal_actions(), k=4)
        found = EXPERT.appraise(view, *asked)
        assert {*asked, *found.policy} <= set(found.values) <= set(view.legal_actions())
        assert sum(found.policy.values()) == pytest.approx(1)
        assert EXPERT.policy(view) == EXPERT.appraise(view, sound=EXPERT.ask(view).safe).policy
        gaps += [found.usual - found.values[action] for action in asked]
    assert np.mean(gaps) > 0.3
    assert np.percentile(gaps, 5) > -0.15


@pytest.mark.parametrize("preset", ["classic", "bar", "saloon"])
def test_with_no_bids_to_read_the_odds_are_the_plain_odds(preset):
    view = Game.start(Rules.preset(preset), players=3, seed="a", opener=0).view(0)
    for bid, exactly in product(view.legal_actions(), (False, True)):
        found = read_chance(view, bid, EXPERT.reading(view, bid), exactly=exactly)
        assert found == pytest.approx(chance(view, bid, exactly=exactly), abs=1e-6)


@pytest.mark.parametrize("name", ["steady", "honest", "reader"])
def test_read_odds_foretell_the_reveal_better_than_plain_odds(name):
    errors = np.zeros(2)
    for seed in "abcd":
        for game in turns(play_game(Rules(), [bots.named(name)] * 3, seed)):
            if bid := game.this_round.standing:
                view = game.view(game.turn)
                true = sum(game.this_round.worth(hand, bid) for hand in game.hands) >= bid.quantity
                errors += (np.array([float(chance(view, bid)), read(view, bid)]) - true) ** 2
    assert errors[1] < 0.85 * errors[0]


@cache
def habits_of(name):
    shown = None
    for seed in "abc":
        game = play_game(Rules(), [bots.named(name)] * 3, seed)
        shown = json.loads(json.dumps(bots.habits(game.view(0), 1, shown)))
    return shown


def test_the_same_bid_is_believed_of_an_honest_player_and_doubted_of_a_bluffer():
    bid = Bid(4, 5)
    view = Game.start(Rules(), hands=[(2, 3, 4, 6, 6)] * 3, opener=2, seed="x").play(bid).view(0)
    bluffer, honest = (
        read(view, bid, bots.named("expert", habits={2: habits_of(name)}))
        for name in ("bluffer", "honest")
    )
    assert bluffer < chance(view, bid) - 0.05 < read(view, bid) < honest
    elsewhere = bots.named("expert", habits={1: habits_of("bluffer")})
    assert read(view, bid, elsewhere) == read(view, bid)
    known = bots.named("expert", habits={2: habits_of("bluffer")})
    assert read(view, bid, known, sound=True) == read(view, bid, sound=True)


def test_a_last_rival_is_read_by_their_habits_even_where_the_expert_plays_safe(monkeypatch):
    bid = Bid(3, 5)
    view = Game.start(Rules(), hands=[(2, 3, 4, 6, 6)] * 2, opener=1, seed="x").play(bid).view(0)
    judge = bots.named("expert", habits={1: habits_of("steady")})
    monkeypatch.setattr(trust, "IN_A_RUT", 99)
    assert judge.ask(view).safe
    assert read(view, bid, judge) > read(view, bid, judge, sound=True) + 0.05
    calling = [judge.appraise(view, sound=sound).values[Call.LIAR] for sound in (False, True)]
    assert calling[0] < calling[1]


def test_habits_are_counted_from_the_reveals():
    game = Game.start(Rules(), hands=[(5, 5, 5, 2, 3), (2, 2, 3, 4, 4)], opener=0, seed="x")
    game = game.play(Bid(2, 5)).play(Bid(3, 6)).play(Bid(4, 5))
    assert not any(could for _, could in bots.habits(game.view(1), 0).values())
    view = game.play(Call.LIAR).view(1)
    opener, caller = (
        {name: pair for name, pair in bots.habits(view, seat).items() if pair[1]} for seat in (0, 1)
    )
    # Three 6s are 21% likely to the opener, and four 5s 5% to the caller.
    assert opener["opens_longest"] == opener["opens_sure"] == opener["bids_longest"] == [1, 1]
    assert (opener["bids_low"], opener["calls_under_22"]) == ([1, 2], [0, 1])
    assert caller["bids_shortest"] == caller["calls_under_22"] == caller["bids_long_shot"] == [1, 1]
    assert (caller["raises_least"], caller["calls_under_60"]) == ([0, 1], [0, 1])
    did, could = habits_of("steady")["bids_safest"]
    assert did == could > 30


@pytest.mark.parametrize(
    ("habits", "cause"),
    [
        ({6: {}}, "go by seat"),
        ({"1": {}}, "go by seat"),
        ({1: [1, 2]}, "a dictionary"),
        ({1: {"bids_low": [3, 2]}}, "bids_low must be two counts"),
        ({1: {"bids_low": "12"}}, "bids_low must be two counts"),
        ({1: {"bids_low": [0, float("nan")]}}, "bids_low must be two counts"),
    ],
)
def test_bad_habits_are_refused(habits, cause):
    with pytest.raises(ValueError, match=cause):
        bots.named("expert", habits=habits)


def test_a_calls_value_is_what_the_engine_gives_over_every_hidden_hand():
    rules = Rules.preset("ld2", calza="on", calza_penalty=2)
    mine, bid = (1, 4, 5), Bid(3, 4)

    def table(theirs):
        return Game.start(rules, hands=[mine, theirs], opener=1, seed="x").play(bid)

    view = table((2, 2, 2)).view(0)
    found, [reading] = EXPERT.appraise(view), EXPERT.reading(view, bid).values()
    stake = share_of(rules, (3, 2), 0) - share_of(rules, (2, 3), 0)
    for call in Call:
        expected = sum(
            likely * share_of(rules, table((4,) * fours + (2,) * (3 - fours)).play(call).dice, 0)
            for fours, likely in enumerate(reading)
        )
        assert found.values[call] == pytest.approx((expected - 0.5) / stake)


def test_a_certain_call_for_the_last_die_wins_the_table():
    view = Game.start(Rules(), hands=[(2,), (3, 3, 5)], opener=0, seed="x").play(Bid(3, 4)).view(1)
    found = EXPERT.appraise(view)
    assert (found.policy, found.win(Call.LIAR)) == ({Call.LIAR: 1}, pytest.approx(1))


def test_chances_follow_the_dice():
    view = Game.start(Rules(), players=3, seed="x").view(0)
    assert EXPERT.chances(view) == pytest.approx([1 / 3] * 3)
    most, some, out = EXPERT.chances(view, (4, 3, 0))
    assert (0.55 < most < 0.85, most + some, out) == (True, pytest.approx(1), 0)
    # With lives nobody's hand shrinks, so a duel is a run of tosses: three against two is 11/16.
    lives = Game.start(Rules.preset("bar"), players=2, seed="x").view(0)
    among_equals = np.array(EXPERT.chances(lives, (3, 2))) ** (1 / asking.LED)
    assert among_equals[0] / among_equals.sum() == pytest.approx(11 / 16, abs=0.03)


def test_out_of_turn_it_calls_only_what_is_nearly_certain():
    def answer(bid):
        hands = [(2, 3), (2, 3), (4, 4, 5, 5, 6)]
        game = Game.start(Rules(interrupts="any"), hands=hands, opener=0, seed="x").play(bid)
        return EXPERT.interrupt(game.view(2), random.Random(0))

    assert [answer(bid) for bid in (Bid(5, 3), Bid(2, 3), Bid(2, 4))] == [Call.LIAR, None, None]


def test_out_of_turn_it_weighs_calza_as_well_as_liar():
    rules = Rules(interrupts="any", calza="on", calza_prize="others-lose", aces="plain")
    game = Game.start(rules, hands=[(2,), (3,), (4,)], opener=0, seed="x").play(Bid(2, 4))
    assert set(EXPERT.appraise(game.view(2)).values) == set(Call)
    assert EXPERT.interrupt(game.view(2), random.Random(0)) is Call.CALZA


def test_a_move_depends_on_the_view_and_generator_alone():
    """Asked again out of order, from plain data, with the caches cold."""
    table = [EXPERT, bots.named("bold"), bots.named("reader")]
    game = play_game(Rules.preset("track", dice=3), table, "a")
    for (_, action), position in reversed(list(zip(game.moves, turns(game), strict=True))):
        if position.turn == 0:
            recalling._notes.cache_clear()
            recalling._tallied.cache_clear()
            view = view_from_data(view_to_data(position.view(0)))
            assert EXPERT.choose(view, random.Random(turn_key(position))) == action


def test_rounding_moves_no_chance_by_enough_to_change_a_draw():
    """Another machine adds up a layer in another order."""

    class Backwards(network.Network):
        def linear(self, name, units, inputs):
            found = np.einsum("ui,i...->u...", self.weights[name][:, ::-1], inputs[::-1])
            return (found.T + self.weights[f"{name}.bias"][:, 0]).T

    weights = EXPERT.network.weights
    one, other = (type(EXPERT)(kind(weights)) for kind in (network.Network, Backwards))
    for view in any_views()[::4]:
        assert one.policy(view) == pytest.approx(other.policy(view), abs=1e-11)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rival", "games", "least"), [("steady", 12, 10), ("bold", 16, 8), ("reader", 40, 15)]
)
def test_wins_far_more_than_its_share(rival, games, least):
    match = Match(rules=Rules(), entrants=("expert", rival, rival, rival), seed="test")
    assert sum(outcome.winner == 0 for outcome in match.play(range(games))) >= least


def test_makes_each_of_the_other_moves():
    made = set()
    for preset, seats, games in ("cacho", 3, 8), ("track", 3, 1), ("bar", 2, 1):
        for seed in range(games):
            table = [EXPERT, EXPERT, bots.named("reader")][:seats]
            for seat, action in play_game(Rules.preset(preset), table, str(seed)).moves:
                if seat < 2:
                    plain = isinstance(action, Bid) and action.plain
                    made |= {action, type(action), "a plain bid" if plain else None}
    assert made >= {"a plain bid", Reroll, Call.CALZA, Move.PASS, Move.REVERSE}
    assert made & {Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED}


@pytest.mark.parametrize("rules", [Rules(), Rules(lives=3)])
def test_mixes_its_openings_and_bluffs(rules):
    view = Game.start(rules, hands=[(2, 2, 3, 4, 4), (6,) * 5], opener=0, seed="x").view(0)
    faces = {EXPERT.choose(view, random.Random(n)).face for n in range(100)}
    assert faces & {2, 4}
    assert faces & {5, 6}


def test_a_last_rival_is_played_by_their_habits_only_if_those_are_fixed():
    fresh = view_on_turn(Rules(), 0, (2,), (1, 1))
    assert set(EXPERT.policy(fresh)) == set(book.look_up(fresh))
    for name, safe in ("steady", False), ("expert", True):
        game = play_game(Rules(), [bots.named(name)] * 2, "a")
        assert (
            EXPERT.ask(replace(fresh, table=fresh.table._replace(reveals=game.reveals))).safe
            is safe
        )


def test_the_weights_are_small_and_come_back_as_they_were_written():
    data = network.PATH.read_bytes()
    assert len(data) < 500_000
    bot = from_weights(network.weights_to_bytes(EXPERT.network.weights))
    view = Game.start(Rules(), players=4, seed="a", opener=0).view(0)
    assert bot.policy(view) == EXPERT.policy(view)
    assert {action.face for action in bot.policy(view)} <= set(FACES)


def test_weights_from_before_the_layers_grew_load_with_zeros_for_the_rest():
    weights = dict(EXPERT.network.weights)
    for name, (units, inputs) in network._FIRST_SHAPES.items():
        weights[name] = weights[name][:units, :inputs]
    assert sum(values.size for values in weights.values()) == 200_484
    for name, values in from_weights(network.weights_to_bytes(weights)).network.weights.items():
        units, inputs = weights[name].shape
        assert values.shape == EXPERT.network.weights[name].shape
        assert (values[:units, :inputs] == weights[name]).all()
        assert np.count_nonzero(values) == np.count_nonzero(weights[name])


def saved(**changes):
    file = io.BytesIO()
    layers = EXPERT.network.weights | {f"judge.{name}": value for name, value in changes.items()}
    np.savez(file, **{name: value for name, value in layers.items() if value is not None})
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a file of weights"),
        (lambda: b"import os", "not a file of weights"),
        (lambda: network.PATH.read_bytes()[:-999], "not a file of weights"),
        (lambda: network.PATH.read_bytes().replace(b"\x99", b"\x98", 200), "damaged"),
        (book.PATH.read_bytes, "is missing"),
        (lambda: saved(out=None), "judge.out is missing"),
        (lambda: saved(out=np.zeros((2, 3))), "judge.out"),
        (lambda: saved(out=np.full((2, 32), np.nan)), "judge.out"),
        (lambda: saved(out=np.full((2, 32), print)), "judge.out"),
    ],
)
def test_other_files_are_refused(make, cause):
    with pytest.raises(ValueError, match=cause):
        from_weights(make())
