"""An equilibrium of a two-player round over its whole tree, and the exact best response to it.

The method is discounted CFR. Histories with the same player to move and the same standing bid have
the same actions, so they are stacked into one block of arrays, [action, hand, history], and the
tree is walked block by block.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from liars_dice.bots.expert.duel_index import Floats
from liars_dice.solver.duel import Duel, History

MAX_SIZE = 5_000_000
"""In information sets. Three dice fit under any rules, and a fourth only under a few."""
CHECK_EVERY = 20


class Progress(NamedTuple):
    steps: int
    value: float
    """For the opener, when both play the strategies found."""
    exploitability: float
    """What a best response gains on those strategies, averaged over the two seats."""


@dataclass
class _Block:
    player: int
    histories: int = 0
    children: list[tuple["_Block", slice]] = field(default_factory=list)
    """For each raise, the block that it leads to and this block's histories there."""
    payoffs: list[Floats] = field(default_factory=list)
    """For each call, [caller's hand, bidder's hand]."""

    def prepare(self, hands: int) -> None:
        shape = len(self.children) + len(self.payoffs), hands, self.histories
        self.regret = np.zeros(shape, np.float32)
        self.current = np.full(shape, 1 / shape[0], np.float32)
        self.total = np.zeros(shape, np.float32)
        self.average = self.current


def normalised(weights: Floats) -> Floats:
    """In place. An information set with no weight at all becomes uniform."""
    weights += np.float32(1e-20)
    weights /= weights.sum(axis=0)
    return weights


def discount(regret: Floats, gain: Floats, step: int) -> None:
    """Add one step's regret, in place. Good actions' past fades slowly, and bad ones' by half."""
    regret += gain
    kept = step**1.5 / (step**1.5 + 1)
    np.maximum(regret * np.float32(kept), regret * np.float32(0.5), out=regret)


class Solver:
    def __init__(self, duel: Duel) -> None:
        if duel.size() > MAX_SIZE:
            raise ValueError(
                f"This round is too large to solve: it has {duel.size():,} information sets, "
                f"and the limit is {MAX_SIZE:,}. Try fewer dice."
            )
        self.duel, self.steps = duel, 0
        top = duel.ranked.top
        blocks = {(0, top): _Block(0, 1)}
        self._blocks: list[_Block] = []
        for standing in (top, *range(top)):
            for player in (0, 1):
                if (block := blocks.get((player, standing))) is None:
                    continue
                for rank in duel.raises[player][standing]:
                    child = blocks.setdefault((1 - player, rank), _Block(1 - player))
                    start, child.histories = child.histories, child.histories + block.histories
                    block.children.append((child, slice(start, child.histories)))
                for call in duel.calls if standing != top else ():
                    block.payoffs.append(duel.payoff(player, standing, call).astype(np.float32))
                block.prepare(len(duel.hands[player].chance))
                self._blocks.append(block)

    def _reach(self, player: int, average: bool) -> dict[int, Floats]:
        """[hand, history] by block: the chance that `player` holds the hand and plays this way."""
        chance = self.duel.hands[player].chance
        reach = {id(b): np.empty((len(chance), b.histories), np.float32) for b in self._blocks}
        reach[id(self._blocks[0])][:, 0] = chance
        for block in self._blocks:
            here, strategy = reach[id(block)], block.average if average else block.current
            for action, (child, place) in enumerate(block.children):
                there = reach[id(child)][:, place]
                if block.player == player:
                    np.multiply(here, strategy[action], out=there)
                else:
                    there[:] = here
        return dict(reach)

    def _walk_back(self, player: int, mode: str) -> float:
        """The value to `player`, who is to "learn", to "follow" the average, or to "exploit" it."""
        reach = self._reach(1 - player, average=mode != "learn")
        values: dict[int, Floats] = {}
        for block in reversed(self._blocks):
            other = reach[id(block)]
            below = [values[id(child)][:, place] for child, place in block.children]
            if block.player == player:
                worth = np.stack(below + [payoff @ other for payoff in block.payoffs])
                if mode == "exploit":
                    value = worth.max(axis=0)
                elif mode == "follow":
                    value = (worth * block.average).sum(axis=0)
                else:
                    value = self._learn(block, worth)
            else:
                value = np.zeros((len(self.duel.hands[player].chance), block.histories), np.float32)
                strategy = block.current if mode == "learn" else block.average
                for part in below:
                    value += part
                for action, payoff in enumerate(block.payoffs, len(below)):
                    value -= payoff.T @ (other * strategy[action])
            values[id(block)] = value
        return float(values[id(self._blocks[0])][:, 0] @ self.duel.hands[player].chance)

    def _learn(self, block: _Block, worth: Floats) -> Floats:
        value: Floats = np.einsum("ahn,ahn->hn", worth, block.current)
        worth -= value
        discount(block.regret, worth, self.steps)
        block.current = normalised(np.maximum(block.regret, 0, out=worth))
        return value

    def step(self) -> None:
        self.steps += 1
        for player in (0, 1):
            self._walk_back(player, "learn")
            reach = self._reach(player, average=False)
            for block in self._blocks:
                if block.player == player:
                    block.total += block.current * (reach[id(block)] * np.float32(self.steps**3))

    def measure(self) -> Progress:
        """The average strategies so far, against each other and against exact best responses."""
        for block in self._blocks:
            block.average = normalised(block.total.copy())
        gains = self._walk_back(0, "exploit") + self._walk_back(1, "exploit")
        return Progress(self.steps, self._walk_back(0, "follow"), max(gains / 2, 0.0))

    def run(self, target: float, steps: int) -> Iterator[Progress]:
        """Improve the strategies until they are exploitable by under `target`, or for `steps`."""
        while self.steps < steps:
            for _ in range(min(CHECK_EVERY, steps - self.steps)):
                self.step()
            yield (progress := self.measure())
            if progress.exploitability < target:
                return

    def strategy(self, history: History) -> Floats:
        """[action, hand] at the last `measure`: the raises as in `Duel.raises`, then the calls."""
        block, index = self._blocks[0], 0
        for depth, rank in enumerate(history):
            raises = self.duel.raises[block.player][self.duel.standing(history[:depth])]
            block, place = block.children[raises.index(rank)]
            index += place.start
        return block.average[:, :, index]
