"""Each lesson's title and idea, and what its practice asks."""

from typing import NamedTuple

from liars_dice.app.coach import position
from liars_dice.app.learn.lessons import course
from liars_dice.app.learn.lessons.course import Lesson
from liars_dice.app.learn.lessons.positions import RUN
from liars_dice.app.learn.lessons.state import Studying
from liars_dice.app.locales import _, sentences
from liars_dice.app.ui.names import Company, company
from liars_dice.app.ui.words import face_words
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.setup import PERSON, Occupant
from liars_dice.engine.view import View


class Words(NamedTuple):
    title: Phrase
    idea: Phrase


WORDS: dict[Lesson, Words] = {
    "counting": Words(
        phrase("Count the dice"),
        phrase(
            "Every choice starts from a count. Take your own dice of a face, with your aces, "
            "and add a third of the hidden dice."
        ),
    ),
    "opening": Words(
        phrase("Open at a third"),
        phrase(
            "Open on your best face, at a third of all the dice, rounded down. That is likely "
            "true, and the number does not say how good your hand is."
        ),
    ),
    "reading": Words(
        phrase("Read the bids"),
        phrase(
            "People bid what they hold, so go by each rival’s latest bid. Add one if it is on the "
            "face, and a half more if they jumped higher than they had to. Add a half if it is on "
            "aces. Then raise on the face with most to spare: your count less the bid’s number."
        ),
    ),
    "calling": Words(
        phrase("Know when to call"),
        phrase(
            "A short bid is not always one to call. Add its spare to the spare of your best "
            "raise, and call Liar if the sum is below −1. With one rival left, wait until it is "
            "below −1½."
        ),
    ),
    "aces": Words(
        phrase("Duck into aces"),
        phrase(
            "Going to aces halves the number, but only aces count: yours, and a sixth of the "
            "hidden dice. Bid them when they have more to spare than any other face."
        ),
    ),
    "bluffing": Words(
        phrase("Bluff"),
        phrase(
            "Rivals read your bids too. So half the time, open on a face that you lack, still "
            "at a third of all the dice."
        ),
    ),
    "last-dice": Words(
        phrase("The last dice"),
        phrase(
            "A rival who holds three dice or fewer adds a half in place of one. When the whole "
            "table has three dice or fewer, call sooner: when the two spares add up to less than 0."
        ),
    ),
    "calza": Words(
        phrase("Calza: the exact call"),
        phrase(
            "Calza says that the bid is exactly right. It wins a die back, or loses one, so it is "
            "seldom worth it. Do not try it in a duel or with a full cup. Otherwise, wait for "
            "three signs."
        ),
    ),
    "palifico": Words(
        phrase("Palifico: no wild aces"),
        phrase(
            "Under some rules, a player who falls to one die opens a palifico round. Aces are not "
            "wild, so add only a sixth of the hidden dice. Only a player with one die may change "
            "the face."
        ),
    ),
}


def players(view: View) -> Company:
    return company((Occupant("", PERSON), *[Occupant("", "counter")] * (len(view.dice) - 1)))


def asked(lesson: Lesson, view: View) -> str:
    if lesson == "counting":
        faces = face_words(course.whole_count(view).face, view.rules).lower()
        said = _("How many {faces} do you count on the whole table?", faces=faces)
    elif lesson == "opening":
        said = _("You open, and are not bluffing. What do you bid?")
    elif lesson == "bluffing":
        said = _("You open, and this time you bluff. What do you bid?")
    else:
        return position.question(view, priced=False)
    return sentences([_("Aces are wild."), said])


def marked(studying: Studying) -> str:
    if studying.right:
        return _("Right.")
    return _("Not this time. You need {number} right in a row.", number=RUN)
