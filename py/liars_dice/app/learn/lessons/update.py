"""Steps through the example, marks the practice, and notes a lesson that is passed."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.core.effects import Say, Sound
from liars_dice.app.core.messages import Event
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Outcome, Place, State, Step, also, number_in
from liars_dice.app.learn.lessons import events as e
from liars_dice.app.learn.lessons import positions, steps, words
from liars_dice.app.learn.lessons.course import LESSONS
from liars_dice.app.learn.lessons.done import LESSONS_DONE, LessonDone, passed
from liars_dice.app.learn.lessons.positions import RUN
from liars_dice.app.learn.lessons.state import Studying
from liars_dice.app.locales import _
from liars_dice.engine.bids import Bid
from liars_dice.engine.view import action_from_data

E = TypeVar("E", bound=Event)


def in_a_lesson(kind: type[E]) -> Callable[[Callable[[State, Studying, E], Step]], object]:
    def register(handler: Callable[[State, Studying, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            studying = state.of(Studying)
            return handler(state, studying, event) if studying else (state, [])

        return handles(kind)(guarded)

    return register


def _step_to(state: State, studying: Studying, step: int) -> Step:
    example = steps.worked_example(studying.lesson, positions.example(studying.lesson))
    step = min(max(step, 0), len(example) - 1)
    return state.put(studying._replace(step=step)), [Say(example[step].text)]


@arrives_at("lesson")
def _arrive(state: State, place: Place) -> Step:
    """After a reload the lesson goes on from the same step, or the next position to answer."""
    studying = state.of(Studying)
    lesson = next((name for name in LESSONS if name == place.get("lesson")), None)
    if studying and lesson in (None, studying.lesson):
        return state, []
    if lesson is None:
        return show(state, "puzzles", place)
    attempt, number = number_in(place, "attempt", 0), number_in(place, "number", 0) % RUN
    studying = Studying(lesson, str(place.get("seed")), None, attempt, number)
    if place.get("step") == "practice":
        return state.put(studying), []
    return _step_to(state, studying, number_in(place, "step", 0))


@handles(e.Begin)
def _begin(state: State, event: e.Begin) -> Step:
    state = state._replace(screen="lesson", journeys=state.journeys + (state.screen != "lesson"))
    return _step_to(state, Studying(event.lesson, state.now.id), 0)


@in_a_lesson(e.StepTo)
def _stepped(state: State, studying: Studying, event: e.StepTo) -> Step:
    return _step_to(state, studying if studying.given is None else studying.onward(), event.step)


@in_a_lesson(e.Practise)
def _practise(state: State, studying: Studying, event: e.Practise) -> Step:
    return state.put(studying._replace(step=None)), []


@in_a_lesson(e.Pick)
def _pick(state: State, studying: Studying, event: e.Pick) -> Step:
    bid = action_from_data(event.bid)
    return state.put(studying._replace(picked=bid)) if isinstance(bid, Bid) else state, []


@in_a_lesson(e.Answer)
def _answer(state: State, studying: Studying, event: e.Answer) -> Step:
    if studying.step is not None or studying.given is not None:
        return state, []
    given = event.answer if isinstance(event.answer, int) else action_from_data(event.answer)
    state = state.put(studying := studying._replace(given=given))
    said: Outcome = [Say(_("Lesson passed!") if studying.passes else words.marked(studying))]
    if state.settings.sound == "on":
        said.append(Sound("right" if studying.right else "lose"))
    if not studying.passes or studying.lesson in passed(state.journal):
        return state, said
    return also(note(state, LESSONS_DONE.add(LessonDone(state.now.ms, studying.lesson))), *said)


@in_a_lesson(e.Onward)
def _onward(state: State, studying: Studying, event: e.Onward) -> Step:
    return state if studying.given is None else state.put(studying.onward()), []
