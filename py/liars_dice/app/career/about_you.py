"""The three screens about the player, each of which leads to the other two."""

from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Html
from liars_dice.app.ui.pieces import button, row


def the_others(state: State) -> Html:
    places: dict[ScreenName, str] = {
        "ladder": _("Your progress"),
        "habits": _("Your play: errors and tells"),
        "history": _("History"),
    }
    return row(button("plain", text, Go(to)) for to, text in places.items() if to != state.screen)
