"""A real table's rules, counters and odds, as the odds page and the cup both show them."""

from collections.abc import Callable

from liars_dice.app.coach.odds.real_table import MOST_SEATS, Control, RealTable, chances, spell_plan
from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.locales import _, ngettext
from liars_dice.app.store.plan import Plan
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import (
    button,
    die,
    select,
    switch,
    unseen,
)
from liars_dice.app.ui.ruleset_words import PRESETS, ruleset_title
from liars_dice.app.ui.words import face_words, percent
from liars_dice.engine.bids import FACES, Bid

Adjust = Callable[[Control, int], Entered]
"""The feature's own event, so that each changes its own table."""


def press(selector: str, label: Child, event: Event, name: str) -> Html:
    return button(selector, label, event, aria_label=name, data_repeats=True)


def shown_dice(table: RealTable, adjust: Adjust) -> Html:
    adders = (
        press(
            "square", die(face), adjust("show", face), _("Another player shows a {face}", face=face)
        )
        for face in FACES
    )
    shown = [
        press(
            "square.plain",
            die(face),
            adjust("take-back", n),
            _("Take back a shown {face}", face=face),
        )
        for n, face in enumerate(table.shown)
    ]
    heading = _("The others’ dice on show ({number})", number=len(shown))
    tray = bool(shown) and el("div.felt.tray", shown)
    return el("details", el("summary", heading), el("div.adders", adders), tray, id="shown")


def ruleset(in_force: Plan, set_up: Plan, event: Entered) -> Html:
    """House rules are offered where the table has them, or the player has set some up."""
    plans = [*map(Plan, PRESETS), in_force, *([] if set_up.problem() else [set_up])]
    titles = {spell_plan(plan): ruleset_title(plan) for plan in plans}
    return select(titles, spell_plan(in_force), event, aria_label=_("Rules"))


def exactly_switch(table: RealTable, adjust: Adjust) -> Html:
    return switch(_("Exactly that many (calza)"), table.exactly, adjust("exactly", 0))


def seat_buttons(table: RealTable, adjust: Adjust) -> Child:
    seats = len(table.dice)
    return (
        button(
            "plain", _("Add a seat"), adjust("seats", seats + 1), aria_disabled=seats >= MOST_SEATS
        ),
        button("plain", _("Remove a seat"), adjust("seats", seats - 1), aria_disabled=seats <= 2),
    )


def wild_switch(table: RealTable, adjust: Adjust) -> Html:
    return switch(_("Aces are wild"), table.wild, adjust("wild", 0))


def counters(table: RealTable, adjust: Adjust, first: int = 0) -> Html:
    items = []
    for seat, held in enumerate(table.dice[first:], first):
        who = _("Seat {number}", number=seat + 1) if seat else _("You")
        fewer = press("square", "−", adjust("fewer", seat), _("{who}: one die fewer", who=who))
        more = press("square", "+", adjust("more", seat), _("{who}: one die more", who=who))
        items.append(el("li", el("span", who), fewer, el("output", held), more))
    return el("ul.counters", items)


def heat_table(table: RealTable) -> Html:
    total = sum(table.dice)
    rules = table.rules
    found = chances(table, bonuses=rules.bonuses)
    faces = (el("th", die(face), unseen(face_words(face, rules)), scope="col") for face in FACES)
    rows = []
    for quantity in range(1, total + 1):
        across = (found[Bid(quantity, face)] for face in FACES)
        cells = (el("td", percent(odds), data_heat=-(-odds * 6 // 1)) for odds in across)
        rows.append(el("tr", el("th", quantity, scope="row"), cells))
    claim = _("The chance of exactly…") if table.exactly else _("The chance of at least…")
    in_play = ngettext("{count} die in play", "{count} dice in play", total)
    aces = _("aces wild") if table.wild else _("nothing wild")
    if not table.wild and rules.plain_ones != "never":
        aces = _("plain (斋)")
    facts = " · ".join([in_play, aces, *([_("bonuses")] if rules.bonuses else [])])
    method = _("Exact, then rounded. It takes no account of what the others have bid.")
    return el(
        "section.card.chances",
        el("h2", claim, " ", el("small", facts)),
        el(
            "table.heat",
            el("thead", el("tr", el("th", unseen(_("Quantity")), scope="col"), faces)),
            el("tbody", rows),
        ),
        el("p.aside", method),
    )
