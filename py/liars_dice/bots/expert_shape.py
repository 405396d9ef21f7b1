"""The tables and the moves that the expert's weights and book were made for.

Nothing here follows the engine's own limits, so the game can grow without changing the expert.
It needs no numpy, so a screen can ask `supports` before it offers the expert.
"""

from dataclasses import fields
from functools import lru_cache

from liars_dice.engine.bids import Call, Move
from liars_dice.engine.rules import Rules, RuleValue

MOST_SEATS = 6
CALLS = (Call.LIAR, Call.CALZA)
OTHER_ACTIONS = (*CALLS, Move.PASS, Move.REVERSE, Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)
"""Every move but a bid, in the order of the network's outputs."""
KNOWN_RULES: dict[str, tuple[RuleValue, ...]] = {
    "dice": (1, 2, 3, 4, 5, 6),
    "aces": ("halve", "double", "plain", "high", "low"),
    "raises": ("any-face", "same-face", "face-first", "never-lower"),
    "open_aces": ("one-die", "always", "never", "free"),
    "loss": ("one", "difference"),
    "opens": ("loser", "winner", "next"),
    "calza": ("off", "on", "above-half", "from-half"),
    "calza_prize": ("regain", "others-lose"),
    "calza_penalty": (1, 2),
    "palifico": (0, 1, 2),
    "palifico_limited": (False, True),
    "lives": tuple(range(10)),
    "plain_ones": ("never", "once-bid", "declared"),
    "opening": ("any", "seats"),
    "bonuses": (False, True),
    "direction": ("clockwise", "opener"),
    "passing": (False, True),
    "palifico_sight": ("own", "chosen"),
    "reroll": (False, True),
    "interrupts": ("off", "calza", "any"),
}
"""A rule that is not listed is supported only at its default."""


@lru_cache(maxsize=256)
def _unknown(rules: Rules) -> tuple[str, ...]:
    return tuple(
        f"{rule.name}={value}"
        for rule in fields(rules)
        if (value := getattr(rules, rule.name)) not in KNOWN_RULES.get(rule.name, (rule.default,))
    )


def supports(rules: Rules, players: int) -> bool:
    """Whether it can play, judge and read habits at such a table."""
    return players <= MOST_SEATS and not _unknown(rules)


def check_supported(rules: Rules, players: int) -> None:
    if not supports(rules, players):
        what = ", ".join(_unknown(rules)) or f"more than {MOST_SEATS} seats"
        raise ValueError(f"The expert does not play with {what}.")
