"""Entering a hand, the counters and the rules of a game with real dice."""

from liars_dice.app.coach.odds import events as e
from liars_dice.app.coach.odds import panels
from liars_dice.app.coach.odds.real_table import RealTable, shows_dice
from liars_dice.app.coach.odds.state import Odds
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import (
    button,
    die,
    field,
    row,
    text_input,
)
from liars_dice.engine.bids import FACES


def _hand(odds: Odds, table: RealTable) -> Child:
    adders = (
        panels.press("square", die(face), e.AddDie(face), _("Add a {face}", face=face))
        for face in FACES
    )
    held = [
        panels.press("square.plain", die(face), e.RemoveDie(place), _("Remove a {face}", face=face))
        for place, face in enumerate(table.hand)
    ]
    if odds.cleared:
        how, clear = (
            _("A new round. Tap in your dice."),
            button("plain", _("Put back"), e.PutBack()),
        )
    else:
        how = _("Tap the dice above to fill your hand.")
        clear = button("plain", _("Clear"), e.ClearHand())
    tray = el("div.felt.tray", held or el("p", how))
    return el("div.adders", adders), el("div.holding", tray, clear)


def options(odds: Odds, table: RealTable, with_bids: bool) -> Html:
    text = " ".join(map(str, table.hand)) if odds.typed is None else odds.typed
    typed = text_input(text, e.TypeHand(), inputmode="numeric", maxlength=200, id="typed")
    return el(
        "section.card.options",
        panels.exactly_switch(table, e.Adjust),
        not with_bids and table.rules.plain_ones == "never" and panels.wild_switch(table, e.Adjust),
        field(_("Or type your hand"), typed),
        row(
            button("", _("New game"), e.StartOver()),
            not with_bids and panels.seat_buttons(table, e.Adjust),
        ),
        aria_label=_("Options"),
    )


def entry(state: State, odds: Odds, table: RealTable, with_bids: bool) -> Html:
    """With bids the options are far down the page, so what a position needs comes up here."""
    # The switch for the aces is at the top where it changes from one bid to the next.
    wild = (with_bids or table.rules.plain_ones != "never") and panels.wild_switch(table, e.Adjust)
    return el(
        "section.card.entry",
        el("div.ruling", panels.ruleset(table.plan, state.plan, e.ChooseRules()), wild),
        _hand(odds, table),
        panels.counters(table, e.Adjust),
        with_bids and row(panels.seat_buttons(table, e.Adjust)),
        shows_dice(table.rules) and panels.shown_dice(table, e.Adjust),
        aria_label=_("Your hand"),
    )
