"""One network's view of a batch of tables: its notes, kept up to date, and its answers."""

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import Floats, Moves, Places
from liars_dice.bots.expert.menu import ACTIONS
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, reader_inputs
from liars_dice.training.model import Model, array

ILLEGAL = -1e4
"""Added to the logit of an action that is not legal."""


def read_moves(
    model: Model, notes: Notes, tables: Places, position: Position, moves: Moves
) -> Tensor:
    """Update the readings. Gives the reader's logits, for learning."""
    rows, table, before = reader_inputs(notes, tables, position, moves)
    logs = model.reader(model.given(rows), model.given(table), model.given(before, exact=True))
    logs = logs[..., : len(tables)]
    notes.hear(tables, position, moves, array(logs))
    found: Tensor = logs
    return found


@torch.no_grad()
def logits_of(model: Model, inputs: tuple[Floats, ...], tables: slice = slice(None)) -> Floats:
    chosen = [each[..., tables] for each in inputs]
    if not chosen[0].size:
        return np.zeros((ACTIONS, 0), np.float32)
    logits, _, _ = model.player(*map(model.given, chosen))
    return array(logits)[:, : chosen[0].shape[-1]]


def drawn(weights: Floats, rng: np.random.Generator) -> Places:
    """A row of each column, in proportion to its weight."""
    running = weights.copy()
    for row in range(1, len(running)):
        running[row] += running[row - 1]
    point = (1 - rng.random(running.shape[1], np.float32)) * running[-1]
    chosen: Places = (running < point).sum(axis=0)
    return chosen
