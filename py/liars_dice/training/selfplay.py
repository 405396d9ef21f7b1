"""A hall of tables, where every table makes one move at each step."""

from typing import NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import (
    SEATS,
    Flags,
    Floats,
    Kind,
    Moves,
    Places,
    Small,
    of_seat,
    of_tables,
    softmax,
    stacked,
    total,
)
from liars_dice.bots.expert.counting import at_least, backs_a_pass, lot_of, worth
from liars_dice.bots.expert.inputs import judge_inputs, player_inputs
from liars_dice.bots.expert.menu import BIDS, CALZA, LIAR, STEPS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, owner_sees
from liars_dice.bots.expert.stakes import shares
from liars_dice.bots.expert.tallies import sightings
from liars_dice.engine.rules import MAX_PLAYERS
from liars_dice.training.arrays import next_seat
from liars_dice.training.choices import position_of
from liars_dice.training.league import Host, Role, random_styles, random_tilts
from liars_dice.training.model import Model, array
from liars_dice.training.settling import Challenge
from liars_dice.training.styles import Sparring, Style, signs_of
from liars_dice.training.tables import Tables
from liars_dice.training.watching import ILLEGAL, drawn, logits_of, read_moves

STRAYS = 0.035
"""How often the learner swaps its raise for another, mostly a likely one, so that all get values."""
REMATCH = 0.25
"""How often a table plays again, with the habits that it has shown."""


class Rival(Protocol):
    """The bot that an exploiter trains against."""

    def moves(self, hall: "Hall", tables: Places, position: Position) -> Moves: ...

    def begin_round(self, hall: "Hall", tables: Places, position: Position) -> None: ...

    def watch(self, hall: "Hall", position: Position, moves: Moves) -> None:
        """Called before the moves are made."""


class Decisions(NamedTuple):
    """The learner's turns in one step. Gains are in stakes."""

    tables: Places
    order: Places
    log_policy: Tensor
    values: Tensor
    critic: Tensor
    magnet: Floats
    """The running average's `log_policy`, for the last tables, which are the sound ones."""
    chosen: Places
    weight: Floats
    """The chosen action's chance under the policy, over its chance with strays."""
    legal: Flags
    calling: Floats
    """[call, seat, table]: what each call would have won."""


class Step(NamedTuple):
    decisions: Decisions | None
    ended: Flags
    gains: Floats
    """[seat, table], where the round ended."""
    score: Floats
    """Those of the learner, where it played against others."""


class Hall:
    def __init__(self, host: Host, size: int, seed: int, rival: Rival | None = None) -> None:
        self.host, self.rival = host, rival
        self.rng = rng = np.random.default_rng(seed)
        self.rules, players = zip(*(host.table() for _ in range(size)), strict=True)
        self.tables = Tables(self.rules, players, rng)
        self.each = np.arange(size)
        self.notes = Notes(size, np.float32)
        self._styles, self._tilts = random_styles(rng), random_tilts(rng)
        seats = (MAX_PLAYERS, size)
        self.roles, self.habits = np.zeros(seats, np.int8), np.zeros(seats, np.intp)
        self._stakes, self._signs = np.ones(seats), np.zeros((6, *seats), np.int8)
        self._unrevealed = np.zeros(self.notes.tallies.shape, np.int8)
        self.rounds = np.zeros(size, np.intp)
        self._kept: list[Floats] = []
        """The judge's inputs at one round of each game, drawn evenly."""
        self._fresh = self.each
        self._seat(self.each)
        self.losses: dict[str, Tensor] = {}
        """Of the reader and the judge, in the last step."""
        self.finished: list[tuple[int, list[int], int]] = []
        """The table, its roles and the winner, for games not yet counted."""

    def _seat(self, tables: Places) -> None:
        for table in tables.tolist():
            seating = self.host.seating(table, int(self.tables.players[table]))
            self.roles[:, table], self.habits[:, table], self.notes.sound[table] = seating
        self.notes.tallies[tables] = 0

    def _begin_rounds(self, tables: Places, position: Position) -> None:
        self.notes.begin_round(tables, position.dice, position.has("bonuses", True))
        self._signs[..., tables] = 0
        self._stakes[:, tables] = _stakes_of(position)
        self.rounds[tables] += 1
        keep = np.flatnonzero(self.rng.random(len(tables)) * self.rounds[tables] < 1)
        inputs = judge_inputs(self.notes, tables[keep], position.take(keep), position.left[:, keep])
        self._kept = self._kept or list(inputs)
        for kept, new in zip(self._kept, inputs, strict=True):
            kept[..., tables[keep]] = new
        if self.rival:
            # An exploiter is a bot like the expert, which hides habits from itself in a duel.
            self.notes.sound[tables] = position.players == 2
            self.rival.begin_round(self, tables, position)

    def _gains(self, tables: Places, position: Position, changes: Small) -> Floats:
        before, after = (shares(position, position.left + each) for each in (0, changes))
        gains: Floats = (
            ((after - before) / of_tables(self._stakes, tables)).clip(-6, 6).astype(np.float32)
        )
        return gains

    def step(self, model: Model, average: Model, reads: bool = True) -> Step:
        """`reads` is whether the reader is to learn from this step."""
        batch, position = self.tables, position_of(self.tables)
        self.losses = {}
        if len(self._fresh):
            self._begin_rounds(self._fresh, position.take(self._fresh))
        moves, decisions = self._moves(model, average, position)

        with torch.set_grad_enabled(reads):
            logs = read_moves(model, self.notes, self.each, position, moves)
        if reads:
            self.losses["reading"] = self._reading_loss(model, logs, position, moves)
        if self.rival:
            self.rival.watch(self, position, moves)
        at, again = (self.each, moves.seat), total(moves.shows) > 0
        # A reveal does not show the dice that a seat held before it threw again.
        seen = self._unrevealed[at] + sightings(position, moves).transpose(2, 0, 1)
        self._unrevealed[at] = seen * ~again[:, None, None]
        signs = np.maximum(self._signs[:, moves.seat, self.each], signs_of(position, moves))
        self._signs[:, moves.seat, self.each] = signs * ~again

        changes = batch.play(moves)
        ended = (moves.kind == int(Kind.LIAR)) | (moves.kind == int(Kind.CALZA))
        self._fresh = fresh = np.flatnonzero(ended)
        self.notes.tallies[fresh] += self._unrevealed[fresh]
        self._unrevealed[fresh] = 0
        gains = np.zeros(changes.shape, np.float32)
        gains[:, fresh] = self._gains(fresh, position.take(fresh), changes[:, fresh])
        learners = (self.roles == int(Role.LEARNER)) & (position.left > 0)
        counted = learners & ended & (total(learners) < position.players)
        if len(over := np.flatnonzero(batch.over)):
            self._end_games(model, over)
        return Step(decisions, ended, gains, gains[counted])

    def _moves(
        self, model: Model, average: Model, position: Position
    ) -> tuple[Moves, Decisions | None]:
        role, habit = of_seat(self.roles, position.turn), self.habits[position.turn, self.each]
        learning, sound = role == int(Role.LEARNER), self.notes.sound & (self.rival is None)
        groups = (learning & ~sound, learning & sound, role == int(Role.TILTED))
        adapting, drawn_to, tilted = map(np.flatnonzero, groups)
        made: list[tuple[Places, Moves]] = []
        decisions = None
        if len(tables := np.concatenate([adapting, drawn_to, tilted])):
            menu = Menu(position.take(tables), self.notes, tables)
            inputs = player_inputs(self.notes, tables, menu)
            barred = ~menu.legal * np.float32(ILLEGAL)
            chosen, count = np.zeros(len(tables), np.intp), len(tables) - len(tilted)
            logits = logits_of(average, inputs, slice(len(adapting), None))
            tilts = self._tilts[:, habit[tilted]]
            bent = _tilted(logits[:, len(drawn_to) :], tilts, menu.position.held[0, :, count:])
            chosen[count:] = drawn(softmax(bent + barred[:, count:]), self.rng)
            if count:
                magnet = logits[:, : len(drawn_to)] + barred[:, len(adapting) : count]
                decisions = self._decide(model, tables[:count], menu, inputs, magnet)
                chosen[:count] = decisions.chosen
            made.append((tables, menu.moves(chosen, menu.position.tables)))
        if len(tables := np.flatnonzero(role == int(Role.STYLED))):
            style, signs = (
                Style(*of_tables(self._styles, habit[tables])),
                of_tables(self._signs, tables),
            )
            made.append((tables, Sparring(position.take(tables), style, signs, self.rng).moves()))
        if self.rival and len(tables := np.flatnonzero(role == int(Role.RIVAL))):
            made.append((tables, self.rival.moves(self, tables, position.take(tables))))
        places, parts = zip(*made, strict=True)
        moves = Moves._make(np.concatenate(column, axis=-1) for column in zip(*parts, strict=True))
        return moves.take(np.concatenate(places).argsort()), decisions

    def _decide(
        self, model: Model, tables: Places, menu: Menu, inputs: tuple[Floats, ...], magnet: Floats
    ) -> Decisions:
        count = len(tables)
        position, legal = menu.position.take(slice(count)), menu.legal[:, :count]
        logits, values, table = model.player(*(model.given(each[..., :count]) for each in inputs))
        barred = model.tensor(~legal * np.float32(ILLEGAL))
        log_policy = (logits[:, :count].float() + barred).log_softmax(0)
        policy = np.exp(array(log_policy)) * legal

        raising, even = policy.copy(), legal.astype(np.float32)
        even[:BIDS] *= 0.03 + menu.read.reshape(BIDS, -1)[:, :count] ** 2
        # Plain bids and re-rolls are few, and would otherwise seldom be tried.
        even[:BIDS].reshape(STEPS, 2, 6, count)[:, 1] *= 4
        raising[[LIAR, CALZA]] = even[[LIAR, CALZA]] = 0
        going_on = raising.sum(axis=0)
        played = policy + STRAYS * (
            even * (going_on / np.maximum(even.sum(axis=0), 1e-9)) - raising
        )
        chosen = drawn(played, self.rng)
        at = chosen, position.tables

        hands = of_tables(self.tables.hands, tables)
        quantities = menu.quantities[..., :count]
        secrets = _secrets(position, hands, quantities, raising / (going_on + 1e-20))
        critic = model.critic(table, model.given(secrets))[:, :count]
        may_call = legal[[LIAR, CALZA]]
        calling = np.zeros((2, MAX_PLAYERS, count), np.float32)
        for calza, where in enumerate(map(np.flatnonzero, may_call)):
            kind = np.full(len(where), calza, np.bool_)
            changes = Challenge(self.tables, tables[where], position.turn[where], kind).changes
            calling[calza][:, where] = self._gains(tables[where], position.take(where), changes)
        return Decisions(
            tables,
            position.order,
            log_policy,
            values[:, :count].float(),
            critic,
            array(torch.from_numpy(magnet).log_softmax(0)),
            chosen,
            policy[at] / played[at],
            legal,
            calling,
        )

    def _reading_loss(self, model: Model, logs: Tensor, position: Position, moves: Moves) -> Tensor:
        hidden = of_seat(self.tables.hands - self.tables.shown, moves.seat)
        bonuses = position.has("bonuses", True)
        truth = np.stack([worth(hidden, np.array(wild), bonuses) for wild in (True, False)])
        told = (owner_sees(position) & ~moves.shows.any(axis=0)).astype(np.float32)
        surprise = -logs.log_softmax(0).gather(0, model.tensor(truth[None].astype(np.int64)))
        return (surprise.mean((0, 1, 2)) * model.tensor(told)).mean()

    def _end_games(self, model: Model, over: Places) -> None:
        winners, roles = self.tables.left[:, over].argmax(axis=0), self.roles[:, over]
        seats, share = (kept[..., over] for kept in self._kept)
        logits = model.judge(model.given(seats), model.given(share, exact=True))
        winning, styled = (each[:, : len(over)].float() for each in logits)
        surprise = -winning.log_softmax(0).gather(0, model.tensor(winners[None]))[0]
        unmasked = torch.nn.functional.binary_cross_entropy_with_logits(
            styled,
            model.tensor((roles == int(Role.STYLED)).astype(np.float32)),
            model.tensor((share > -60).astype(np.float32)),
        )
        # One round stands for all of its game's.
        self.losses["judging"] = (surprise * model.tensor(self.rounds[over] / 10)).mean() + unmasked
        games = (over, roles.T, winners)
        self.finished += zip(*(column.tolist() for column in games), strict=True)
        self.rounds[over] = 0
        self.tables.start(over)
        self._seat(over[self.rng.random(len(over)) >= REMATCH])


def _stakes_of(position: Position) -> Floats:
    """[seat, table]. It is 1 for a seat that is out."""
    present = position.left > 0
    after = shares(
        position, position.left - np.eye(MAX_PLAYERS, dtype=np.int8)[..., None] * present
    )
    following = np.stack([next_seat(present, seat) for seat in SEATS])
    return np.where(
        present, after[following, SEATS, position.tables] - after[SEATS, SEATS, position.tables], 1
    )


def _tilted(logits: Floats, tilts: Floats, held: Small) -> Floats:
    sharpness, calling, honesty, height = tilts
    bent: Floats = logits * sharpness
    bent[LIAR] += calling
    steps = np.arange(STEPS)[:, None, None, None].clip(max=3) + np.zeros((2, 1, 1))
    bent[:BIDS] += (honesty * (held - held.mean(axis=0)) + height * steps).reshape(BIDS, -1)
    return bent


def _secrets(position: Position, hands: Small, quantities: Small, raising: Floats) -> Floats:
    """What the critic is told of the hidden dice, averaged over the raises that may be made."""
    worths, each = position.worth_of(hands), position.tables
    count = worths.sum(axis=2, dtype=np.int8)
    bids = raising[:BIDS].reshape(quantities.shape)
    rerolls = position.has("reroll", True) & ~position.has("plain_ones", "declared")
    worths[1], count[1] = (np.where(rerolls, w[0], w[1]) for w in (worths, count))
    surplus = (count - quantities).clip(-3, 3)
    parts = [surplus >= 0, surplus == 0, surplus >= 1, surplus / 3]
    hidden = total(position.dice)
    for seat in position.order[1], position.order[2 % position.players, each]:
        theirs = worths[:, :, seat, each]
        lot = lot_of(
            (hidden - position.dice[seat, each])[None], position.counts_aces, rerolls & False
        )
        odds = at_least(lot, quantities - theirs)
        parts += [theirs / 3, odds, odds * parts[0]]
    averages = [(bids * part).sum(axis=(0, 1, 2)) for part in parts]
    on_faces = worths[0][:, position.order[1], each]
    standing = count[position.standing] - position.quantity
    others = [raising[BIDS + 2 :], bids[:, 1].sum(axis=(0, 1)), standing.clip(-3, 3) / 3]
    others += [on_faces.max(axis=0) / 3, backs_a_pass(of_seat(hands, position.turn))]
    return stacked([*averages, *others], each.shape, raising)
