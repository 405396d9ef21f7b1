"""The one bot that an exploiter trains against, seated at a batch of tables."""

import random

import numpy as np
import torch

from liars_dice.bots import Bot
from liars_dice.bots.expert.arrays import FACES, Floats, Moves, Places
from liars_dice.bots.expert.book import look_up
from liars_dice.bots.expert.inputs import judge_inputs
from liars_dice.bots.expert.menu import Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes
from liars_dice.bots.expert.trust import plays_safe, sharpened
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.engine.bids import Action, Call, Hand
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import reveal_of
from liars_dice.engine.table import Table
from liars_dice.engine.view import View, fault
from liars_dice.training.league import Role, Seating
from liars_dice.training.model import Model, array
from liars_dice.training.selfplay import Hall, in_order
from liars_dice.training.watching import drawn, policy_of, read_moves


class Challenger:
    """The host of an exploiter's training: one seat against a table of rivals."""

    def __init__(self, rules: Rules, players: int, seed: int) -> None:
        self._rules, self._players, self._rng = rules, players, random.Random(seed)

    def table(self) -> tuple[Rules, int]:
        return self._rules, self._players

    def seating(self, table: int, players: int) -> Seating:
        roles = [Role.RIVAL] * MOST_SEATS
        roles[self._rng.randrange(players)] = Role.LEARNER
        return Seating(roles, [0] * MOST_SEATS)


class Scribe:
    """Follows each table in the engine's own values, so that it can give a `View` of it."""

    def __init__(self, keeps_reveals: bool) -> None:
        self._keeps_reveals = keeps_reveals
        self._rounds: dict[int, Round] = {}
        self._reveals: dict[int, tuple[Reveal, ...]] = {}

    def begin_round(self, hall: Hall, tables: Places, position: Position) -> None:
        for table, palifico in zip(tables.tolist(), position.palifico.tolist(), strict=True):
            self._rounds[table] = new_round(hall.rules[table], palifico)
            if hall.rounds[table] == 1:
                self._reveals[table] = ()

    def _table(self, hall: Hall, table: int) -> tuple[tuple[Hand, ...], tuple[int, ...]]:
        """The hands, each with its dice on show first, and what each seat has left."""
        batch, current = hall.tables, self._rounds[table]
        seats = batch.players[table]
        hidden = (batch.hands[:, :seats, table] - batch.shown[:, :seats, table]).T
        hands = (
            current.shown_by(seat) + tuple(FACES.repeat(counts).tolist())
            for seat, counts in enumerate(hidden)
        )
        return tuple(hands), tuple(batch.left[:seats, table].tolist())

    def view(self, hall: Hall, table: int) -> View:
        current, seat = self._rounds[table], int(hall.tables.turn[table])
        hands, left = self._table(hall, table)
        dice, lives = tuple(map(len, hands)), left if current.rules.lives else ()
        return View.of(Table(current, dice, seat, self._reveals[table], lives), seat, hands)

    def watch(self, hall: Hall, position: Position, moves: Moves) -> None:
        for table, made in enumerate(zip(moves.seat.tolist(), moves.actions(), strict=True)):
            current, (seat, action) = self._rounds[table], made
            if not isinstance(action, Call):
                self._rounds[table] = current.after(seat, action)
            elif self._keeps_reveals:
                self._reveals[table] += (
                    reveal_of(current, *self._table(hall, table), seat, action),
                )


class AnyBot(Scribe):
    """Asked one table at a time. It is not asked to interrupt."""

    def __init__(self, bot: Bot, seed: int) -> None:
        super().__init__(keeps_reveals=True)
        self._bot, self._rng = bot, random.Random(seed)

    def _move(self, view: View) -> tuple[int, Action]:
        try:
            action = self._bot.choose(view, self._rng)
        except (Exception, SystemExit) as error:
            raise ValueError(f"The rival failed: {type(error).__name__}: {error}") from error
        if fault(view, action):
            raise ValueError(f"The rival made an illegal move, {action!r:.60}.")
        return view.seat, action

    def moves(self, hall: Hall, tables: Places, position: Position) -> Moves:
        return Moves.of([self._move(self.view(hall, table)) for table in tables.tolist()])


class ExpertCopy:
    """`Expert.choose` for all the tables at once. A test holds the two together."""

    def __init__(
        self, model: Model, size: int, seed: int, book: bool, role: Role = Role.RIVAL
    ) -> None:
        self._model, self._rng, self._role = model, random.Random(seed), role
        self._notes = Notes(size, np.float32)
        self._ruts = np.zeros((MOST_SEATS, size), np.float32)
        self._scribe = Scribe(keeps_reveals=False) if book else None

    @torch.no_grad()
    def begin_round(self, hall: Hall, tables: Places, position: Position) -> None:
        notes, model = self._notes, self._model
        notes.begin_round(tables, position.dice, position.has("bonuses", True))
        notes.tallies[tables], notes.sound[tables] = hall.notes.tallies[tables], False
        seats, share = judge_inputs(notes, tables, position, position.left)
        ruts = array(model.judge(model.given(seats), model.given(share))[1])[:, : len(tables)]
        self._ruts[:, tables] = ruts
        # A table has one flag for all its seats, so it is set for whichever faces a stranger.
        strangers = (hall.roles[:, tables] != int(self._role)) & (position.left > 0)
        faced = ruts[strangers.argmax(axis=0), position.tables] * strangers.any(axis=0)
        notes.sound[tables] = plays_safe(position.players, hall.tables.players[tables], faced)
        if self._scribe:
            self._scribe.begin_round(hall, tables, position)

    @torch.no_grad()
    def watch(self, hall: Hall, position: Position, moves: Moves) -> None:
        read_moves(self._model, self._notes, hall.each, position, moves)
        if self._scribe:
            self._scribe.watch(hall, position, moves)

    def policy(self, tables: Places, position: Position) -> tuple[Menu, Floats]:
        menu, policy = policy_of(self._model, self._notes, tables, position)
        rut = self._ruts[position.order[1], tables]
        return menu, sharpened(policy, rut, self._notes.sound[tables])

    def moves(self, hall: Hall, tables: Places, position: Position) -> Moves:
        solved: dict[int, tuple[int, Action]] = {}
        for at in np.flatnonzero(self._notes.sound[tables]).tolist() if self._scribe else ():
            assert self._scribe
            view = self._scribe.view(hall, int(tables[at]))
            if weights := look_up(view):
                solved[at] = view.seat, self._rng.choices([*weights], [*weights.values()])[0]
        made = [(np.array([*solved]), Moves.of([*solved.values()]))] if solved else []
        if len(rest := np.delete(position.tables, [*solved])):
            menu, policy = self.policy(tables[rest], position.take(rest))
            made.append((rest, menu.moves(drawn(policy, hall.rng), menu.position.tables)))
        return in_order(made)
