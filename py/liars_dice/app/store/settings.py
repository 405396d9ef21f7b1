"""A player's preferences. Each is stored under its own name, as the word given here."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

Pace = Literal["slow", "normal", "fast", "instant"]
Theme = Literal["system", "light", "dark"]
Switch = Literal["on", "off"]

PACES: dict[Pace, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Settings(NamedTuple):
    pace: Pace = "normal"
    theme: Theme = "system"
    sound: Switch = "on"
    talk: Switch = "on"
    odds: Switch = "on"
    hints: Switch = "off"
    coach: Switch = "off"
    shortcuts: Switch = "on"

    @property
    def priced(self) -> bool:
        """Whether a bid is shown with its odds."""
        return self.odds == "on"


def changed(settings: Settings, words: Mapping[str, Any]) -> Settings:
    """Takes the words that it knows, and passes over any that another release stored."""
    kinds = Settings.__annotations__
    return settings._replace(**{k: v for k, v in words.items() if v in get_args(kinds.get(k))})
