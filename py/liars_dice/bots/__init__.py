"""Opponents. A bot is any object with `choose(view, rng)`; it sees a View, never a Game."""

import importlib
import random
from typing import NamedTuple, Protocol

from liars_dice.engine.bids import Action, Call
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View

__all__ = ["Bot", "named", "names"]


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


def named(name: str) -> Bot:
    if name not in KINDS:
        raise ValueError(
            phrase(
                "There is no bot {name}. Choose from {choices}.",
                name=repr(name),
                choices=", ".join(KINDS),
            )
        )
    bot: Bot = importlib.import_module(f"{__name__}.{KINDS[name].module}").BOT
    return bot
