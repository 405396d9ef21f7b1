"""One network's view of a batch of tables: its notes, its answers, and how wrong they were."""

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import Flags, Floats, Moves, Places, of_seat, softmax, total
from liars_dice.bots.expert.counting import worth
from liars_dice.bots.expert.inputs import player_inputs
from liars_dice.bots.expert.menu import ACTIONS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, owner_sees, reader_inputs
from liars_dice.training.model import Model, array
from liars_dice.training.tables import Tables

ILLEGAL = -1e4
"""Added to the logit of an action that is not legal."""


def read_moves(
    model: Model, notes: Notes, tables: Places, position: Position, moves: Moves
) -> Tensor:
    """Update the readings. Gives the reader's logits, for learning."""
    *inputs, before = reader_inputs(notes, tables, position, moves)
    rows, table, odds, column = map(model.given, inputs)
    logs = model.reader(rows, table, odds, column, model.given(before, exact=True))
    logs = logs[..., : len(tables)]
    notes.hear(tables, position, moves, array(logs))
    found: Tensor = logs
    return found


def reading_loss(
    model: Model, logs: Tensor, batch: Tables, position: Position, moves: Moves
) -> Tensor:
    """The cross-entropy of each mover's new reading, against the dice that it holds."""
    hidden, bonuses = of_seat(batch.hands - batch.shown, moves.seat), position.has("bonuses", True)
    truth = np.stack([worth(hidden, np.array(wild), bonuses) for wild in (True, False)])
    told = (owner_sees(position) & (total(moves.shows) == 0)).astype(np.float32)
    surprise = -logs.log_softmax(0).gather(0, model.tensor(truth[None].astype(np.int64)))
    return (surprise.mean((0, 1, 2)) * model.tensor(told)).mean()


def judging_loss(
    model: Model, inputs: list[Floats], winners: Places, styled: Flags, rounds: Places
) -> Tensor:
    """From one round of each finished game, which stands for all of that game's `rounds`."""
    seats, share = inputs
    logits = model.judge(model.given(seats), model.given(share, exact=True))
    winning, in_a_rut = (each[:, : len(winners)].float() for each in logits)
    surprise = -winning.log_softmax(0).gather(0, model.tensor(winners[None]))[0]
    truth, present = (model.tensor(each.astype(np.float32)) for each in (styled, share > -60))
    misread = torch.nn.functional.binary_cross_entropy_with_logits(in_a_rut, truth, present)
    loss: Tensor = (surprise * model.tensor((rounds / 10).astype(np.float32))).mean() + misread
    return loss


@torch.no_grad()
def logits_of(model: Model, inputs: tuple[Floats, ...], tables: slice = slice(None)) -> Floats:
    chosen = [each[..., tables] for each in inputs]
    if not chosen[0].size:
        return np.zeros((ACTIONS, 0), np.float32)
    logits, _, _ = model.player(*map(model.given, chosen))
    return array(logits)[:, : chosen[0].shape[-1]]


def policy_of(
    model: Model, notes: Notes, tables: Places, position: Position
) -> tuple[Menu, Floats]:
    menu = Menu(position, notes, tables)
    logits = logits_of(model, player_inputs(notes, tables, menu))
    return menu, softmax(logits + ~menu.legal * np.float32(ILLEGAL))


def drawn(weights: Floats, rng: np.random.Generator) -> Places:
    """A row of each column, in proportion to its weight."""
    running = weights.copy()
    for row in range(1, len(running)):
        running[row] += running[row - 1]
    point = (1 - rng.random(running.shape[1], np.float32)) * running[-1]
    chosen: Places = (running < point).sum(axis=0)
    return chosen
