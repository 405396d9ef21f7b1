"""Who sits at which table: the learner's rivals, under the rules that it must know."""

import random
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from liars_dice.bots.expert.arrays import Floats, Small
from liars_dice.bots.expert.menu import BIDS, LIAR, STEPS
from liars_dice.bots.expert_shape import KNOWN_RULES, MOST_SEATS
from liars_dice.engine.rules import Rules, RuleValue, later_fields
from liars_dice.training.styles import FITS, random_style

T = TypeVar("T")


class Role(IntEnum):
    LEARNER = 0
    TILTED = 1
    """The network's running average, with a `Tilt`."""
    STYLED = 2
    SEARCHER = 3
    """A fit of the first release's expert, which searched for a reply to each rival's habits."""
    RIVAL = 4
    """The bot that an exploiter trains against."""
    ELDER = 5
    """The expert that ships, which learns nothing."""
    GUEST = 6
    """A network from outside the league, which knows only `classic`."""


class Company(IntEnum):
    """Whom the learner meets at a table."""

    ITSELF = 0
    """With habits hidden."""
    STRONG = 1
    """Networks, at a table of three or more."""
    ANYONE = 2


class Seating(NamedTuple):
    roles: Sequence[int]
    habits: Sequence[int]
    """For each seat, a column of the league's styles or of its tilts."""
    sound: bool = False
    """Whether habits are hidden from the learner."""
    brief: bool = False
    """Whether a game is dropped once the learner is out, or only two are left."""


class Host(Protocol):
    def table(self) -> tuple[Rules, int]:
        """The rules, and how many seats."""

    def seating(self, table: int, players: int) -> Seating: ...


_OLDER = ("ld1", "ld2", "ld3", "family", "saloon")
_PRESETS = {"classic": 190, "simple": 10, "bar": 24, "cacho": 12, "track": 45, "": 14}
_PRESETS |= dict.fromkeys(_OLDER, 5)
# Where there is no book, a duel has only sound play to keep it safe.
_SOUND_PRESETS = {"classic": 13, "simple": 10, "bar": 6, "cacho": 6, "track": 52, "": 8}
_SOUND_PRESETS |= dict.fromkeys(_OLDER, 1)
_SEATS = {2: 8, 3: 8, 4: 70, 5: 6, 6: 8}
_SOUND_SEATS = {2: 78, 3: 6, 4: 12, 5: 2, 6: 2}
_FULL_PRESETS = {"classic": 55, "track": 30, "bar": 10, "ld2": 5}
_FULL_SEATS = {3: 14, 4: 72, 5: 7, 6: 7}
_COMPANY = {Company.ITSELF: 10, Company.STRONG: 32, Company.ANYONE: 58}
_SOUND_AND_FULL = 0.4
"""Of the tables where the learner meets only itself, the share that have three seats or more."""
_BRIEF = 0.8
"""The book plays a last duel with a strong rival, so most of those games stop short of it."""
_SEARCHERS = 0.25
"""The share of rivals who are that, under the rules that it knew."""
_FITS = (2, 2, 3, 3, 28, 5, 14)
"""In a hundred styled players, how many are each of `FITS`. The rest are drawn at random."""
POOL = 4096
SEARCHER = Path(__file__).with_name("searcher.npz")


def house_rules(rng: random.Random) -> Rules:
    """Any mix that the expert supports. Fields are set in any order, so a clash goes both ways."""
    values: dict[str, RuleValue] = {}
    # Passes and bonuses need five dice, and lives shut out palifico, so those are weighted.
    often: dict[str, list[RuleValue]] = {"dice": [5] * 4, "lives": [0] * 12, "aces": ["high"]}
    for field in rng.sample(list(KNOWN_RULES), len(KNOWN_RULES)) * 2:
        value = rng.choice([*KNOWN_RULES[field], *often.get(field, ())])
        try:
            Rules.preset("classic", **values | {field: value})
        except ValueError:
            continue
        values.setdefault(field, value)
    return Rules.preset("classic", **values)


def random_tilts(rng: np.random.Generator) -> Floats:
    """Each column bends a network's logits: its sharpness, calling, honesty and height."""
    tilts = rng.normal(0, [[0.5], [1.5], [0.8], [0.6]], (4, POOL)) * (rng.random((4, POOL)) < 0.6)
    tilts[0] = np.exp(tilts[0] + 0.2)
    return tilts.astype(np.float32)


def tilt(logits: Floats, tilts: Floats, held: Small) -> Floats:
    """`held` is [face, table]: what the hand is worth."""
    sharpness, calling, honesty, height = tilts
    bent: Floats = logits * sharpness
    bent[LIAR] += calling
    steps = np.arange(STEPS)[:, None, None, None].clip(max=3) + np.zeros((2, 1, 1))
    bent[:BIDS] += (honesty * (held - held.mean(axis=0)) + height * steps).reshape(BIDS, -1)
    return bent


class League:
    """The host of the expert's own training."""

    def __init__(self, seed: int, only: Rules | None = None, guest: bool = False) -> None:
        self._rng, self._only = random.Random(seed), only
        self._guest = guest
        self._company: list[Company] = []
        self._rules: list[Rules] = []

    def _drawn(self, shares: dict[T, int]) -> T:
        return self._rng.choices(list(shares), list(shares.values()))[0]

    def table(self) -> tuple[Rules, int]:
        rng = self._rng
        self._company.append(company := self._drawn(_COMPANY))
        sound = company == Company.ITSELF
        if company == Company.STRONG or (sound and rng.random() < _SOUND_AND_FULL):
            rules, seats = Rules.preset(self._drawn(_FULL_PRESETS)), _FULL_SEATS
        else:
            name = self._drawn(_SOUND_PRESETS if sound else _PRESETS)
            rules = Rules.preset(name) if name else house_rules(rng)
            seats = _SOUND_SEATS if sound else _SEATS
        self._rules.append(self._only or rules)
        return self._rules[-1], self._drawn(seats)

    def _rival(self, table: int) -> tuple[int, int]:
        rng = self._rng
        if rng.random() < _SEARCHERS and not later_fields(self._rules[table]):
            return Role.SEARCHER, 0
        if rng.random() < 0.15:
            return Role.TILTED, rng.randrange(POOL)
        habit = rng.choices(range(len(_FITS) + 1), [*_FITS, 100 - sum(_FITS)])[0]
        return Role.STYLED, habit if habit < len(FITS) else rng.randrange(len(FITS), POOL)

    def seating(self, table: int, players: int) -> Seating:
        rng, learner = self._rng, (Role.LEARNER, 0)
        company, kind = self._company[table], rng.random()
        seats: list[tuple[int, int]]
        if company == Company.STRONG:
            guest = self._guest and self._rules[table] == Rules()
            strong = self._drawn({Role.LEARNER: 14, Role.ELDER: 38, Role.GUEST: 48 * guest}), 0
            seats = [learner, learner if kind < 0.3 else strong, *[strong] * (players - 2)]
        elif company == Company.ITSELF:
            seats = [learner] * players
        elif kind < 0.68:
            seats = [learner, *[self._rival(table)] * (players - 1)]
        else:
            others = (
                learner if rng.random() < 0.3 else self._rival(table) for _ in range(players - 1)
            )
            seats = [learner, *others]
        rng.shuffle(seats)
        roles, habits = zip(*seats, *[learner] * (MOST_SEATS - players), strict=True)
        brief = company == Company.STRONG and rng.random() < _BRIEF
        return Seating(roles, habits, company == Company.ITSELF, brief)


def random_styles(rng: np.random.Generator) -> Floats:
    """[field of `Style`, style], with the fits first."""
    drawn = (random_style(rng) for _ in range(POOL - len(FITS)))
    return np.array([*FITS.values(), *drawn], np.float32).T
