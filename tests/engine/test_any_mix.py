"""What holds under every mix of rules that `Rules` accepts."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from graphlib import TopologicalSorter

import pytest

import strategies
from liars_dice import Bid, Call, Game, IllegalAction, Move, Reroll, Rules, chance
from liars_dice.engine.game import positions
from liars_dice.engine.rules import CHOICES
from liars_dice.engine.view import legal_bids
from positions import view_on_turn

FACES = range(1, 7)


@cache
def random_games():
    rng = random.Random(0)
    starts = (
        Game.start(strategies.house_rules(rng), players=rng.randint(2, 5), seed=str(number))
        for number in range(150)
    )
    return [strategies.play_randomly(start, start.seed) for start in starts]


def some_positions(share):
    rng = random.Random(share)
    every = (position for game in random_games() for position in positions(game))
    return [position for position in every if position.turn is not None and rng.random() < share]


def test_the_random_games_reach_every_rule_and_move():
    for field, choices in CHOICES.items():
        assert {getattr(game.rules, field) for game in random_games()} == set(choices)
    actions = [action for game in random_games() for _, action in game.moves]
    assert {*Move, *Call} <= set(actions)
    assert any(isinstance(a, Reroll) and a.bid.plain for a in actions)


def test_every_game_ends_and_keeps_its_books():
    for game in random_games():
        rules = game.rules
        assert [seat for seat, left in enumerate(game.left) if left] == [game.winner]
        steps = itertools.pairwise(positions(game))
        for (before, after), (_, action) in zip(steps, game.moves, strict=True):
            assert before.dice[before.turn] and after.dice == tuple(map(len, after.hands))
            if not isinstance(action, Call):
                assert (after.dice, after.left) == (before.dice, before.left)
                continue
            reveal = after.reveals[-1]
            assert reveal.hands == before.hands
            assert after.left == tuple(map(sum, zip(before.left, reveal.changes, strict=True)))
            assert 0 <= min(after.left) <= max(after.left) <= (rules.lives or rules.dice)
            assert sum(reveal.changes) < 0 or (action is Call.CALZA and reveal.caller_was_right)
            assert (reveal.changes[reveal.caller] >= 0) == reveal.caller_was_right
            if rules.lives:
                assert after.dice == tuple(rules.dice * bool(lives) for lives in after.lives)


def test_every_record_round_trips():
    for game in random_games():
        assert Game.from_record(game.record()) == game
    for position in some_positions(0.02):
        assert Game.from_record(position.record()) == position


def accepts(game, action, seat):
    try:
        game.play(action, seat)
    except IllegalAction:
        return False
    return True


def test_a_seat_may_do_what_its_view_lists_and_nothing_else():
    for game in some_positions(0.015):
        claims = itertools.product(range(sum(game.dice) + 2), range(8), (False, True))
        bids = list(itertools.starmap(Bid, claims))
        probe = next(iter(legal_bids(game.view(game.turn))), Bid(1, 2))
        sets = (s for n in range(6) for s in itertools.combinations_with_replacement(FACES, n))
        tried = {*bids, *Move, *Call, *(Reroll(probe, shows) for shows in sets)}
        for seat in range(len(game.dice)):
            listed = game.view(seat).legal_actions()
            assert len(set(listed)) == len(listed) and (listed or seat != game.turn)
            assert {a for a in tried if accepts(game, a, seat)} == tried.intersection(listed)
            assert all(accepts(game, action, seat) for action in listed[::17])


def test_no_raises_go_round_in_a_circle():
    """Every other move is made at most once a round, so every round ends."""
    fields = ("aces", "raises", "plain_ones", "open_aces")
    accepted = 0
    for values in itertools.product(*(CHOICES[field] for field in fields)):
        try:
            rules = Rules(palifico=1, **dict(zip(fields, values, strict=True)))
        except ValueError:
            continue
        accepted += 1
        for palifico in (False, True):
            every = itertools.starmap(Bid, itertools.product(range(1, 10), FACES, (False, True)))
            # An earlier bid is there because the answer to an opening on aces may go down, once.
            graph = {
                bid: legal_bids(
                    view_on_turn(rules, 0, (2,), (1, 4, 4), ((1, Bid(1, 2)), (2, bid)), palifico)
                )
                for bid in every
            }
            assert len(list(TopologicalSorter(graph).static_order())) == 99
    assert accepted == 100


def visible(game, seat, owner):
    """How many of the leading dice of `owner` the seat may see, from the round's moves alone."""
    moves, held = game.this_round.moves, game.dice[owner]
    actions = [action for _, action in moves]
    if Move.OBLIGE_OPEN in actions:
        return held * (owner != seat)
    if Move.OBLIGE_CLOSED in actions:
        return held * (owner == seat and held <= game.rules.palifico)
    if game.palifico and game.rules.palifico_sight == "chosen":
        return 0
    shown = sum(len(a.shows) for mover, a in moves if mover == owner and isinstance(a, Reroll))
    return held if owner == seat else shown


def test_a_view_is_unchanged_by_any_die_that_the_seat_may_not_see():
    rng, sights = random.Random(0), set()
    for game in some_positions(0.3):
        sights.add(game.this_round.sight)
        for seat in range(len(game.dice)):
            seen = [hand[: visible(game, seat, owner)] for owner, hand in enumerate(game.hands)]
            hands = tuple(
                (*known, *rng.choices(FACES, k=held - len(known)))
                for known, held in zip(seen, game.dice, strict=True)
            )
            other = replace(game, hands=hands, setup=replace(game.setup, seed="another"))
            view = game.view(seat)
            assert other.view(seat) == view
            assert [view.sees(owner) for owner in range(len(seen))] == seen
            assert view.shown[seat] == ()
    assert sights == {"own", "unchosen", "open", "closed"}


def worth(hand, face, wild, bonuses):
    count = sum(die == face or (wild and die == 1) for die in hand)
    if bonuses and len(hand) == 5:
        if len(set(hand)) == 5:
            return 0
        if count == 5:
            return 7 if set(hand) == {face} else 6
    return count


@cache
def every_roll(known, unknown, face, wild, bonuses):
    rolls = itertools.product(FACES, repeat=unknown)
    return Counter(worth(known + roll, face, wild, bonuses) for roll in rolls)


def wild_in(game, bid):
    rules = game.rules
    spoilt = rules.plain_ones == "once-bid" and any(made.face == 1 for _, made in game.bids)
    return not (rules.aces == "plain" or game.palifico or bid.plain or spoilt)


def brute_force(game, bid, seen):
    """How many rolls of the unseen dice give each count, rolling out each hand in full."""
    totals = Counter([0])
    for known, held in zip(seen, game.dice, strict=True):
        hand = every_roll(
            known, held - len(known), bid.face, wild_in(game, bid), game.rules.bonuses
        )
        summed = Counter()
        for (a, m), (b, n) in itertools.product(totals.items(), hand.items()):
            summed[a + b] += m * n
        totals = summed
    return totals


def test_the_odds_equal_brute_force():
    rng = random.Random(0)
    for game in some_positions(0.1):
        view = game.view(rng.randrange(len(game.dice)))
        seen = [hand[: visible(game, view.seat, owner)] for owner, hand in enumerate(game.hands)]
        face, plain = rng.choice([1, 2, 6]), rng.random() < 0.3
        counts = brute_force(game, Bid(1, face, plain), seen)
        for quantity in range(sum(game.dice) + 4):
            bid, reached = (
                Bid(quantity, face, plain),
                sum(n for k, n in counts.items() if k >= quantity),
            )
            assert chance(view, bid) == Fraction(reached, counts.total())
            assert chance(view, bid, exactly=True) == Fraction(counts[quantity], counts.total())


def test_a_reveal_counts_as_brute_force_does():
    for game in some_positions(0.2):
        if game.bids:
            reveal = game.play(Call.LIAR).reveals[-1]
            assert list(brute_force(game, reveal.bid, game.hands)) == [reveal.count]


@pytest.mark.parametrize("shows", [(4,), (4, 1), (2, 3, 4)])
def test_the_chance_of_a_reroll_is_that_of_its_bid_before_the_throw(shows):
    game = Game.start(Rules.preset("track"), hands=[(1, 2, 3, 4), (5, 5)], opener=0, seed="x")
    counts = brute_force(game, Bid(3, 4), [shows, ()])
    expected = Fraction(sum(n for k, n in counts.items() if k >= 3), counts.total())
    assert chance(game.view(0), Reroll(Bid(3, 4), shows)) == expected
