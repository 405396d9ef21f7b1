"""The card with the list of drills, and one question."""

from liars_dice.app.coach import position, sums
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.learn.drills import events as e
from liars_dice.app.learn.drills import words
from liars_dice.app.learn.drills.questions import Drill, Option
from liars_dice.app.learn.drills.state import Drilling, best_run
from liars_dice.app.locales import _, say
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import company
from liars_dice.app.ui.pieces import button, card, row, unseen
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.rules import Rules


def _listed(state: State, drill: Drill) -> Html:
    title, best = say(words.TITLES[drill]), best_run(state.journal, drill)
    about = el("div", el("b", title), best > 0 and el("small", _("Best run: {run}", run=best)))
    name = _("{action}: {title}", action=_("Start"), title=title)
    return el("li", about, button("", _("Start"), e.Begin(drill), aria_label=name))


def _label(option: Option, rules: Rules) -> Child:
    if option is None:
        return _("Raise")
    return sums.dice_number(option) if isinstance(option, int) else move_chip(option, rules)


def _options(drilling: Drilling) -> Html:
    question, answered = drilling.question, drilling.given is not None
    buttons = []
    for place, option in enumerate(question.options):
        right = answered and option == question.answer
        selector = classes("option", right=right, wrong=place == drilling.given and not right)
        label = join(_label(option, question.game.rules), right and unseen(" " + _("(the answer)")))
        buttons.append(
            button(selector, label, e.Answer(place), aria_disabled=answered, data_keys=place + 1)
        )
    return el("div.options-row", buttons, role="group", aria_label=_("Your move"), id="options")


def _marked(drilling: Drilling) -> Child:
    question, right = drilling.question, drilling.right
    record = not right and drilling.run > drilling.best_before
    drawn = drilling.drill in ("call-or-raise", "opening")
    return (
        el("p", el("b", words.marked(drilling)), " ", words.because(drilling), id="why"),
        drawn and sums.as_dice(company(question.game.seats), question.view, question.about),
        record and cheer("star", el("b", _("Best run: {run}", run=drilling.run))),
        button(
            "primary",
            _("Next") if right else _("Try again"),
            e.Onward(),
            id="onward",
            data_keys="n",
        ),
    )


def _one(state: State, drilling: Drilling) -> Sheet:
    question, answered = drilling.question, drilling.given is not None
    best = best_run(state.journal, drilling.drill)
    score = _("In a row: {run}. Best run: {best}.", run=drilling.run, best=best)
    table = position.table(company(question.game.seats), question.view)
    asking = el("p.question", words.asked(drilling), id="asked", tabindex=-1)
    rest = el("section.card", asking, _options(drilling), answered and _marked(drilling))
    body = el("div.columns", el("div.stack", el("p.aside", score, id="run"), table), rest)
    # A miss ends the run, so a reload must not bring it back.
    run = drilling.run if drilling.right or not answered else 0
    return page(state, say(words.TITLES[drilling.drill]), body)._replace(
        place={"drill": drilling.drill, "run": str(run)},
        focus=("onward" if answered else "asked", str(drilling.run)),
    )


def draw(state: State) -> Sheet:
    if state.screen == "drill" and (drilling := state.of(Drilling)):
        return _one(state, drilling)
    about = el("p", _("A way to play well in your head, with no phone and no odds."))
    printed = row(button("plain", _("The card and the charts"), Go("sheet")))
    drills = el("ul.games", (_listed(state, drill) for drill in words.TITLES))
    return page(
        state,
        _("The count"),
        card(_("Drills"), el("p", _("How many can you get right in a row?")), drills, id="drills"),
        card(_("The card"), about, sums.card(), printed, id="card"),
    )
