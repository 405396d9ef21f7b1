"""One run of training and its files. It can be stopped, and taken up again."""

import csv
import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import torch

from liars_dice.bots import Bot
from liars_dice.bots.expert import Expert
from liars_dice.bots.expert.book import covers
from liars_dice.bots.expert.network import Network, grown, shipped, weights_to_bytes
from liars_dice.engine.rules import Rules, spell_rules
from liars_dice.training.league import League, Role
from liars_dice.training.learning import EXPLOITING, GOING_ON, Learner, Recipe
from liars_dice.training.model import Model, array, best_device
from liars_dice.training.rivals import AnyBot, Challenger, ExpertCopy
from liars_dice.training.selfplay import Hall, Rival

POINTS = 50
"""On the learning curve. The files are written at each."""


class Point(TypedDict):
    """Means since the point before, with the learner still exploring."""

    moves: int
    gain: float
    """Stakes that it won in a round, at tables with others."""
    games: int
    wins: float | None
    """Its wins in the games that ended there, over its even share."""
    reading: float
    """The reader's cross-entropy, in nats."""
    entropy: float


@dataclass(frozen=True, kw_only=True)
class Course:
    out: Path
    moves: int
    seed: int
    tables: int
    rules: Rules | None
    """With None, the league's mix of them."""
    start: Network | None = None
    against: tuple[str, Bot] | None = None
    players: int = 2

    @property
    def checkpoint(self) -> Path:
        return self.out.with_suffix(".checkpoint")

    def _terms(self) -> dict[str, Any]:
        """What a checkpoint must share with this course."""
        return {
            "seed": self.seed,
            "rules": self.rules and spell_rules(self.rules),
            "rival": self.against and f"{self.against[0]} at {self.players} seats",
        }

    def _saved(self) -> dict[str, Any]:
        if not self.checkpoint.exists():
            return {"weights": self.start.weights if self.start else {}, "curve": []}
        try:
            saved: dict[str, Any] = torch.load(self.checkpoint, "cpu", weights_only=True)
            others = [term for term, ours in self._terms().items() if saved["terms"][term] != ours]
        except Exception:  # PyTorch raises a different kind for each way that a file is damaged.
            raise ValueError(f"{self.checkpoint} cannot be read as a checkpoint.") from None
        if others:
            raise ValueError(
                f"{self.checkpoint} is of a run that differs in its {' and '.join(others)}. "
                "Choose another name, or delete it."
            )
        shapes = {name: values.shape for name, values in shipped().weights.items()}
        for weights in saved["weights"], saved["average"]:
            weights |= {name: grown(array(weights[name]), shapes[name]) for name in shapes}
        return saved

    def _hall(self, seed: int, device: torch.device) -> Hall:
        if not self.against:
            return Hall(League(seed, self.rules), self.tables, seed)
        bot, rules = self.against[1], self.rules or Rules()
        rival: Rival = AnyBot(bot, seed)
        if isinstance(bot, Expert):
            book = bot.has_book and covers(rules)
            rival = ExpertCopy(Model(bot.network.weights, device), self.tables, seed, book)
        return Hall(Challenger(rules, self.players, seed), self.tables, seed, rival)

    def run(self, curve: list[Point]) -> Iterator[float]:
        """Yields the share done at each step, and adds to `curve`."""
        saved, device = self._saved(), best_device()
        # Readings have many tiny chances, on which a processor is otherwise very slow.
        torch.set_flush_denormal(True)
        try:
            curve += saved["curve"]
            moves = curve[-1]["moves"] if curve else 0
            # Games under way are not kept, so a run that is taken up again deals new ones.
            hall = self._hall(self.seed + moves, device)
            model = Model(saved["weights"], device, self.seed, learns=True)
            recipe = EXPLOITING if self.against else GOING_ON if self.start else Recipe()
            learner = Learner(hall, model, recipe)
            if curve:
                learner.restore(saved)
                self._write(learner, curve)
            between = max(self.moves // POINTS, 20 * self.tables)
            while moves < self.moves:
                learner.step(moves / self.moves)
                moves += self.tables
                if moves >= self.moves or moves % between < self.tables:
                    curve.append(_point(learner, moves))
                    self._write(learner, curve)
                yield min(moves / self.moves, 1)
        finally:
            torch.set_flush_denormal(False)

    def _write(self, learner: Learner, curve: list[Point]) -> None:
        state, table = io.BytesIO(), io.StringIO()
        torch.save({"terms": self._terms(), "curve": curve, **learner.state()}, state)
        writer = csv.DictWriter(table, list(curve[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(curve)
        for path, data in (
            (self.checkpoint, state.getvalue()),
            (self.out, weights_to_bytes(learner.average.shipped())),
            (self.out.with_suffix(".csv"), table.getvalue().encode()),
        ):
            partial = path.with_name(f"{path.name}.part")
            partial.write_bytes(data)
            os.replace(partial, path)


def _point(learner: Learner, moves: int) -> Point:
    hall, games, won, even = learner.hall, 0, 0, 0.0
    for table, roles, winner in hall.finished:
        seats = roles[: hall.tables.players[table]]
        if (share := seats.count(Role.LEARNER) / len(seats)) < 1:
            games, won, even = games + 1, won + (seats[winner] == Role.LEARNER), even + share
    hall.finished.clear()
    means = learner.means()
    return Point(
        moves=moves,
        gain=means["gain"],
        games=games,
        wins=round(won / even, 4) if games else None,
        reading=means["reading"],
        entropy=means["entropy"],
    )
