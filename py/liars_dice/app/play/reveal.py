"""The cups lifted: every hand, the count, and what it cost."""

from itertools import count

from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext
from liars_dice.app.play import findings, verdict
from liars_dice.app.play.state import Table
from liars_dice.app.ui.hands import counted_dice, hand_row, odd_worth, plain_dice
from liars_dice.app.ui.markup import Html, classes, el, join
from liars_dice.app.ui.moves import move_words
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import bid_chip, button, die
from liars_dice.app.ui.seats import around
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import stake_words
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.rules import Rules


def _change(rules: Rules, change: int, left: int) -> Html:
    remaining = ngettext("{count} left", "{count} left", left) if left else _("out")
    if change > 0:
        label = _("wins {dice}: {left}", dice=stake_words(rules, change), left=remaining)
    else:
        label = _("loses {dice}: {left}", dice=stake_words(rules, -change), left=remaining)
    return el(
        classes("span.change", lost=change < 0),
        not rules.lives and die(0),
        f"{change:+}".replace("-", "−"),
        el("small", remaining),
        role="img",
        aria_label=label,
    )


def _score(reveal: Reveal, counted: int | None) -> Html:
    if reveal.passer is not None:
        held = "…" if counted is not None else findings.pass_shown(reveal.hands[reveal.passer])
        return el("p.score.passed", el("span", el("small", _("Found")), el("b", held), id="found"))
    found = reveal.count if counted is None else counted
    return el(
        "p.score",
        el("span", el("small", _("The bid")), bid_chip(reveal.bid, reveal.this_round.rules)),
        el("span", el("small", _("Found")), el("b", found), id="found"),
    )


def hands_up(table: Table, nearest: int, counted: int | None) -> Html:
    """`counted` is None once the count is over, and only then are the losses shown."""
    game, company, tally = table.game, company_of(table.save), count(1)
    reveal = game.reveals[-1]
    first, *others = around(len(game.seats), nearest)
    rows = []
    for at, seat in (*others, first):
        if dice := reveal.hands[seat]:
            worth = None
            if reveal.passer is None:
                shown = counted_dice(reveal.this_round, dice, reveal.bid, tally, counted)
                worth = odd_worth(reveal.this_round, dice, reveal.bid)
            else:
                shown = plain_dice(dice, marked=seat == reveal.passer)
            change = reveal.changes[seat] if counted is None else 0
            outcome = _change(game.rules, change, game.left[seat]) if change else None
            rows.append(hand_row(company, seat, dice, shown, outcome, at, worth))
    called = el("p.by", verdict.challenge(company, reveal))
    centre = el("div.centre", called, _score(reveal, counted))
    return join(
        centre, el("ul.hands", rows, id=f"hands-{len(game.reveals)}", aria_label=_("Hands"))
    )


def last(state: State, table: Table) -> Sheet:
    game, company = table.game, company_of(table.save)
    past = game.reveals[-1].this_round
    bids = (el("li", move_words(company, past, number)) for number in range(len(past.moves)))
    return page(
        state,
        _("The last reveal"),
        el("div.felt.still", hands_up(table, next(iter(table.people), 0), None)),
        el("section.card", el("p.verdict", verdict.verdict(company, game)), el("ol.spoken", bids)),
        button("primary", _("Return to the table"), Back()),
    )
