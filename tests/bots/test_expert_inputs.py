"""The sums that the network is handed, against the engine playing out every hidden hand."""

import dataclasses
from itertools import product

import numpy as np
import pytest

from bots.test_expert import EXPERT, any_views
from liars_dice import Bid, Call, Game, Reroll, Rules, chance
from liars_dice.bots.expert import call_values, recalling
from liars_dice.bots.expert.arrays import Moves
from liars_dice.bots.expert.menu import BIDS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Sound, reader_inputs
from liars_dice.bots.expert.recalling import ONE
from liars_dice.bots.expert.stakes import share_of
from liars_dice.engine.bids import FACES


def every_table(game, action):
    """After the action, with each way that the dice which seat 0 cannot see could lie."""
    after = game.play(action)
    kept = tuple(action.shows) if isinstance(action, Reroll) else game.hands[0]
    for roll in product(FACES, repeat=sum(game.dice) - len(kept)):
        dice = iter((*kept, *roll))
        hands = tuple(tuple(next(dice) for _ in range(held)) for held in game.dice)
        yield dataclasses.replace(after, hands=hands)


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (Rules(), [(1, 4, 4), (2, 2), (2,)]),
        (Rules.preset("track"), [(4, 5), (2,), (2,)]),
        (Rules(plain_ones="declared", aces="high"), [(1, 4), (2, 2)]),
    ],
)
def test_what_the_next_players_calls_would_win(rules, hands):
    game = Game.start(rules, hands=hands, opener=0, seed="x")
    position = Position.of([game.view(0)])
    menu = Menu(position, recalling.notes_of(EXPERT.network, game.view(0), None, ()), ONE)
    gains = call_values.call_shares(position, *position.order[:2])
    figures = call_values.when_called(menu, gains, Sound(position).on_show)[..., 0]
    listed = np.flatnonzero(menu.legal[:BIDS])
    for index, action in zip(listed, menu.moves(listed, 0 * listed).actions(), strict=True):
        if (bid := game.play(action).this_round.standing).face not in (1, 4) or bid.quantity > 4:
            continue
        found = []
        for table in every_table(game, action):
            calls = float(chance(table.view(1), bid)) < np.array(call_values.DOUBTS)
            found.append([*calls * share_of(rules, table.play(Call.LIAR).left, 0), *calls])
        assert figures[:, index] == pytest.approx(np.mean(found, axis=0), abs=1e-6), action
    assert len(set(figures[:, listed].round(3).flat)) > 8


def test_the_reader_is_told_the_odds_that_the_mover_saw_at_each_worth():
    checked = 0
    for view in any_views():
        bids = [action for action in view.legal_actions() if isinstance(action, Bid)]
        if view.this_round.sight != "own" or not bids or (made := bids[len(bids) // 4]).plain:
            continue
        position, moves = Position.of([view]), Moves.of([(view.seat, made)])
        notes = recalling.notes_of(EXPERT.network, view, None, view.this_round.moves)
        bolder, own, standing = reader_inputs(notes, ONE, position, moves)[2][2:5, ..., 0]
        hidden = view.hand[len(view.this_round.shown_by(view.seat)) :]

        def seen(odds, bid, view=view, hidden=hidden):
            return odds[view.this_round.worth(hidden, bid), bid.face - 1]

        assert seen(own, made) == pytest.approx(chance(view, made), abs=1e-6)
        if view.standing and not view.standing.plain:
            assert seen(standing, view.standing) == pytest.approx(
                chance(view, view.standing), abs=1e-6
            )
        above = bids[bids.index(made) + 1 :]
        for bid in {bid.face: bid for bid in reversed(above) if not bid.plain}.values():
            assert seen(bolder, bid) == pytest.approx(chance(view, bid), abs=1e-6)
            checked += 1
    assert checked > 200
