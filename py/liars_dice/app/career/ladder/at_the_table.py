"""What the table and its end screen show of a rung."""

from liars_dice.app.career.ladder import rungs, words
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import RUNGS
from liars_dice.app.core.events import Go
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.store.saves import UNCOUNTED, Save
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Html, el
from liars_dice.engine.phrase import phrase

_VOID = phrase("A replay, or a game with help, does not climb the ladder.")


def goal(state: State, save: Save) -> str:
    """To win needs saying only once, but a game that cannot pass says so throughout."""
    if (number := rungs.rung_of(save)) is None:
        return ""
    if save.marks & UNCOUNTED:
        return say(_VOID)
    if state.settings.coach == "on":
        return sentences([say(words.COACH_IS_ON), _("You can turn it off in the menu.")])
    rung = RUNGS[number]
    said = _("The goal: {goal}", goal=words.goal_words(rung))
    if rung.goal == "catch":
        return sentences([said, _("So far: {catches}.", catches=rungs.catches(save.game))])
    return "" if rung.goal == "win" and save.game.reveals else said


def outcome(save: Save) -> Html | None:
    if (number := rungs.rung_of(save)) is None:
        return None
    rung = RUNGS[number]
    if rungs.passes(save):
        last = number + 1 == len(RUNGS)
        said = _("You have climbed the whole ladder") if last else _("Rung passed!")
        star = rungs.earns_a_star(save) and el("p", _("With no odds on show, that earns a star."))
        return el("div", cheer("star", el("b", said)), star, id="rung")
    if save.marks & UNCOUNTED:
        said = say(_VOID)
    else:
        said = _("Not yet. The goal: {goal}", goal=words.goal_words(rung))
    told = el("p", el("b", said), el("span", words.tell_words(rung)))
    return el("div.reading-of", words.host_portrait(rung), told, id="rung")


def tell_read(save: Save) -> Html | None:
    """After a pass it is only of interest, and after a miss `outcome` has it."""
    number = rungs.rung_of(save)
    if number is None or not rungs.passes(save):
        return None
    rung = RUNGS[number]
    return el("div.reading-of", words.host_portrait(rung), el("p", words.tell_words(rung)))


def onward(save: Save) -> tuple[str, Event]:
    """The button that follows a win: to the next rung if there is one, or else to the ladder."""
    number = rungs.rung_of(save)
    if number is None or number + 1 == len(RUNGS):
        return _("See your progress and the ladder"), Go("ladder")
    return _("Next rung: {name}", name=words.host_name(RUNGS[number + 1])), Climb(number + 1)


def again(save: Save) -> str:
    """The label for dealing a rung once more. It is empty for any other game, and after a pass."""
    failed = rungs.rung_of(save) is not None and not rungs.passes(save)
    return _("Try this rung again") if failed else ""
