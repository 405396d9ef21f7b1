"""The chance of every bid, for a game with real dice. The odds come before what is seldom set."""

from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.odds import events as e
from liars_dice.app.odds.state import Odds, odds_in
from liars_dice.app.store.real_table import MOST_SEATS, RealTable, chances, shows_dice
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import (
    button,
    die,
    field,
    problem,
    row,
    select,
    switch,
    text_input,
    unseen,
)
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import face_words, percent
from liars_dice.engine.bids import FACES, Bid


def _press(selector: str, label: Child, event: Event, name: str) -> Html:
    return button(selector, label, event, aria_label=name, data_repeats=True)


def _hand(table: RealTable) -> Child:
    adders = (
        _press("square", die(face), e.AddDie(face), _("Add a {face}", face=face)) for face in FACES
    )
    held = [
        _press("square.plain", die(face), e.RemoveDie(place), _("Remove a {face}", face=face))
        for place, face in enumerate(table.hand)
    ]
    tray = el("div.felt.tray", held or el("p", _("Tap the dice above to fill your hand.")))
    clear = button("plain", _("Clear"), e.ClearHand())
    return el("div.adders", adders), el("div.holding", tray, clear)


def _shown(table: RealTable) -> Html:
    adders = (
        _press("square", die(face), e.AddShown(face), _("Another player shows a {face}", face=face))
        for face in FACES
    )
    shown = [
        _press(
            "square.plain", die(face), e.RemoveShown(n), _("Take back a shown {face}", face=face)
        )
        for n, face in enumerate(table.shown)
    ]
    heading = _("The others’ dice on show ({number})", number=len(shown))
    tray = bool(shown) and el("div.felt.tray", shown)
    return el("details", el("summary", heading), el("div.adders", adders), tray, id="shown")


def _rules(table: RealTable) -> Html:
    """The switch for the aces is here where it changes from one bid to the next."""
    titles = {key: say(ruleset.title) for key, ruleset in PRESETS.items()}
    ruleset = select(titles, table.preset, e.ChooseRuleset(), aria_label=_("Rules"))
    return el("div.ruling", ruleset, table.rules.plain_ones != "never" and _wild(table))


def _wild(table: RealTable) -> Html:
    return switch(_("Aces are wild"), table.wild, e.SwitchWild())


def _counters(table: RealTable) -> Html:
    counters = []
    for seat, held in enumerate(table.dice):
        who = _("Seat {number}", number=seat + 1) if seat else _("You")
        fewer = _press("square", "−", e.ChangeCounter(seat, -1), _("{who}: one die fewer", who=who))
        more = _press("square", "+", e.ChangeCounter(seat, 1), _("{who}: one die more", who=who))
        counters.append(el("li", el("span", who), fewer, el("output", held), more))
    return el("ul.counters", counters)


def _options(odds: Odds) -> Html:
    table, seats = odds.table, len(odds.table.dice)
    text = " ".join(map(str, table.hand)) if odds.typed is None else odds.typed
    typed = text_input(text, e.TypeHand(), inputmode="numeric", maxlength=200, id="typed")
    return el(
        "section.card.options",
        switch(_("Exactly that many (calza)"), table.exactly, e.SwitchExactly()),
        table.rules.plain_ones == "never" and _wild(table),
        field(_("Or type it"), typed),
        row(
            button("", _("New game"), e.StartOver()),
            button("plain", _("Add a seat"), e.ChangeSeats(1), aria_disabled=seats >= MOST_SEATS),
            button("plain", _("Remove a seat"), e.ChangeSeats(-1), aria_disabled=seats <= 2),
        ),
        aria_label=_("Options"),
    )


def _chances(table: RealTable) -> Html:
    total = sum(table.dice)
    rules = table.rules
    found = chances(table, bonuses=rules.bonuses)
    faces = (el("th", die(face), unseen(face_words(face)), scope="col") for face in FACES)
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


def draw(state: State) -> Sheet:
    odds = odds_in(state)
    table = odds.table
    shown = shows_dice(table.rules) and _shown(table)
    known = _rules(table), _hand(table), _counters(table), shown
    entry = el("section.card.entry", known, aria_label=_("Your hand"))
    parts = el("div.reckoner", entry, _chances(table), _options(odds))
    return page(state, _("Odds at a real table"), parts, el("div.afloat", problem(odds.problem)))
