"""The learner's turn: the move that it makes, and what it keeps in order to learn from it."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import (
    SEATS,
    Flags,
    Floats,
    Places,
    Small,
    of_seat,
    of_tables,
    stacked,
    total,
)
from liars_dice.bots.expert.counting import at_least, backs_a_pass, lot_of
from liars_dice.bots.expert.menu import BIDS, CALZA, LIAR, Menu, offers_rerolls
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.stakes import shares
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.training.arrays import next_seat
from liars_dice.training.model import Model, array
from liars_dice.training.settling import Challenge
from liars_dice.training.tables import Tables
from liars_dice.training.watching import ILLEGAL, drawn

STRAYS, PLAIN_STRAYS = 0.03, 0.35
"""How often the learner swaps its raise for another, so that poor moves get values too."""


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


def stakes_of(position: Position) -> Floats:
    """[seat, table]. It is 1 for a seat that is out."""
    present, each = position.left > 0, position.tables
    losers = np.eye(MOST_SEATS, dtype=np.int8)[..., None] * present
    after = shares(position, position.left - losers)
    following = np.stack([next_seat(present, seat) for seat in SEATS])
    return np.where(present, after[following, SEATS, each] - after[SEATS, SEATS, each], 1)


def gains_of(position: Position, changes: Small, stakes: Floats) -> Floats:
    """[seat, table]: what the end of a round is worth to each."""
    before, after = (shares(position, position.left + each) for each in (0, changes))
    gains: Floats = ((after - before) / stakes).clip(-6, 6).astype(np.float32)
    return gains


def _strays(position: Position, legal: Flags, read: Floats) -> Floats:
    """[action, table]: the chance that a raise is swapped for each move, mostly a likely bid."""
    weights = legal.astype(np.float32)
    weights[:BIDS] *= 0.03 + read.reshape(BIDS, -1) ** 2
    weights[[LIAR, CALZA]] = 0
    weights[BIDS:] *= 3
    weights *= STRAYS / np.maximum(weights.sum(axis=0), 1e-9)
    # Nearly all plain bids are bad, so the policy drops them before it has met the good ones.
    likely = read[0, 1] ** 3 * position.has("plain_ones", "declared")
    weights[:BIDS].reshape(read.shape)[0, 1] += PLAIN_STRAYS * likely / np.maximum(likely.sum(0), 1)
    return weights


def _secrets(position: Position, hands: Small, quantities: Small, raising: Floats) -> Floats:
    """What the critic is told of the hidden dice, averaged over the raises that may be made."""
    worths, each = position.worth_of(hands), position.tables
    count = worths.sum(axis=2, dtype=np.int8)
    bids = raising[:BIDS].reshape(quantities.shape)
    rerolls = offers_rerolls(position)
    worths[1], count[1] = (np.where(rerolls, w[0], w[1]) for w in (worths, count))
    surplus = (count - quantities).clip(-3, 3)
    parts = [surplus >= 0, surplus == 0, surplus >= 1, surplus / 3]
    hidden = total(position.dice)
    for seat in position.order[1], position.order[2 % position.players, each]:
        theirs = worths[:, :, seat, each]
        unseen = hidden - position.dice[seat, each]
        lot = lot_of(unseen[None], position.counts_aces, np.array(False))
        odds = at_least(lot, quantities - theirs)
        parts += [theirs / 3, odds, odds * parts[0]]
    averages = [(bids * part).sum(axis=(0, 1, 2)) for part in parts]
    on_faces = worths[0][:, position.order[1], each]
    standing = count[position.standing] - position.quantity
    others = [raising[BIDS + 2 :], bids[:, 1].sum(axis=(0, 1)), standing.clip(-3, 3) / 3]
    others += [on_faces.max(axis=0) / 3, backs_a_pass(of_seat(hands, position.turn))]
    return stacked([*averages, *others], each.shape, raising)


def decide(
    model: Model,
    batch: Tables,
    stakes: Floats,
    tables: Places,
    menu: Menu,
    inputs: tuple[Floats, ...],
    magnet: Floats,
) -> Decisions:
    """`tables` are the first of those that the menu and the inputs cover."""
    count = len(tables)
    position, legal = menu.position.take(slice(count)), menu.legal[:, :count]
    logits, values, table = model.player(*(model.given(each[..., :count]) for each in inputs))
    barred = model.tensor(~legal * np.float32(ILLEGAL))
    log_policy = (logits[:, :count].float() + barred).log_softmax(0)
    policy = np.exp(array(log_policy)) * legal

    raising = policy.copy()
    raising[[LIAR, CALZA]] = 0
    going_on = raising.sum(axis=0)
    strays = _strays(position, legal, menu.read[..., :count])
    played = policy + going_on * strays - raising * strays.sum(axis=0)
    chosen = drawn(played, batch.rng)
    at = chosen, position.tables

    hands, quantities = of_tables(batch.hands, tables), menu.quantities[..., :count]
    secrets = _secrets(position, hands, quantities, raising / (going_on + 1e-20))
    calling = np.zeros((2, MOST_SEATS, count), np.float32)
    for calza, where in enumerate(map(np.flatnonzero, legal[[LIAR, CALZA]])):
        kind = np.full(len(where), calza, np.bool_)
        changes = Challenge(batch, tables[where], position.turn[where], kind).changes
        calling[calza][:, where] = gains_of(position.take(where), changes, stakes[:, tables[where]])
    return Decisions(
        tables,
        position.order,
        log_policy,
        values[:, :count].float(),
        model.critic(table, model.given(secrets))[:, :count],
        array(torch.from_numpy(magnet).log_softmax(0)),
        chosen,
        policy[at] / played[at],
        legal,
        calling,
    )
