"""The menu with its settings, and the list of keys."""

from liars_dice.app.core.events import Go, Set
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.play.events import NewGame
from liars_dice.app.ui.language import language_choice
from liars_dice.app.ui.markup import el
from liars_dice.app.ui.pieces import button, card, grid, row, segments, switch
from liars_dice.app.ui.sharing import name_field
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.rules import spell_rules


def _menu(state: State) -> Sheet:
    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    themes = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
    settings = state.settings
    return page(
        state,
        _("Menu") if state.in_hand else _("Settings"),
        state.in_hand
        and row(
            button("primary", _("Return to the table"), Go("table")),
            button("", _("New game"), NewGame()),
        ),
        row(
            button("plain", _("Set up a new table"), Go("setup")),
            button("plain", _("How to play"), Go("help")),
            button("plain", _("Keyboard"), Go("keys")),
        ),
        card(
            _("Settings"),
            language_choice(state),
            name_field(state),
            segments(_("Pace"), paces, settings.pace, Set("pace")),
            segments(_("Theme"), themes, settings.theme, Set("theme")),
            switch(_("Sound"), settings.sound == "on", Set("sound")),
            switch(_("Table talk"), settings.talk == "on", Set("talk")),
            switch(_("Show the odds"), settings.odds == "on", Set("odds")),
            switch(_("Offer the expert’s hints (unrated)"), settings.hints == "on", Set("hints")),
            switch(
                _("Coach: stop me at a mistake (unrated)"), settings.coach == "on", Set("coach")
            ),
            switch(_("Single-key shortcuts"), settings.shortcuts == "on", Set("shortcuts")),
        ),
    )


def _house_keys(state: State) -> dict[str, str]:
    """Those for the moves of the game in hand, or of the table that is set up."""
    tables = [
        state.plan.spelled(),
        *([spell_rules(state.in_hand.game.rules)] if state.in_hand else []),
    ]
    keys = (
        ("Z", _("Go plain, or go wild"), "plain_ones", ("declared",)),
        ("A", _("Pass"), "passing", ("true",)),
        ("D", _("Reverse the direction"), "direction", ("opener",)),
        ("O", _("Make palifico open"), "palifico_sight", ("chosen",)),
        ("X", _("Make palifico closed"), "palifico_sight", ("chosen",)),
        ("T", _("Bid and re-roll"), "reroll", ("true",)),
        ("W", _("Choose which dice to show, then pick them with 1–6"), "reroll", ("true",)),
        ("G", _("Let a bid go by, out of turn"), "interrupts", ("calza", "any")),
    )
    return {key: does for key, does, field, words in keys if any(t[field] in words for t in tables)}


def _keys(state: State) -> Sheet:
    keys = {
        "1–6": _("Pick a face"),
        "↑ +": _("One more"),
        "↓ −": _("One fewer"),
        "B": _("Bid"),
        "L": _("Call Liar"),
        "C": _("Call Calza (spot on)"),
        **_house_keys(state),
        "N": _("Next round, or a new game"),
        "S": _("Skip an animation"),
        "E": _("Skip to the end, once you are out"),
        "P": _("Peek, in pass and play"),
        "H": _("Hint, when hints are on"),
        "V": _("See the last reveal"),
        "R": _("Rules in force"),
        "M": _("Mute"),
        "← →": _("Step through a review"),
        "Esc": _("Menu, or back"),
        "?": _("This list"),
    }
    rows = ((el("kbd", key), does) for key, does in keys.items())
    tab = el("p", _("Tab and Enter reach everything. These are quicker:"))
    listing = grid((_("Key"), _("What it does")), rows)
    return page(state, _("Keyboard"), el("section.card", tab, listing))


def draw(state: State) -> Sheet:
    return _keys(state) if state.screen == "keys" else _menu(state)
