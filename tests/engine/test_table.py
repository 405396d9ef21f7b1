"""The public table, which is given no die until a call."""

import random
from fractions import Fraction

import pytest

from liars_dice import Bid, Call, Game, IllegalAction, Move, Reroll, Rules, View, bots, chance
from liars_dice.engine.errors import Reason
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.table import Table

TRACK = Table.start(Rules.preset("track"), [3, 2], 0)


def any_move(game, rng):
    """Each kind of move is as likely as any other, out of turn too."""
    kinds = {}
    for seat in range(len(game.dice)):
        for action in game.view(seat).legal_actions():
            kind = action if isinstance(action, Call | Move) else type(action)
            kinds.setdefault(kind, []).append((seat, action))
    return rng.choice(rng.choice(list(kinds.values()))[:20])


@pytest.mark.parametrize("interrupts", ["off", "any"])
@pytest.mark.parametrize("preset", PRESETS)
def test_given_the_hands_only_at_each_reveal_it_matches_the_game(preset, interrupts):
    rules, rng = Rules.preset(preset, interrupts=interrupts), random.Random(preset)
    for players in range(2, 7):
        game = Game.start(rules, players=players, seed=f"{preset} {players}")
        table = Table.start(rules, [rules.dice] * players, game.turn)
        while game.turn is not None:
            for seat, hand in enumerate(game.hands):
                if game.this_round.sight != "open":
                    assert View.holding(table, seat, hand) == game.view(seat)
            seat, action = any_move(game, rng)
            table, hands, game = table.play(action, seat), game.hands, game.play(action, seat)
            if isinstance(action, Call):
                assert (table.turn, table.winner, table.called) == (None, None, (seat, action))
                assert table.moves == game.moves
                table = table.settle(hands)
            assert table == game.table
            assert table.dice == tuple(map(len, game.hands))
        assert table.over and table.winner == game.winner


def test_a_call_stops_play_until_it_is_settled():
    opened = Table.start(Rules(interrupts="any"), [2, 2, 2], 0).play(Bid(3, 4))
    with pytest.raises(ValueError, match="no call to settle"):
        opened.settle([(4, 4)] * 3)
    called = opened.play(Call.LIAR)
    assert (opened.interrupters(), called.interrupters(), called.round) == ([2], [], 1)
    assert View.holding(called, 2, (4, 4)).legal_actions() == ()
    with pytest.raises(IllegalAction) as refused:
        called.play(Call.LIAR, 2)
    assert refused.value.reason is Reason.CALL_STANDS
    settled = called.settle([[4, 1], [2, 3], [6, 4]])
    assert (settled.dice, settled.turn, settled.round) == ((2, 1, 2), 1, 2)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([(5, 2, 2)], "2 seats, and 1 hands"),
        ([(5, 2), (3, 3)], "Seat 0 holds 3 dice"),
        ([(5, 2, 2), (3, 7)], "Seat 1 holds 2 dice of 1 to 6"),
        ([(5, 2, 2), (3, True)], "Seat 1 holds 2 dice of 1 to 6"),
        ([(4, 2, 2), (3, 3)], "on show"),
    ],
)
def test_hands_that_cannot_be_the_seats_are_refused(hands, cause):
    with pytest.raises(ValueError, match=cause):
        TRACK.play(Reroll(Bid(2, 5), [5])).play(Call.LIAR).settle(hands)


def test_a_hand_may_be_given_in_any_order():
    table = TRACK.play(Reroll(Bid(2, 5), [5]))
    assert View.holding(table, 0, (2, 3, 5)).hidden == (2, 3)
    assert table.play(Call.LIAR).settle([(2, 3, 5), (4, 4)]).reveals[0].hands[0] == (5, 2, 3)


@pytest.mark.parametrize("shows", [(), (5, 5, 5), (5, 5, 5, 5), (7,), (0,)])
def test_a_reroll_that_no_hand_allows_is_refused(shows):
    with pytest.raises(IllegalAction):
        TRACK.play(Reroll(Bid(2, 5), shows))


def test_a_typed_position_has_odds_and_a_bots_move():
    table = Table.start(Rules.preset("ld1"), [1, 0, 2], 0, palifico=True).play(Bid(2, 4))
    view = View.holding(table, 2, (4, 1))
    assert chance(view, view.standing) == Fraction(1, 6)
    assert view.legal_actions() == (Bid(3, 4), Call.LIAR, Call.CALZA)
    assert bots.named("expert").choose(view, random.Random(1)) in view.legal_actions()
    assert Table.start(Rules.preset("bar"), [5, 0, 5], 0).lives == (3, 0, 3)
    assert Table.start(Rules.preset("bar"), [5, 0, 5], 0, lives=[1, 0, 2]).left == (1, 0, 2)


@pytest.mark.parametrize(
    ("preset", "dice", "opener", "more", "cause"),
    [
        ("classic", [5], 0, {}, "seats 2 to"),
        ("classic", [6, 5], 0, {}, "0 to 5 dice"),
        ("classic", [5, 5], 2, {}, "seats are 0 to 1"),
        ("classic", [0, 5, 5], 0, {}, "must hold dice"),
        ("classic", [5, 0], 0, {}, "must hold dice"),
        ("classic", [1, 5], 0, {"palifico": True}, "no palifico"),
        ("classic", [5, 5], 0, {"lives": [1, 1]}, "do not fit"),
        ("bar", [5, 5], 0, {"lives": [1, 0]}, "do not fit"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(preset, dice, opener, more, cause):
    with pytest.raises(ValueError, match=cause):
        Table.start(Rules.preset(preset), dice, opener, **more)
