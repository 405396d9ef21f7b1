"""Presses in a lesson."""

from liars_dice.app.core.messages import Event
from liars_dice.app.learn.lessons.course import Lesson
from liars_dice.engine.view import ActionData


class Begin(Event):
    lesson: Lesson


class StepTo(Event):
    step: int
    """Of the worked example, from 0."""


class Practise(Event):
    pass


class Pick(Event):
    bid: ActionData


class Answer(Event):
    answer: ActionData | int


class Onward(Event):
    pass
