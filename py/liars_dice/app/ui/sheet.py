"""What a feature draws: each one's `screen.draw(state)` gives a Sheet."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from liars_dice.app.core.events import Back
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import Place, State
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.pieces import icon_button
from liars_dice.engine.bids import Hand

Phase = Literal["start", "turn", "waiting", "reveal", "over"]


class Felt(NamedTuple):
    """The dice on the canvas. A new key is a new throw, over `seconds`, or at rest if that is 0."""

    key: str
    hand: Hand
    seconds: float
    audible: bool = False
    twins: tuple[Any, ...] = ()


class Sheet(NamedTuple):
    body: Html
    bar: str = ""
    title: str = ""
    focus: tuple[str, str] | None = None
    """An element's id, and a key: focus moves there whenever either changes."""
    place: Place = {}  # noqa: RUF012
    """What the feature needs to come back to this very view."""
    phase: Phase = "start"
    felt: Felt | None = None
    private: bool = False
    """Someone is peeking."""
    dark: bool = False
    """Whatever the theme, because it is used in dim rooms."""
    awake: bool = False
    """The player is watching and not touching, so the device must not sleep."""
    layout: str = ""
    """The screen whose styles it shares, if not its own."""
    tiles: Mapping[str, Html] = {}
    """What the first screen's tiles say of the player, by their ids in index.html."""


def page(state: State, title: str, *content: Child, back: Event | None = None) -> Sheet:
    """A screen that is read and scrolled, under a bar with the way back."""
    arrow = icon_button("back", _("Back"), back or Back(), data_keys="escape")
    bar = join(arrow, el("h1", title, id="title", tabindex=-1))
    body = el("div.page", content, id=f"{state.screen}-page") if content else Html()
    return Sheet(body, bar, title, ("title", state.screen))
