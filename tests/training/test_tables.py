"""The batched engine against `Game`, move for move, with every table under other rules."""

import dataclasses
import random
from collections import Counter

import numpy as np
from scipy import stats

import strategies
from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.bots.expert.arrays import Kind, Moves, Sight
from liars_dice.bots.expert.position import Position
from liars_dice.engine.bids import FACES
from liars_dice.engine.rules import PRESETS
from liars_dice.training.choices import choices, hidden, interrupts, position_of, random_moves
from liars_dice.training.tables import Tables

OTHERS = {action: Kind[action.name] for action in (*Call, *Move)}


def counts(hands):
    """[face, seat], for six seats."""
    hands = [*hands, *[()] * 6][:6]
    return np.array([[hand.count(face) for hand in hands] for face in FACES], np.int8)


class Twins:
    """Games, and a batch that is dealt their dice once it has dealt as many of its own."""

    def __init__(self, seed, count):
        self.rng = rng = random.Random(seed)
        rules = [*map(Rules.preset, PRESETS), *(strategies.house_rules(rng) for _ in range(count))]
        # Seldom met at random: a second fall to one die, and the best hands.
        rules += [Rules.preset("family", dice=2), Rules.preset("bar"), Rules.preset("cacho")] * 8
        players = [rng.randint(2, 6) for _ in rules]
        self.batch = Tables(rules, players, np.random.default_rng(seed))
        self.games = [
            self._start(n, *table) for n, table in enumerate(zip(rules, players, strict=True))
        ]
        self.follow_the_dice([True] * len(rules))

    def _start(self, table, rules, players):
        opener = int(self.batch.turn[table])
        return Game.start(rules, players=players, opener=opener, seed=str(self.rng.random()))

    def follow_the_dice(self, thrown):
        batch = self.batch
        for table, game in enumerate(self.games):
            if thrown[table] and not game.this_round.moves and self.rng.random() < 0.4:
                faces = self.rng.choices((1, 2, 3), k=2)
                loaded = tuple(tuple(self.rng.choices(faces, k=held)) for held in game.dice)
                game = self.games[table] = dataclasses.replace(game, hands=loaded)
            hands, real = batch.hands[..., table], counts(game.hands)
            assert (hands.sum(axis=0) == real.sum(axis=0)).all()
            assert (hands >= batch.shown[..., table]).all()
            assert thrown[table] or (hands == real).all()
            hands[:] = real

    def play(self, moves, arrays):
        before, batch = self.games, self.batch
        changes = batch.play(arrays)
        self.games = [game.play(*move) for game, move in zip(before, moves, strict=True)]
        over = [table for table, game in enumerate(self.games) if game.turn is None]
        assert np.flatnonzero(batch.over).tolist() == over
        for table, (was, game) in enumerate(zip(before, self.games, strict=True)):
            assert (
                changes[: len(game.left), table].tolist()
                == np.subtract(game.left, was.left).tolist()
            )
        batch.start(np.array(over, np.intp))
        for table in over:
            self.games[table] = self._start(table, before[table].rules, len(before[table].seats))
        self.follow_the_dice([isinstance(action, Call | Reroll) for action, _ in moves])

    def check(self):
        batch = self.batch
        legal, (liars, calzas), unshown = choices(batch), interrupts(batch), hidden(batch)
        seen, expected = position_of(batch), Position.of([g.view(g.turn) for g in self.games])
        for field in dataclasses.fields(Position):
            mine, theirs = getattr(seen, field.name), getattr(expected, field.name)
            matters = expected.may_bid if field.name in ("least", "most") else True
            assert mine.dtype == theirs.dtype and not ((mine != theirs) & matters).any(), field.name
        for table, game in enumerate(self.games):
            current, seats = game.this_round, range(len(game.seats))
            assert batch.left[: len(seats), table].tolist() == list(game.left)
            assert (batch.turn[table], batch.palifico[table]) == (game.turn, game.palifico)
            assert (batch.wild[table], batch.direction[table]) == (current.wild, current.direction)
            assert Sight(batch.sight[table]).name.lower() == current.sight
            shown = counts([current.shown_by(seat) for seat in seats])
            assert (batch.shown[..., table] == shown).all()
            assert (unshown[:, table] == (counts(game.hands) - shown)[:, game.turn]).all()
            least, most = legal.least[..., table].tolist(), legal.most[..., table].tolist()
            bids = {
                Bid(quantity, face, bool(plain))
                for plain in (0, 1)
                for face in FACES
                for quantity in range(least[plain][face - 1], most[plain][face - 1] + 1)
            }
            others = {action for action, kind in OTHERS.items() if legal.kinds[kind, table]}
            assert bids | others == {a for a in game.legal_actions() if not isinstance(a, Reroll)}
            assert legal.kinds[Kind.BID, table] == bool(bids)
            for seat in set(seats) - {game.turn}:
                calls = zip(Call, (liars, calzas), strict=True)
                allowed = tuple(call for call, may in calls if may[seat, table])
                assert allowed == game.view(seat).legal_actions()


def test_the_batch_follows_any_games():
    twins, made = Twins(1, 60), Counter()
    for _ in range(100):
        twins.check()
        moves = [strategies.random_move(game, twins.rng) for game in twins.games]
        made.update(OTHERS.get(action, type(action)) for action, _ in moves)
        twins.play(moves, Moves.of([(seat, action) for action, seat in moves]))
    assert all(made[kind] for kind in (*OTHERS.values(), Bid, Reroll))


def test_games_follow_the_batchs_own_random_moves():
    twins, rng = Twins(2, 40), np.random.default_rng(0)
    for _ in range(400):
        arrays = random_moves(twins.batch, rng)
        twins.play(list(zip(arrays.actions(), arrays.seat.tolist(), strict=True)), arrays)


def test_its_own_dice_are_fair_and_independent():
    batch = Tables([Rules()] * 4000, [4] * 4000, np.random.default_rng(0))
    assert stats.chisquare(batch.hands.sum(axis=(1, 2))).pvalue > 0.01
    assert stats.chisquare(np.bincount(batch.turn)).pvalue > 0.01
    fours = np.bincount(np.minimum(batch.hands[3].sum(axis=0), 8))
    expected = [*stats.binom.pmf(range(8), 20, 1 / 6), stats.binom.sf(7, 20, 1 / 6)]
    assert stats.chisquare(fours, 4000 * np.array(expected)).pvalue > 0.01
