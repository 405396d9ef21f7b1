"""The chance of every bid, for a game with real dice. The odds come before what is seldom set."""

from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext
from liars_dice.app.odds import events as e
from liars_dice.app.odds.state import Odds, odds_in
from liars_dice.app.store.real_table import MOST_SEATS, RealTable
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import button, die, field, problem, row, switch, text_input, unseen
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import face_words, percent
from liars_dice.engine.bids import FACES, Bid
from liars_dice.engine.odds import hand_chance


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
        switch(_("Aces are wild"), table.wild, e.SwitchWild()),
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
    hidden = total - len(table.hand)
    faces = (el("th", die(face), unseen(face_words(face)), scope="col") for face in FACES)
    rows = []
    for quantity in range(1, total + 1):
        chances = (
            hand_chance(table.hand, hidden, Bid(quantity, face), table.wild, exactly=table.exactly)
            for face in FACES
        )
        cells = (el("td", percent(odds), data_heat=-(-odds * 6 // 1)) for odds in chances)
        rows.append(el("tr", el("th", quantity, scope="row"), cells))
    claim = _("The chance of exactly…") if table.exactly else _("The chance of at least…")
    in_play = ngettext("{count} die in play", "{count} dice in play", total)
    aces = _("aces wild") if table.wild else _("nothing wild")
    method = _("Exact, then rounded. It takes no account of what the others have bid.")
    return el(
        "section.card.chances",
        el("h2", claim, " ", el("small", f"{in_play} · {aces}")),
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
    entry = el("section.card.entry", _hand(table), _counters(table), aria_label=_("Your hand"))
    parts = el("div.reckoner", entry, _chances(table), _options(odds))
    return page(state, _("Odds at a real table"), parts, el("div.afloat", problem(odds.problem)))
