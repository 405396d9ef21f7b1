"""A hand and the counters of a game with real dice, and how they are remembered."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.engine.bids import Hand
from liars_dice.engine.phrase import phrase

MOST_DICE = 60
MOST_SEATS = 12
MOST_HELD = 6
USUAL = 5


class RealTable(NamedTuple):
    """The player is the first seat."""

    hand: Hand = ()
    dice: tuple[int, ...] = (USUAL,) * 4
    exactly: bool = False
    wild: bool = True

    def as_words(self) -> dict[str, str]:
        """By the key that each is remembered under."""
        return {
            "real": " ".join(["".join(map(str, self.hand)), *map(str, self.dice)]),
            "real-exactly": "on" if self.exactly else "off",
            "real-wild": "on" if self.wild else "off",
        }


def read_hand(text: str) -> Hand:
    """Faces with commas, spaces or nothing between them."""
    faces = re.sub(r"[\s,]", "", text)
    if stray := re.search(r"[^1-6]", faces):
        cause = phrase("A die has faces 1 to 6, so a hand cannot hold {stray!r}.", stray=stray[0])
        raise ValueError(cause)
    return tuple(map(int, faces))


def check_table(hand: Hand, dice: int) -> None:
    if not 1 <= dice <= MOST_DICE:
        raise ValueError(
            phrase("A table has 1 to {most} dice, not {dice}.", most=MOST_DICE, dice=dice)
        )
    if len(hand) > dice:
        cause = phrase(
            "The hand has {held} dice, but the whole table only {dice}.", held=len(hand), dice=dice
        )
        raise ValueError(cause)


def recalled(remembered: Mapping[str, str]) -> RealTable:
    """As it was left, since a phone may drop the tab mid-game."""
    exactly, wild = remembered.get("real-exactly") == "on", remembered.get("real-wild") != "off"
    faces, *counters = remembered.get("real", "").split(" ")
    try:
        hand, (yours, *others) = read_hand(faces), map(int, counters)
        # Version 1 let a hand outgrow its counter.
        dice = (max(yours, len(hand)), *others)
        check_table(hand, sum(dice))
    except ValueError:
        return RealTable(exactly=exactly, wild=wild)
    sound = 2 <= len(dice) <= MOST_SEATS and min(dice) >= 0
    return RealTable(hand, dice, exactly, wild) if sound else RealTable(exactly=exactly, wild=wild)
