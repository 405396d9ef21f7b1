"""The reveal: the call, each hand as its cup lifts, the count, and what it cost."""

from collections.abc import Sequence

from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext
from liars_dice.app.play import findings, lifting, verdict
from liars_dice.app.play.state import Table
from liars_dice.app.ui.hands import counted_dice, dice_row, hand_row, odd_worth, plain_dice
from liars_dice.app.ui.markup import Html, classes, el, join
from liars_dice.app.ui.moves import move_words
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import art, bid_chip, button, die
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import stake_words
from liars_dice.engine.bids import Call
from liars_dice.engine.reveal import Reveal


def change(table: Table, seat: int) -> Html | None:
    """What the call cost a seat or won it, once the count is over."""
    rules, by, left = table.game.rules, table.game.reveals[-1].changes[seat], table.game.left[seat]
    if not by or table.stage == "counting":
        return None
    remaining = ngettext("{count} left", "{count} left", left) if left else _("out")
    if by > 0:
        label = _("wins {dice}: {left}", dice=stake_words(rules, by), left=remaining)
    else:
        label = _("loses {dice}: {left}", dice=stake_words(rules, -by), left=remaining)
    return el(
        classes("span.change", lost=by < 0),
        not rules.lives and [die(0)] * -by,
        f"{by:+}".replace("-", "−"),
        el("small", remaining),
        role="img",
        aria_label=label,
    )


def shout(table: Table, seat: int) -> Html | None:
    """The call, from the caller's seat. It is large until the first cup lifts."""
    caller, call = table.call or (None, None)
    if seat != caller:
        return None
    word = _("Liar!") if call is Call.LIAR else _("Calza!")
    landing = table.stage == "counting" and not table.lifted
    return el(classes("b.shout", landing=landing), word, id="shout", aria_hidden=True)


def _face_up(reveal: Reveal, seat: int) -> tuple[Html, int | None]:
    """A hand with the dice that count marked, and its worth if a bonus changes that."""
    current, hand = reveal.this_round, reveal.hands[seat]
    if reveal.passer is not None:
        return plain_dice(hand, marked=seat == reveal.passer), None
    return counted_dice(current, hand, reveal.bid), odd_worth(current, hand, reveal.bid)


def tray(table: Table, seat: int) -> Html | None:
    """A seat's dice. Until its cup lifts, the page has only how many there are."""
    reveal, who = table.game.reveals[-1], company_of(table.save)[seat]
    if not (hand := reveal.hands[seat]):
        return None
    cup = seat != table.known and table.stage == "counting" and art("cup", "down")
    if seat in table.cups_up:
        shown, worth = _face_up(reveal, seat)
        return dice_row(who, hand, join(cup, shown), worth, id=f"dice-{seat}")
    if seat == table.known:
        return dice_row(who, hand, plain_dice(hand), id=f"dice-{seat}")
    blanks = [el("span.shown", die(0))] * len(hand)
    return el("span.dice.covered", cup, blanks, id=f"dice-{seat}", aria_hidden=True)


def _meter(reveal: Reveal, found: int) -> Html:
    """A socket for each die that was bid, filled as they are found."""
    bid = reveal.bid.quantity
    sockets = (el(classes("i", full=n < found, spare=n >= bid)) for n in range(max(bid, found)))
    return el("p.meter", sockets, aria_hidden=True)


def _score(reveal: Reveal, cups_up: Sequence[int]) -> Html:
    if reveal.passer is not None:
        held = findings.pass_shown(reveal.hands[reveal.passer]) if cups_up else "…"
        return el("p.score.passed", el("span", el("small", _("Found")), el("b", held), id="found"))
    found = lifting.found(reveal, cups_up)
    score = el(
        "p.score",
        el("span", el("small", _("The bid")), bid_chip(reveal.bid, reveal.this_round.rules)),
        el("span", el("small", _("Found")), el("b", found, id=f"found-{found}"), id="found"),
    )
    return join(score, _meter(reveal, found))


def centre(table: Table) -> Html:
    reveal = table.game.reveals[-1]
    called = el("p.by", verdict.challenge(company_of(table.save), reveal))
    return el("div.centre", called, _score(reveal, table.cups_up))


def _hand_listed(table: Table, seat: int) -> Html:
    reveal = table.game.reveals[-1]
    shown, worth = _face_up(reveal, seat)
    cost = change(table, seat)
    return hand_row(company_of(table.save), seat, reveal.hands[seat], shown, cost, worth)


def last(state: State, table: Table) -> Sheet:
    table = table._replace(stage="verdict")
    game, company = table.game, company_of(table.save)
    hands = el("ul.hands", (_hand_listed(table, n) for n in table.cups_up), aria_label=_("Hands"))
    past = game.reveals[-1].this_round
    bids = (el("li", move_words(company, past, number)) for number in range(len(past.moves)))
    return page(
        state,
        _("The last reveal"),
        el("div.felt.still", centre(table), hands),
        el("section.card", el("p.verdict", verdict.verdict(company, game)), el("ol.spoken", bids)),
        button("primary", _("Return to the table"), Back()),
    )
