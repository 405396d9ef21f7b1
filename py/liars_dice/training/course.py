"""One run of training and its files. It can be stopped, and taken up again."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import torch

from liars_dice.bots import Bot
from liars_dice.bots.expert import Expert
from liars_dice.bots.expert.book import covers
from liars_dice.bots.expert.network import Network, weights_to_bytes
from liars_dice.engine.rules import Rules, spell_rules
from liars_dice.files import digest
from liars_dice.training.league import League, Role
from liars_dice.training.learning import EXPLOITING, GOING_ON, Learner, Recipe
from liars_dice.training.model import Model, best_device
from liars_dice.training.rivals import AnyBot, Challenger, ExpertCopy
from liars_dice.training.run_files import RunFiles, State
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
    start_named: bool = False
    """Whether `start` was asked for, and so a checkpoint must have begun from it."""
    against: tuple[str, Bot] | None = None
    players: int = 2
    guest: Rival | None = None
    """A network that plays at some of the league's `classic` tables."""

    def _terms(self) -> dict[str, Any]:
        """What a checkpoint must share with this course."""
        return {
            "seed": self.seed,
            "rules": self.rules and spell_rules(self.rules),
            "rival": self.against and f"{self.against[0]} at {self.players} seats",
            "start": self.start and digest(weights_to_bytes(self.start.weights)),
        }

    def _saved(self, files: RunFiles) -> State:
        ours = self._terms()
        if (saved := files.read()) is None:
            return {"terms": ours, "weights": self.start.weights if self.start else {}, "curve": []}
        if not self.start_named:
            del ours["start"]
        if others := [term for term in ours if saved["terms"].get(term, ours[term]) != ours[term]]:
            raise ValueError(
                f"{files.checkpoint} is of a run that differs in its {' and '.join(others)}. "
                "To begin a new run, choose another name."
            )
        if self.start_named and "start" not in saved["terms"]:
            # Version 1.0 did not note the start, and its same command must still go on.
            print(f"Going on from {files.checkpoint}, so --start is not used.", file=sys.stderr)
        return saved

    def _hall(self, seed: int, device: torch.device) -> Hall:
        if not self.against:
            league = League(seed, self.rules, bool(self.guest))
            return Hall(league, self.tables, seed, guest=self.guest)
        bot, rules = self.against[1], self.rules or Rules()
        rival: Rival = AnyBot(bot, seed)
        if isinstance(bot, Expert):
            book = bot.has_book and covers(rules)
            rival = ExpertCopy(Model(bot.network.weights, device), self.tables, seed, book)
        return Hall(Challenger(rules, self.players, seed), self.tables, seed, rival)

    def run(self, curve: list[Point]) -> Iterator[int]:
        """Yields the moves made so far at each step, and adds to `curve`."""
        files = RunFiles(self.out)
        saved, device = self._saved(files), best_device()
        files.check()
        # Readings have many tiny chances, on which a processor is otherwise very slow.
        torch.set_flush_denormal(True)
        try:
            curve += saved["curve"]
            moves = curve[-1]["moves"] if curve else 0
            # Games under way are not kept, so a run that is taken up again deals new ones.
            hall = self._hall(self.seed + moves, device)
            model = Model(saved["weights"], device, self.seed, learns=True)
            terms = saved["terms"]
            begun = terms.get("start", self.start)
            recipe = EXPLOITING if self.against else GOING_ON if begun else Recipe()
            learner = Learner(hall, model, recipe)
            if curve:
                learner.restore(saved)
                files.write({"terms": terms, "curve": curve, **learner.state()})
            between = max(self.moves // POINTS, 20 * self.tables)
            while moves < self.moves:
                learner.step(moves / self.moves)
                moves += self.tables
                if moves >= self.moves or moves % between < self.tables:
                    curve.append(_point(learner, moves))
                    files.write({"terms": terms, "curve": curve, **learner.state()})
                yield moves
        finally:
            torch.set_flush_denormal(False)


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
