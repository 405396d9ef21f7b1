"""Finds a player's rules from at most four questions about dice."""

from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.engine.bids import Hand
from liars_dice.engine.phrase import Phrase, phrase


class Question(NamedTuple):
    text: Phrase
    dice: Hand
    answers: Mapping[str, Phrase]
    """By what each leads to: a preset, or another question."""


FIRST = "wild"
QUESTIONS = {
    "wild": Question(
        phrase("Someone bids fives. How many are there here?"),
        (5, 5, 1, 1, 3),
        {"stake": phrase("Four: the ones count too"), "saloon": phrase("Two: only the fives")},
    ),
    "stake": Question(
        phrase("Your bid of four sixes is called, and these are all the dice. What do you lose?"),
        (6, 6, 2, 3, 4),
        {
            "exact": phrase("One die"),
            "show": phrase("Two dice, as I was two short"),
            "bar": phrase("No dice: a life, or a drink"),
        },
    ),
    "show": Question(
        phrase("You bid fours. May you show these, and throw your other dice again?"),
        (4, 4),
        {"track": phrase("Yes"), "ld2": phrase("No")},
    ),
    "exact": Question(
        phrase("The bid is three twos. May you call that there are exactly three?"),
        (2, 2, 2),
        {"custom": phrase("Yes"), "halving": phrase("No")},
    ),
    "halving": Question(
        phrase("The bid is four fives, and you hold these. May you raise to two ones?"),
        (1, 1),
        {"classic": phrase("Yes"), "simple": phrase("No")},
    ),
    "custom": Question(
        phrase("The bid is three fours, and this is your hand. Which is true at your table?"),
        (1, 2, 3, 5, 6),
        {
            "cacho": phrase("I may pass, because my dice are all different"),
            "ld1": phrase("I may not bid four fives, because that raises both number and face"),
            "family": phrase("Neither, and a normal round never opens on ones"),
            "ld3": phrase("None of these"),
        },
    ),
}
