import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from analysis.exploiting import best_response
from liars_dice import Bid, Call, Game, Rules, bots, chance
from liars_dice.analysis.arena import Match, play_game
from liars_dice.analysis.bookmaker import rounds
from liars_dice.bots.expert import book, book_moves, habits
from liars_dice.bots.expert.ladder import Ladder, hands_of, ladder_of
from liars_dice.bots.expert.reading import Reading
from liars_dice.bots.expert.search import weigh
from liars_dice.bots.expert.stakes import win_chances
from liars_dice.engine.bids import count_in
from liars_dice.engine.game import positions, turn_key
from liars_dice.engine.view import View, legal_bids, view_from_data, view_to_data
from strategies import first_rules

EXPERT = bots.named("expert")


def turns(game):
    return [position for position in positions(game) if position.turn is not None]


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


@pytest.mark.parametrize("preset", ["classic", "ld1", "saloon"])
def test_each_way_of_raising_spends_its_chance_on_legal_raises(preset):
    ladder = ladder_of(Rules.preset(preset), 7, False)
    for standing in (ladder.top, 0, 13, 30):
        ranks = np.flatnonzero(ladder.raises(3, standing, slice(None)))
        total = sum(habits.raise_chances(ladder, 3, standing, rank) for rank in ranks)
        assert total[:-1] == pytest.approx(1, abs=1e-5)


def test_with_no_bids_to_read_the_odds_are_the_plain_odds():
    view = Game.start(Rules(), players=3, seed="a", opener=0).view(0)
    reading = Reading(view)
    for bid, exactly in product(view.legal_actions(), (False, True)):
        expected = float(chance(view, bid, exactly=exactly))
        assert reading.chance(bid, exactly=exactly) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["steady", "honest", "reader"])
def test_read_odds_foretell_the_reveal_better_than_plain_odds(name):
    plain = read = 0
    for seed in "abcd":
        for game in turns(play_game(Rules(), [bots.named(name)] * 3, seed)):
            if game.bids:
                view, bid = game.view(game.turn), game.bids[-1][1]
                true = sum(count_in(hand, bid.face, True) for hand in game.hands) >= bid.quantity
                plain += (chance(view, bid) - true) ** 2
                read += (Reading(view).chance(bid) - true) ** 2
    assert read < 0.9 * plain


def test_the_same_bid_is_believed_of_an_honest_player_and_doubted_of_a_bluffer():
    game = play_game(Rules(), [bots.named(n) for n in ("steady", "honest", "bluffer")], "a")
    bid = Bid(3, 5)

    def read(bidder):
        view = View(Rules(), 0, (2, 3, 4), (3, 4, 4), ((bidder, bid),), False, 0, game.reveals)
        return Reading(view).chance(bid), chance(view, bid)

    (honest, plain), (bluffer, _) = read(1), read(2)
    assert bluffer < plain < honest


def test_a_calls_worth_is_what_the_engine_gives_over_every_hidden_hand():
    rules = Rules.preset("ld2", calza="on", calza_penalty=2)
    mine, bid = (1, 4, 5), Bid(3, 4)

    def table(theirs):
        return Game.start(rules, hands=[mine, theirs], opener=1, seed="x").play(bid)

    reading = Reading(table((2, 2, 2)).view(0))
    weighed = weigh(reading, random.Random(0), 64)
    for call in Call:
        expected = sum(
            reading.hands[1][row] * win_chances(table(theirs).play(call).dice)[0]
            for theirs, row in hands_of(3, True).row.items()
        )
        assert weighed.wins[weighed.actions.index(call)] == pytest.approx(expected, abs=1e-6)


def test_a_low_opening_keeps_a_certain_bid_for_the_next_turn():
    """Looking no further than this turn, it would have to call whatever came back."""
    view = Game.start(Rules(), hands=[(6,) * 5, (2,) * 5], opener=0, seed="x").view(0)
    weighed = weigh(Reading(view), random.Random(0), 1024)
    low, certain = (weighed.wins[weighed.actions.index(Bid(n, 6))] for n in (1, 5))
    assert low == pytest.approx(certain, abs=0.03)


def test_a_move_depends_on_the_view_and_generator_alone():
    """Asked again out of order, from plain data, with the rules' caches cold."""
    table = [EXPERT, bots.named("bold"), bots.named("reader")]
    game = play_game(Rules.preset("ld3", dice=3), table, "a")
    for (_, action), position in reversed(list(zip(game.moves, turns(game), strict=True))):
        if position.turn == 0:
            for cached in (ladder_of, habits._learn, habits._evidence):
                cached.cache_clear()
            view = view_from_data(view_to_data(position.view(0)))
            assert EXPERT.choose(view, random.Random(turn_key(position))) == action


@pytest.mark.parametrize(("rival", "least"), [("steady", 17), ("bold", 11), ("reader", 8)])
def test_wins_far_more_than_its_share(rival, least):
    match = Match(rules=Rules(), entrants=("expert", rival, rival, rival), seed="test")
    assert sum(outcome.winner == 0 for outcome in match.play(range(20))) >= least


def test_mixes_its_openings_and_bluffs():
    view = Game.start(Rules(), hands=[(2, 2, 3, 4, 4), (6,) * 5], opener=0, seed="x").view(0)
    faces = {EXPERT.choose(view, random.Random(n)).face for n in range(100)}
    assert faces & {2, 4}
    assert faces & {5, 6}


@pytest.mark.parametrize(("preset", "value"), [("ld2", -7 / 258), ("classic", -1 / 18)])
def test_the_last_dice_are_played_from_an_equilibrium(preset, value):
    opener, other = (best_response(Rules.preset(preset), (1, 1), s, book_moves) for s in (0, 1))
    assert value - 1e-9 <= opener < value + 0.005
    assert -value - 1e-9 <= other < -value + 0.005


def test_a_rival_with_strict_habits_is_played_by_them_instead():
    game = play_game(Rules(), [bots.named("steady")] * 2, "a")
    fresh = View(Rules(), 0, (2, 5), (2, 2), (), False, 0, ())
    assert book_moves(fresh)
    assert not book_moves(replace(fresh, reveals=game.reveals))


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
