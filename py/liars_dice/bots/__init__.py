"""Opponents. A bot is any object with `choose(view, rng)`; it sees a View, never a Game."""

import importlib
import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from liars_dice.engine.bids import Action, Call
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View

if TYPE_CHECKING:
    from liars_dice.bots.appraisal import Evaluator

__all__ = ["Bot", "habits", "named", "names"]

Habits = Mapping[str, Sequence[float]]
"""For each habit: how often a player did it, and how often they could have."""


class Bot(Protocol):
    def choose(self, view: View, rng: random.Random) -> Action:
        """One of `view.legal_actions()`, drawing any chance from `rng`."""


def interruption(bot: Bot, view: View, rng: random.Random) -> Call | None:
    """The call that a bot makes out of turn, if it has `interrupt(view, rng)` and wants to."""
    interrupt = getattr(bot, "interrupt", None)
    call: Call | None = interrupt(view, rng) if interrupt else None
    return call


class Kind(NamedTuple):
    """A bot that ships: `liars_dice.bots.<module>` holds it as `BOT`."""

    module: str
    needs_numpy: bool = False


# Weakest first, as measured in docs/bots.md. Loaded by name, so that numpy is imported on need.
KINDS: dict[str, Kind] = {
    "easy": Kind("easy"),
    "caller": Kind("caller"),
    "bluffer": Kind("bluffer"),
    "honest": Kind("honest"),
    "bold": Kind("bold"),
    "steady": Kind("steady"),
    "reader": Kind("reader"),
    "expert": Kind("expert", needs_numpy=True),
}


def names() -> tuple[str, ...]:
    """The bots that ship, weakest first."""
    return tuple(KINDS)


def named(name: str, *, habits: Mapping[int, Habits] | None = None) -> Bot:
    """`habits` is what each seat showed in earlier games. Only a bot that learns takes note."""
    if name not in KINDS:
        raise ValueError(
            phrase(
                "There is no bot {name}. Choose from {choices}.",
                name=repr(name),
                choices=", ".join(KINDS),
            )
        )
    bot: Bot = importlib.import_module(f"{__name__}.{KINDS[name].module}").BOT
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
