"""You: one place, with a tab for each of its three screens."""

from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, el
from liars_dice.app.ui.pieces import button
from liars_dice.app.ui.sheet import Sheet, page


def about_you(state: State, *content: Child) -> Sheet:
    titles: dict[ScreenName, str] = {
        "ladder": _("Your progress"),
        "habits": _("Your play"),
        "history": _("History"),
    }
    tabs = (
        button("", title, Go(screen), aria_current="page" if screen == state.screen else None)
        for screen, title in titles.items()
    )
    return page(state, titles[state.screen], el("nav.tabs", tabs, aria_label=_("You")), content)
