"""What the network's player is told of a turn, and its judge of a table between rounds."""

import numpy as np

from liars_dice.bots.expert.arrays import SEATS, Floats, Places, Small, stacked, total
from liars_dice.bots.expert.call_values import DOUBTS, SURPLUSES, call_shares, expected, when_called
from liars_dice.bots.expert.counting import at_least, backs_a_pass
from liars_dice.bots.expert.menu import BIDS, STEPS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import SIZES, Notes, Sound, shared_inputs
from liars_dice.bots.expert.stakes import share_after_loss, shares

_AROUND: Small = np.arange(-2, 4, dtype=np.int8)[:, None]


def player_inputs(notes: Notes, tables: Places, menu: Menu) -> tuple[Floats, Floats, Floats]:
    """Of each face, of the table, and some figures for each bid."""
    position = menu.position
    each, order, sound = position.tables, position.order, Sound(position)
    me, following, previous = order[0], order[1], position.previous
    after_that = order[2 % position.players, each]
    watched = (me, following, previous, after_that)
    leans, named = notes.leans_now(tables, position), np.minimum(notes.named[tables], 2)
    all_lean = leans.sum(axis=1).T
    kind = (~position.wild).astype(np.intp)
    rows, table = shared_inputs(position, sound)
    rows += [
        menu.plain.reshape(2 * STEPS, 6, -1),
        menu.read.reshape(2 * STEPS, 6, -1),
        sound.of(menu.start) * position.may_bid[0],
        (menu.start[0] - menu.least[0]) / 4,
        position.held[0] == np.arange(4)[:, None, None],
        position.held / 3,
        position.known[0] / 4,
        menu.thrown / 3,
        all_lean / sound.spread[0],
        *(leans[each, seat].T for seat in watched),
        *(named[each, seat].T for seat in watched[:3]),
        named.sum(axis=1, dtype=np.int8).T / 3,
        notes.readings[tables, following, kind, :, :4].T,
        notes.readings[tables, me, kind, :, :3].T,
    ]

    facing, at = position.quantity > 0, position.standing
    needed = position.quantity - position.known[at]
    read = menu.standing_read(_AROUND) * facing
    share = shares(position, position.left)[me, each]
    losing, *winning = (share_after_loss(position, me, seat) for seat in watched[:3])
    dice, left = position.dice[order, each], position.left[order, each]
    table += [
        at_least(position.lot[at], needed + _AROUND[2:4]) * facing,
        read,
        read[2] - read[3],
        dice[1:] / 5,
        left / 5,
        dice[1] == SIZES,
        position.dice[previous, each] / 5,
        position.left[previous, each] / 5,
        position.unseen[following, each] / 5,
        left[0] == 1,
        left[0] == position.full,
        backs_a_pass(position.hand),
        named.sum(axis=(1, 2)) / 6,
        share,
        *((gain - share) / (winning[0] - losing) for gain in winning),
        notes.sound[tables],
        *notes.habits(tables, np.array(watched[1:])).swapaxes(0, 1),
    ]
    count, odds = len(tables), menu.read.reshape(BIDS, -1)
    calling, called = (
        ((call_shares(position, *seats) - share) / (winning[0] - losing)).clip(-6, 6)
        for seats in ((previous, me), (me, following))
    )
    figures = when_called(menu, called.astype(odds.dtype), sound.on_show)
    rows.append(figures[: len(DOUBTS), :6])
    table.append(expected(calling, menu.standing_read(SURPLUSES)) * facing)
    return (
        stacked(rows, (6, count), odds),
        stacked(table, (count,), odds),
        stacked([odds, odds * odds, menu.plain.reshape(BIDS, -1), figures], odds.shape, odds),
    )


def judge_inputs(
    notes: Notes, tables: Places, position: Position, left: Small
) -> tuple[Floats, Floats]:
    """Of each seat, and the logarithm of its share, were this much left to each."""
    share = np.log(shares(position, left) + 1e-30)
    habits = notes.habits(tables, SEATS)
    present = left > 0
    seats = [
        habits,
        (habits * present).sum(axis=1, keepdims=True) / total(present),
        position.rules[:, None],
        np.maximum(share, -6) / 3,
        left / 5,
        left == 1,
        total(left) / 15,
        total(present) / 4,
        notes.sound[tables],
    ]
    return stacked(seats, left.shape, habits), share.astype(habits.dtype)
