"""What several screens of games by link have in common."""

from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link import events as e
from liars_dice.app.friends.by_link.state import Lobby
from liars_dice.app.help.words import in_force
from liars_dice.app.locales import _, sentences
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import text_input
from liars_dice.engine.rules import Rules


def paste_box(state: State, label: str) -> Html:
    """The link opens as soon as it is in the box."""
    pasted = (state.of(Lobby) or Lobby()).pasted
    return text_input(pasted, e.Paste(), aria_label=label, placeholder=label, id="paste")


def rules_in_full(rules: Rules) -> Html:
    sections: Child = (
        (el("h3", title), el("p", sentences(said))) for title, said in in_force(rules)
    )
    return el("details", el("summary", _("Rules in force")), sections)
