"""What the study of a bot found. The bot can forge it, so it is checked as it is read."""

import json
from typing import NamedTuple, TypedDict

from liars_dice.engine.bids import FACES, Action, Reroll, bid_of
from liars_dice.engine.view import ActionData, action_from_data


class FindingData(TypedDict):
    wins: float
    exact: bool
    interval: tuple[float, float] | None
    lines: list[tuple[list[tuple[bool, ActionData]], float, float]]


class Leak(NamedTuple):
    moves: tuple[tuple[bool, Action], ...]
    """Each with whether it is the bot's."""
    chance: float
    wins: float


class Finding(NamedTuple):
    wins: float
    exact: bool
    interval: tuple[float, float] | None
    leaks: tuple[Leak, ...]


def _share(value: float) -> float:
    # Sums of chances may pass 1 by a rounding error.
    if not 0 <= value <= 1.001:
        raise ValueError(value)
    return min(float(value), 1.0)


def _move(data: ActionData) -> Action:
    action = action_from_data(data)
    if bid := bid_of(action):
        numbers = (*bid, *(action.shows if isinstance(action, Reroll) else ()))
        if not all(type(number) is int and number in FACES for number in numbers):
            raise ValueError(action)
    return action


def read(text: str) -> float | Finding | None:
    """The share of the study that is done, or its finding. None if it cannot be read."""
    try:
        found = json.loads(text)["found"]
        if not isinstance(found, dict):
            return _share(found)
        low, high = map(_share, found["interval"] or (0, 0))
        leaks = tuple(
            Leak(tuple((bool(own), _move(m)) for own, m in moves), _share(chance), _share(wins))
            for moves, chance, wins in found["lines"]
        )
        reach = (low, high) if low < high else None
        return Finding(_share(found["wins"]), bool(found["exact"]), reach, leaks)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
