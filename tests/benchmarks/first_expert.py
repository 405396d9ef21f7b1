"""The expert of the first release, taken from git, as a bot for today's arena."""

import importlib
import io
import math
import subprocess
import sys
import tarfile
from functools import cache, lru_cache
from pathlib import Path

from liars_dice import Bid, Call
from liars_dice.engine.rules import VERSION_1
from liars_dice.site.vendor import cached

COMMIT = "98e7406"


def _unpack(folder):
    command = ["git", "archive", f"{COMMIT}:py/liars_dice", "__init__.py", "engine", "bots"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "first_release", filter="data")
    for source in folder.rglob("*.py"):
        source.write_text(source.read_text("utf-8").replace("liars_dice", "first_release"), "utf-8")


@cache
def _package():
    sys.path.append(str(cached("first-release", [COMMIT.encode()], _unpack)))
    return importlib.import_module("first_release")


def _bids(bids):
    return tuple((seat, _package().Bid(*bid)) for seat, bid in bids)


@lru_cache(maxsize=30_000)
def _reveal(past):
    old = _package()
    settled = past.hands, past.count, past.changes, past.palifico
    return old.Reveal(_bids(past.bids), past.caller, old.Call(past.call.value), *settled)


def _view(view):
    old = _package()
    rules = old.Rules(**{field: getattr(view.rules, field) for field in VERSION_1})
    table = view.dice, _bids(view.bids), view.palifico, view.turn
    return old.View(rules, view.seat, view.hand, *table, tuple(map(_reveal, view.reveals)))


def _action(old):
    return Bid(*old) if isinstance(old, tuple) else Call(old.value)


def module(name):
    return importlib.import_module(f"{_package().__name__}.{name}")


def policy(view, rng):
    """The weights that its `choose` draws from, as chances."""
    expert, seen = module("bots.expert"), _view(view)
    if not (weights := expert.book_moves(seen)):
        weighed = expert.weigh(expert.Reading(seen), rng, expert.TABLES)
        gaps = (weighed.wins - weighed.wins.max()) / (expert.MIXING * weighed.stake)
        weights = dict(zip(weighed.actions, map(math.exp, gaps), strict=True))
    every = sum(weights.values())
    return {_action(action): weight / every for action, weight in weights.items()}


class FirstExpert:
    def choose(self, view, rng):
        return _action(module("bots.expert").BOT.choose(_view(view), rng))
