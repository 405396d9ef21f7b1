"""Opponents. A bot is any object with `choose(view, rng)`; it sees a View, never a Game."""

import importlib
import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from liars_dice.bots.habit_counts import Habits as Habits
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View

if TYPE_CHECKING:
    from liars_dice.bots.appraisal import Evaluator

__all__ = ["Bot", "characters", "habits", "named", "names"]


class Bot(Protocol):
    def choose(self, view: View, rng: random.Random) -> Action:
        """One of `view.legal_actions()`, drawing any chance from `rng`."""


def interruption(bot: Bot, view: View, rng: random.Random) -> Call | None:
    """The call that a bot makes out of turn, if it has `interrupt(view, rng)` and wants to."""
    interrupt = getattr(bot, "interrupt", None)
    call: Call | None = interrupt(view, rng) if interrupt else None
    return call


STYLES = ("expert", "honest", "bluffer", "caller")
"""The bots whose names say how they play."""


class Kind(NamedTuple):
    """A bot that ships: `liars_dice.bots.<module>` holds it as `BOT`, or in its `CAST`."""

    module: str
    needs_numpy: bool = False
    remembers: bool = False


# Weakest first, as in docs/measurements.md. Loaded by name, so that numpy is imported on need.
KINDS: dict[str, Kind] = {
    "easy": Kind("easy"),
    "caller": Kind("caller"),
    "bluffer": Kind("bluffer"),
    "honest": Kind("honest"),
    "bold": Kind("bold"),
    "steady": Kind("steady"),
    "reader": Kind("reader"),
    "counter": Kind("counter"),
    "expert": Kind("expert", needs_numpy=True, remembers=True),
}


# Weakest first, as in docs/measurements.md. Records and profiles hold these names.
CHARACTERS: dict[str, Kind] = {
    **dict.fromkeys(("tuppence", "dabble", "barnaby", "truffle"), Kind("cast")),
    **dict.fromkeys(("bramble", "morwen", "rusty"), Kind("cast")),
    **dict.fromkeys(("rascal", "mochi"), Kind("cast", remembers=True)),
    **dict.fromkeys(("greta", "saffron", "corvina"), Kind("cast", True, remembers=True)),
}


def names() -> tuple[str, ...]:
    """The plain bots and the expert, weakest first."""
    return tuple(KINDS)


def characters() -> tuple[str, ...]:
    """The characters of the ladder, weakest first."""
    return tuple(CHARACTERS)


def kind_of(name: str) -> Kind | None:
    return KINDS.get(name) or CHARACTERS.get(name)


def named(name: str, *, habits: Mapping[int, Habits] | None = None) -> Bot:
    """`habits` is what each seat showed in earlier games. Only a bot that learns takes note."""
    if (kind := kind_of(name)) is None:
        raise ValueError(
            phrase(
                "There is no bot {name}. Choose from {choices}.",
                name=repr(name),
                choices=", ".join([*KINDS, *CHARACTERS]),
            )
        )
    module = importlib.import_module(f"{__name__}.{kind.module}")
    bot: Bot = module.CAST[name] if name in CHARACTERS else module.BOT
    remembering = getattr(bot, "remembering", None)
    return remembering(habits) if habits and remembering else bot


def habits(view: View, seat: int, earlier: Habits | None = None) -> dict[str, list[float]]:
    """What the view's reveals show of how one seat plays, added to `earlier`. It is plain JSON."""
    from liars_dice.bots.expert.recalling import habits_shown

    return habits_shown(view, seat, earlier or {})


def evaluator() -> "Evaluator":
    """The judge of reviews, hints and puzzles."""
    from liars_dice.bots.expert import BOT

    return BOT
