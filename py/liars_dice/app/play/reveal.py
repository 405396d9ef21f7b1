"""The cups lifted: every hand, the count, and what it cost."""

from itertools import count

from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext
from liars_dice.app.play import verdict, words
from liars_dice.app.play.state import Table
from liars_dice.app.ui.hands import hand_row, shown_dice
from liars_dice.app.ui.markup import Html, classes, el, join
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import bid_chip, button, die
from liars_dice.app.ui.seats import around
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import dice_words


def _change(change: int, left: int) -> Html:
    remaining = ngettext("{count} left", "{count} left", left) if left else _("out")
    if change > 0:
        label = _("wins {dice}: {left}", dice=dice_words(change), left=remaining)
    else:
        label = _("loses {dice}: {left}", dice=dice_words(-change), left=remaining)
    return el(
        classes("span.change", lost=change < 0),
        die(0),
        f"{change:+}".replace("-", "−"),
        el("small", remaining),
        role="img",
        aria_label=label,
    )


def hands_up(table: Table, nearest: int, counted: int | None) -> Html:
    """`counted` is None once the count is over, and only then are the losses shown."""
    game, company, tally = table.game, company_of(table.save), count(1)
    reveal = game.reveals[-1]
    first, *others = around(len(game.seats), nearest)
    rows = []
    for at, seat in (*others, first):
        if dice := reveal.hands[seat]:
            shown = shown_dice(dice, reveal.bid.face, reveal.wild, tally, counted)
            change = reveal.changes[seat] if counted is None else 0
            outcome = _change(change, game.left[seat]) if change else None
            rows.append(hand_row(company, seat, dice, shown, outcome, at))
    found = reveal.count if counted is None else counted
    score = (
        el("span", el("small", _("The bid")), bid_chip(reveal.bid)),
        el("span", el("small", _("Found")), el("b", found), id="found"),
    )
    centre = el("div.centre", el("p.by", verdict.challenge(company, reveal)), el("p.score", score))
    return join(
        centre, el("ul.hands", rows, id=f"hands-{len(game.reveals)}", aria_label=_("Hands"))
    )


def last(state: State, table: Table) -> Sheet:
    game, company = table.game, company_of(table.save)
    bids = (el("li", words.bids(company[seat], bid)) for seat, bid in game.reveals[-1].bids)
    return page(
        state,
        _("The last reveal"),
        el("div.felt.still", hands_up(table, next(iter(table.people), 0), None)),
        el("section.card", el("p.verdict", verdict.verdict(company, game)), el("ol.spoken", bids)),
        button("primary", _("Return to the table"), Back()),
    )
