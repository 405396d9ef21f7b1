"""The screen model: a feature's sheet, with all that goes round it."""

import importlib
from typing import NamedTuple

from liars_dice.app.core.events import Dismiss, Export, Go
from liars_dice.app.core.messages import APP
from liars_dice.app.core.saving import NOT_SAVING
from liars_dice.app.core.state import Place, State
from liars_dice.app.floor_plan import DRAWN_IN, PLACE_OF
from liars_dice.app.locales import _, say
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.pieces import button, icon_button, text_input
from liars_dice.app.ui.sheet import Felt, Sheet


class Screen(NamedTuple):
    regions: dict[str, Html]
    title: str
    theme: str
    marks: dict[str, str]
    place: Place
    fragment: str
    journeys: int
    focus: tuple[str, str] | None
    felt: Felt | None
    private: bool


def _unsaved(state: State, sheet: Sheet) -> Html | None:
    if state.trouble is None:
        return None
    why = say(NOT_SAVING[state.trouble])
    if sheet.phase not in ("start", "over"):
        return el("p.notice.slim", why, id="unsaved")
    return el("div.notice", el("p", why), button("", _("Export"), Export()), id="unsaved")


def _notice(state: State) -> Html | None:
    if (notice := state.notice) is None:
        return None
    copy = notice.copy and text_input(notice.copy, None, aria_label=_("Text to copy"))
    remedies = [button("", say(label), event) for label, event in notice.remedies]
    dismiss = icon_button("close", _("Dismiss"), Dismiss())
    details = (el("span.detail", " ", el("br"), say(line)) for line in notice.lines)
    text = el("p", say(*notice.phrases), details, copy)
    return el("div.notice", text, remedies, dismiss, id="notice")


def screen_for(state: State) -> Screen:
    sheet: Sheet = importlib.import_module(f"{APP}.{DRAWN_IN[state.screen]}.screen").draw(state)
    settings, home = state.settings, state.screen == "home"
    keys = button("", "", Go("keys"), data_keys="?", hidden=True)
    return Screen(
        {
            "bar": join(sheet.bar, keys),
            "notices": join(_unsaved(state, sheet), _notice(state)),
            "screen": Html() if home else sheet.body,
            "planned": sheet.body if home else Html(),
            **sheet.tiles,
        },
        _("{screen} · Liar’s Dice", screen=sheet.title) if sheet.title else _("Liar’s Dice"),
        "dark" if sheet.dark else settings.theme,
        {
            "phase": sheet.phase,
            "screen": sheet.layout or state.screen,
            "place": PLACE_OF.get(state.screen, ""),
            "regular": state.remembered.get("regular", ""),
            "pace": settings.pace,
            "sound": settings.sound,
            "shortcuts": settings.shortcuts,
            "awake": "on" if sheet.awake else "off",
        },
        {"screen": state.screen, "game": state.in_hand.id if state.in_hand else "", **sheet.place},
        state.fragment,
        state.journeys,
        # The button that dismissed a notice is gone, and the focus with it.
        sheet.focus and (sheet.focus[0], f"{sheet.focus[1]} {state.dismissed}"),
        sheet.felt,
        sheet.private,
    )
