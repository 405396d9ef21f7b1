"""The lessons in their order, the rules of each, and the answers that each accepts."""

from typing import Literal, get_args

from liars_dice.app.coach.sums import spare
from liars_dice.bots.counter import BOT as CARD
from liars_dice.bots.counting import HALF, ONE, count
from liars_dice.engine.bids import ACE, FACES, Action, Bid, Call
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View

# Players store these names.
Lesson = Literal[
    "counting",
    "opening",
    "reading",
    "calling",
    "aces",
    "bluffing",
    "last-dice",
    "calza",
    "palifico",
]
LESSONS: tuple[Lesson, ...] = get_args(Lesson)
Answer = Action | int
"""A move, or in the first lesson a number of dice."""

COUNTS = range(3, 8)
"""The numbers that the first lesson offers."""
CALZA_HIDDEN = 4
"""With more dice hidden than this, no count is exact often enough."""


def rules_of(lesson: Lesson) -> Rules:
    """The card is written for `classic`, so a lesson adds only the rule that it is about."""
    return {"calza": Rules(calza="on"), "palifico": Rules(palifico=1)}.get(lesson, Rules())


def best_raise(view: View) -> Bid:
    return CARD.best(CARD.choices(view)).raises[0]


def whole_count(view: View) -> Bid:
    """The face that the hand has most of, other than aces, at its count."""
    face = max(FACES[1:], key=view.hand.count)
    return Bid(count(view, Bid(1, face)).total // ONE, face)


def bluffs(view: View) -> list[Bid]:
    """The card's openings on each face with the lowest count."""
    choices = [each for each in CARD.choices(view) if each.raises[0].face != ACE]
    least = min(each.total for each in choices)
    return [CARD.bid(view, each) for each in choices if each.total == least]


def signs_of_calza(view: View) -> tuple[bool, bool, bool]:
    """Few dice are hidden, the count is on the bid, and even the best raise is well short.

    They are for three players or more. In a duel, winning a die back is too small a prize.
    """
    assert view.standing is not None
    on_the_bid = 0 <= spare(view, view.standing) <= HALF
    return view.unseen <= CALZA_HIDDEN, on_the_bid, spare(view, best_raise(view)) < -HALF


def answers(lesson: Lesson, view: View) -> list[Answer]:
    if lesson == "counting":
        return [whole_count(view).quantity]
    if lesson == "bluffing":
        return [*bluffs(view)]
    if lesson == "calza" and all(signs_of_calza(view)):
        return [Call.CALZA]
    return [CARD.honestly(view)]
