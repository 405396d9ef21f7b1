"""A hall of tables, where every table makes one move at each step."""

from typing import NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import (
    Flags,
    Floats,
    Kind,
    Moves,
    Places,
    Small,
    of_seat,
    of_tables,
    softmax,
    total,
)
from liars_dice.bots.expert.inputs import judge_inputs, player_inputs
from liars_dice.bots.expert.menu import Menu
from liars_dice.bots.expert.network import PATH
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes
from liars_dice.bots.expert.tallies import sightings
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.training.choices import position_of
from liars_dice.training.deciding import Decisions, decide, gains_of, stakes_of
from liars_dice.training.league import SEARCHER, Host, Role, random_styles, random_tilts, tilt
from liars_dice.training.model import Model
from liars_dice.training.styles import Sparring, Style, signs_of
from liars_dice.training.tables import Tables
from liars_dice.training.watching import (
    ILLEGAL,
    drawn,
    judging_loss,
    logits_of,
    policy_of,
    read_moves,
    reading_loss,
)

REMATCH = 0.25
"""How often a table plays again, with the habits that it has shown."""
_SETTLED = {Role.SEARCHER: (SEARCHER, 1), Role.ELDER: (PATH, 3)}
"""The networks that do not learn: each one's file, and the power that its policy is raised to."""


class Rival(Protocol):
    """A bot from outside the league: a guest, or the one that an exploiter trains against."""

    def moves(self, hall: "Hall", tables: Places, position: Position) -> Moves: ...

    def begin_round(self, hall: "Hall", tables: Places, position: Position) -> None: ...

    def watch(self, hall: "Hall", position: Position, moves: Moves) -> None:
        """Called before the moves are made."""


class Step(NamedTuple):
    decisions: Decisions | None
    ended: Flags
    gains: Floats
    """[seat, table], where the round ended."""
    score: Floats
    """Those of the learner, where it played against others."""


def in_order(made: list[tuple[Places, Moves]]) -> Moves:
    """By table, from the moves at several sets of them."""
    places, parts = zip(*made, strict=True)
    moves = Moves._make(np.concatenate(column, axis=-1) for column in zip(*parts, strict=True))
    return moves.take(np.concatenate(places).argsort())


class Hall:
    def __init__(
        self,
        host: Host,
        size: int,
        seed: int,
        rival: Rival | None = None,
        guest: Rival | None = None,
    ) -> None:
        self.host, self.rival = host, rival
        seated = {Role.RIVAL: rival, Role.GUEST: guest}
        self._outsiders = {role: bot for role, bot in seated.items() if bot}
        self.rng = rng = np.random.default_rng(seed)
        self.rules, players = zip(*(host.table() for _ in range(size)), strict=True)
        self.tables = Tables(self.rules, players, rng)
        self.each = np.arange(size)
        self.notes = Notes(size, np.float32)
        self._styles, self._tilts = random_styles(rng), random_tilts(rng)
        seats = (MOST_SEATS, size)
        self.roles, self.habits = np.zeros(seats, np.int8), np.zeros(seats, np.intp)
        self._stakes, self._signs = np.ones(seats), np.zeros((6, *seats), np.int8)
        self._unrevealed = np.zeros(self.notes.tallies.shape, np.int8)
        self.rounds = np.zeros(size, np.intp)
        self._kept: list[Floats] = []
        """The judge's inputs at one round of each game, drawn evenly."""
        self._settled: dict[Role, Model] = {}
        self._brief = np.zeros(size, np.bool_)
        self._fresh = self.each
        self._seat(self.each)
        self.losses: dict[str, Tensor] = {}
        """Of the reader and the judge, in the last step."""
        self.finished: list[tuple[int, list[int], int]] = []
        """The table, its roles and the winner, for games not yet counted."""

    def _seat(self, tables: Places) -> None:
        for table in tables.tolist():
            seating = self.host.seating(table, int(self.tables.players[table]))
            self.roles[:, table], self.habits[:, table] = seating.roles, seating.habits
            self.notes.sound[table], self._brief[table] = seating.sound, seating.brief
        self.notes.tallies[tables] = 0

    def _begin_rounds(self, tables: Places, position: Position) -> None:
        self.notes.begin_round(tables, position.dice, position.has("bonuses", True))
        self._signs[..., tables] = 0
        self._stakes[:, tables] = stakes_of(position)
        self.rounds[tables] += 1
        keep = np.flatnonzero(self.rng.random(len(tables)) * self.rounds[tables] < 1)
        inputs = judge_inputs(self.notes, tables[keep], position.take(keep), position.left[:, keep])
        self._kept = self._kept or list(inputs)
        for kept, new in zip(self._kept, inputs, strict=True):
            kept[..., tables[keep]] = new
        if self.rival:
            # An exploiter is a bot like the expert, which hides habits from itself in a duel.
            self.notes.sound[tables] = position.players == 2
        for bot in self._outsiders.values():
            bot.begin_round(self, tables, position)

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
            self.losses["reading"] = reading_loss(model, logs, batch, position, moves)
        for bot in self._outsiders.values():
            bot.watch(self, position, moves)
        changes, ended = self._play(position, moves)
        fresh = self._fresh
        gains = np.zeros(changes.shape, np.float32)
        gains[:, fresh] = gains_of(position.take(fresh), changes[:, fresh], self._stakes[:, fresh])
        learners = (self.roles == int(Role.LEARNER)) & (position.left > 0)
        counted = learners & ended & (total(learners) < position.players)
        playing = batch.left > 0
        spent = (total(playing) <= 2) | ~(learners & playing).any(axis=0)
        if len(over := np.flatnonzero(batch.over & ~self._brief)):
            self._judge_games(model, over)
        if len(over := np.flatnonzero(batch.over | (self._brief & spent))):
            self._start_again(over)
        return Step(decisions, ended, gains, gains[counted])

    def _play(self, position: Position, moves: Moves) -> tuple[Small, Flags]:
        """Make the moves, and note their habits. Gives each seat's loss, and where rounds ended."""
        at, again = (self.each, moves.seat), total(moves.shows) > 0
        # A reveal does not show the dice that a seat held before it threw again.
        seen = self._unrevealed[at] + sightings(position, moves).transpose(2, 0, 1)
        self._unrevealed[at] = seen * ~again[:, None, None]
        signs = np.maximum(self._signs[:, moves.seat, self.each], signs_of(position, moves))
        self._signs[:, moves.seat, self.each] = signs * ~again

        changes = self.tables.play(moves)
        ended = (moves.kind == int(Kind.LIAR)) | (moves.kind == int(Kind.CALZA))
        self._fresh = fresh = np.flatnonzero(ended)
        self.notes.tallies[fresh] += self._unrevealed[fresh]
        self._unrevealed[fresh] = 0
        return changes, ended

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
            bent = tilt(logits[:, len(drawn_to) :], tilts, menu.position.held[0, :, count:])
            chosen[count:] = drawn(softmax(bent + barred[:, count:]), self.rng)
            if count:
                magnet = logits[:, : len(drawn_to)] + barred[:, len(adapting) : count]
                decisions = decide(
                    model, self.tables, self._stakes, tables[:count], menu, inputs, magnet
                )
                chosen[:count] = decisions.chosen
            made.append((tables, menu.moves(chosen, menu.position.tables)))
        for settled in _SETTLED:
            if len(tables := np.flatnonzero(role == int(settled))):
                made.append((tables, self._settled_moves(settled, model, tables, position)))
        if len(tables := np.flatnonzero(role == int(Role.STYLED))):
            style = Style(*of_tables(self._styles, habit[tables]))
            signs = of_tables(self._signs, tables)
            made.append((tables, Sparring(position.take(tables), style, signs, self.rng).moves()))
        for seated, bot in self._outsiders.items():
            if len(tables := np.flatnonzero(role == int(seated))):
                made.append((tables, bot.moves(self, tables, position.take(tables))))
        return in_order(made), decisions

    def _settled_moves(self, role: Role, model: Model, tables: Places, position: Position) -> Moves:
        """It borrows the learner's readings, since its own would double the reader's work."""
        path, power = _SETTLED[role]
        if role not in self._settled:
            with np.load(path) as file:
                self._settled[role] = Model(file, model.device)
        menu, policy = policy_of(self._settled[role], self.notes, tables, position.take(tables))
        return menu.moves(drawn(policy**power, self.rng), menu.position.tables)

    def _judge_games(self, model: Model, over: Places) -> None:
        winners, roles = self.tables.left[:, over].argmax(axis=0), self.roles[:, over]
        styled, rounds = roles == int(Role.STYLED), self.rounds[over]
        kept = [of_tables(inputs, over) for inputs in self._kept]
        self.losses["judging"] = judging_loss(model, kept, winners, styled, rounds)
        games = (over, roles.T, winners)
        self.finished += zip(*(column.tolist() for column in games), strict=True)

    def _start_again(self, over: Places) -> None:
        self.rounds[over] = 0
        self.tables.start(over)
        self._seat(over[self.rng.random(len(over)) >= REMATCH])
