"""Six lessons. docs/measurements.md tests each piece of advice with a bot that follows it."""

from typing import NamedTuple

from liars_dice.analysis.puzzles import Want
from liars_dice.engine.phrase import Phrase, phrase

PUZZLES_EACH = 3


class Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    want: Want


# Players store these names.
LESSONS = {
    "counting": Lesson(
        phrase("Count the dice"),
        phrase(
            "Start from what you hold, aces included. Then add a third of the dice that you "
            "cannot see, since each may be the face or an ace. A bid well above that total is "
            "one to call."
        ),
        "counting",
    ),
    "calling": Lesson(
        phrase("Trust the odds"),
        phrase(
            "The odds under each face are exact from your seat, and a better guide than a hunch. "
            "Look for your likeliest raise, and call a bid that the odds make unlikely. A call "
            "need not be a sure thing."
        ),
        "cornered",
    ),
    "aces": Lesson(
        phrase("Duck into aces"),
        phrase(
            "Going to aces halves the number. When every other raise looks bad, see what the "
            "aces offer, above all if you hold one or two."
        ),
        "aces",
    ),
    "reading": Lesson(
        phrase("Read the bids"),
        phrase(
            "The basic odds ignore what has been said, and people bid what they hold. Count "
            "about one more die for each rival who has bid the face. A bid that the table has "
            "backed is much safer than it looks."
        ),
        "called-backed",
    ),
    "bluffing": Lesson(
        phrase("Bluff"),
        phrase(
            "Rivals who read bids will read yours. Against one of those, open on a face that you "
            "are short of, and let them build on dice that are not there. In these puzzles, the "
            "best raise is on a face that you do not hold."
        ),
        "bluff",
    ),
    "last-dice": Lesson(
        phrase("The last dice"),
        phrase(
            "With a die or two each, one bid can tell you a whole hand, and the basic odds "
            "mislead most. Take your rival to hold the face that they named, add your own dice, "
            "and only then choose."
        ),
        "last-dice",
    ),
}
