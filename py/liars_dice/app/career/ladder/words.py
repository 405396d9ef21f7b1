"""The ladder, in words."""

from liars_dice.app.career.ladder.rungs import Goal, Rung
from liars_dice.app.locales import _, say
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Html
from liars_dice.app.ui.pieces import art
from liars_dice.engine.phrase import Phrase, phrase

_GOALS: dict[Goal, Phrase] = {
    "win": phrase("Win the table."),
    "outlast": phrase("Stay in longer than {name}."),
    "catch": phrase("Catch {name} with two right calls of Liar."),
    "spare": phrase("Win with at least two dice left."),
}


COACH_IS_ON = phrase("The coach is on, and a game with the coach cannot pass a rung.")


def host_name(rung: Rung) -> str:
    return say(CHARACTERS[rung.host].name) if rung.host in CHARACTERS else _("Three experts")


def host_portrait(rung: Rung) -> Html:
    return art("portrait", rung.host if rung.host in CHARACTERS else "summit")


def goal_words(rung: Rung) -> str:
    return say(_GOALS[rung.goal]._replace(values={"name": host_name(rung)}))


def tell_words(rung: Rung) -> str:
    if rung.host in CHARACTERS:
        return say(CHARACTERS[rung.host].tell)
    return _("The experts have no tell, but they learn yours. Vary your play.")
