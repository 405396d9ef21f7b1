"""Presses in the drills."""

from liars_dice.app.core.messages import Event
from liars_dice.app.learn.drills.questions import Drill


class Begin(Event):
    drill: Drill


class Answer(Event):
    place: int


class Onward(Event):
    pass
