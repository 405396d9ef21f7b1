"""What a call of Liar would win: the mover's own, and the next player's on each bid of the menu.

Who calls depends on their dice, and so does whether the bid is true. The network would learn that
sum only roughly, so it is given it, for rivals who call below each of several chances.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from liars_dice.bots.expert.arrays import SEATS, Floats, Places, Sight, Small, either, total
from liars_dice.bots.expert.counting import TAILS, lot_of
from liars_dice.bots.expert.menu import BIDS, STEPS, Menu
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.stakes import shares

DOUBTS = (0.1, 0.22, 0.33333, 0.45, 0.6)
_BELIEVED = np.array([(doubt <= TAILS[:, 1:]).sum(axis=1) for doubt in DOUBTS], np.int8)
"""[doubt, lot]: the most that the lot is so likely to be worth."""
SURPLUSES: Small = np.arange(-3, 4, dtype=np.int8)[:, None]
"""Of the count over the bid. A wider gap is taken for the widest here."""
_HELD = 6
"""A caller's hand is worth less than this."""
_LACKS: Small = np.arange(1 - _HELD, STEPS, dtype=np.int8)[:, None, None, None]
"""A bid's step, less what the caller holds."""


def call_shares(position: Position, bidder: Places, caller: Places) -> Floats:
    """[surplus, table]: the share of the game that a call would leave to the seat on turn."""
    surplus, by_difference = SURPLUSES[:, None], position.has("loss", "difference")
    wrong = np.where(surplus < 0, bidder, caller) == SEATS
    gap = either(surplus == 0, (bidder != SEATS).view(np.int8), wrong * np.abs(surplus))
    left = position.left - either(by_difference, gap, wrong.view(np.int8))
    found: Floats = shares(position, np.maximum(left, 0))[:, position.order[0], position.tables]
    return found


def expected(gains: Floats, tails: Floats) -> Floats:
    """The mean of [surplus, table], from [surplus, ..., table]: the chance of at least each."""
    steps = np.diff(gains, axis=0)
    mean: Floats = sum((step * tail for step, tail in zip(steps, tails[1:], strict=True)), gains[0])
    return mean


def when_called(menu: Menu, gains: Floats, on_show: Small) -> Floats:
    """[figure, bid, table]. For each doubt, what the next player's calls win for the bidder; then
    for each, how often they come. `on_show` is [mark, face, table]."""
    position, reach = menu.position, len(SURPLUSES) // 2
    around = np.arange(1 - _HELD - reach, STEPS + reach, dtype=np.int8)[:, None, None, None]
    tails = menu.read_from(menu.other_tails, menu.start - menu.known + around)
    windows = np.moveaxis(sliding_window_view(tails, len(_LACKS), 0), -1, 1)
    won = expected(gains, windows)

    hidden = (position.dice - total(position.shown)) * (position.order[1] != SEATS)
    kept = total(menu.kept) * menu.rerolls
    kept = np.stack([0 * kept, kept])
    lot = lot_of(hidden, menu.wild, position.has("bonuses", True)) - kept
    believed = _BELIEVED.take(lot, axis=1) + menu.by_way(on_show) + kept * menu.keeps_counting
    calls = ((believed - menu.start)[:, None] < _LACKS) & (position.sight == int(Sight.OWN))
    figures = np.concatenate([calls * won, calls], dtype=won.dtype)

    by_step = sliding_window_view(figures, STEPS, 1)
    found = np.einsum("hwft,ghwfts->gswft", menu.next_hand[_HELD - 1 :: -1], by_step, order="C")
    legal: Floats = found.reshape(len(figures), BIDS, -1) * menu.legal[:BIDS]
    return legal
