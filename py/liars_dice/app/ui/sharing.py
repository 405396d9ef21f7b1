"""Buttons that send a link or a result, named for what the browser will do with it."""

from typing import Literal

from liars_dice.app.core.events import Set
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say
from liars_dice.app.ui.markup import Html
from liars_dice.app.ui.pieces import button, field, text_input
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.setup import MAX_NAME

Shared = Literal["table", "deal", "game", "puzzle", "position", "result"]
_LABELS: dict[Shared, tuple[Phrase, Phrase]] = {
    "table": (phrase("Copy link to this table"), phrase("Share this table")),
    "deal": (phrase("Copy link to this deal"), phrase("Share this deal")),
    "game": (phrase("Copy link to this game"), phrase("Share this game")),
    "puzzle": (phrase("Copy link to this puzzle"), phrase("Share this puzzle")),
    "position": (phrase("Copy link to this position"), phrase("Share this position")),
    "result": (phrase("Copy your result"), phrase("Share your result")),
}


def share_button(state: State, what: Shared, event: Event) -> Html:
    return button("plain", say(_LABELS[what][state.share_sheet]), event)


def name_field(state: State) -> Html:
    """The name that goes into the player's invitations and challenges."""
    name = text_input(state.remembered.get("name", ""), Set("name"), maxlength=MAX_NAME)
    return field(_("Your name, for friends"), name)
