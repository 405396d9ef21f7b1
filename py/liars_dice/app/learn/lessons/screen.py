"""One lesson: a step of its example, or a position to answer."""

from liars_dice.app.coach import position, sums
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import Place, State
from liars_dice.app.learn.lessons import course, steps, words
from liars_dice.app.learn.lessons import events as e
from liars_dice.app.learn.lessons.course import LESSONS, Answer
from liars_dice.app.learn.lessons.positions import RUN
from liars_dice.app.learn.lessons.state import Studying
from liars_dice.app.learn.lessons.words import WORDS
from liars_dice.app.locales import _, say
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.pieces import button, row
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.view import View


def _progress(label: str, done: int, total: int) -> Html:
    pips = (el(classes("i", lit=number < done)) for number in range(total))
    return el("p.so-many", label, el("span", pips, aria_hidden=True), id="progress")


def _sum(view: View, step: steps.Step) -> Child:
    selector = f"div.terms-{step.terms}" if step.terms else "div"
    return step.bid and el(selector, sums.as_dice(words.players(view), view, step.bid))


def _example(studying: Studying, number: int) -> Child:
    example = steps.worked_example(studying.lesson, studying.view)
    step, last = example[number], number + 1 == len(example)
    label = _("Example: step {number} of {total}", number=number + 1, total=len(example))
    onward = (_("Your turn"), e.Practise()) if last else (_("Next step"), e.StepTo(number + 1))
    return (
        _progress(label, number + 1, len(example)),
        el("div.step", el("p", step.text, id="step"), _sum(studying.view, step)),
        row(
            button("", _("Previous"), e.StepTo(number - 1), aria_disabled=not number),
            button("primary", *onward, id="onward", data_keys="n"),
        ),
    )


def _question(studying: Studying) -> Child:
    lesson, view = studying.lesson, studying.view
    if lesson == "counting":
        counts = (button("option", n, e.Answer(n), data_keys=n) for n in course.COUNTS)
        chooser = el("div.options-row", counts, role="group", aria_label=_("Your move"))
    else:
        chooser = position.chooser(view, studying.picked, e.Pick, e.Answer, priced=False)
    return el("p.question", words.asked(lesson, view), id="asked", tabindex=-1), chooser


def _chip(answer: Answer, view: View) -> Html:
    return el("b", answer) if isinstance(answer, int) else move_chip(answer, view.rules)


def _onward(studying: Studying) -> Html:
    if not studying.passes:
        label = _("Next") if studying.right else _("Try again")
        return button("primary", label, e.Onward(), id="onward", data_keys="n")
    if following := LESSONS[LESSONS.index(studying.lesson) + 1 :]:
        label = _("Next lesson: {title}", title=say(WORDS[following[0]].title))
        return button("primary", label, e.Begin(following[0]), id="onward", data_keys="n")
    return button("primary", _("Keep it up with the drills"), Go("drills"), id="onward")


def _marked(studying: Studying, given: Answer) -> Child:
    """After a miss the working is laid out. After a right answer it is a press away."""
    view, right = studying.view, studying.right
    working = steps.working(studying.lesson, view)
    lines = el("ol.spoken", (el("li", step.text) for step in working), id="working")
    accepted = ((" ", _chip(each, view)) for each in course.answers(studying.lesson, view))
    passes = studying.passes and cheer("star", el("b", _("Lesson passed!")))
    return (
        el("div", passes or el("p.question", words.marked(studying)), id="outcome", tabindex=-1),
        el("p.accepted", _("Your answer:"), " ", _chip(given, view)),
        not right and (el("p.accepted", _("The lesson’s answer:"), accepted, id="answers"), lines),
        row(_onward(studying)),
        right and el("details", el("summary", _("Show the working")), lines),
    )


def _practice(studying: Studying) -> Child:
    label = _("Your turn: {number} of {total}", number=studying.number + 1, total=RUN)
    return (
        _progress(label, studying.number + studying.right, RUN),
        _question(studying) if studying.given is None else _marked(studying, studying.given),
        row(button("plain", _("See the example again"), e.StepTo(0))),
    )


def _place(studying: Studying) -> Place:
    """A position whose answer has been shown must not be asked again after a reload."""
    ahead = studying if studying.given is None else studying.onward()
    return {
        "lesson": ahead.lesson,
        "seed": ahead.seed,
        "step": "practice" if ahead.step is None else str(ahead.step),
        "attempt": str(ahead.attempt),
        "number": str(ahead.number),
    }


def draw(state: State) -> Sheet:
    studying = state.of(Studying)
    assert studying is not None
    lesson, view = studying.lesson, studying.view
    if studying.step is None:
        work = _practice(studying)
        focus = "asked" if studying.given is None else "outcome"
    else:
        work, focus = _example(studying, studying.step), "title"
    body = el("div.columns", position.table(words.players(view), view), el("section.card", work))
    return page(state, say(WORDS[lesson].title), body)._replace(
        place=_place(studying), focus=(focus, f"{lesson} {studying.attempt} {studying.number}")
    )
