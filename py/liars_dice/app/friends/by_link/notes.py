"""The pages beside a duel's table: its rules and ways out, its QR code, and its fairness."""

from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link import chain, words
from liars_dice.app.friends.by_link import events as e
from liars_dice.app.friends.by_link.duel import Duel, seats_of, table_of
from liars_dice.app.friends.by_link.pieces import rules_in_full
from liars_dice.app.friends.by_link.state import AtDuel
from liars_dice.app.locales import _, ngettext
from liars_dice.app.ui.hands import hand_row, plain_dice
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.names import company
from liars_dice.app.ui.pieces import button, card, row
from liars_dice.app.ui.qr import qr_code
from liars_dice.app.ui.sheet import Sheet, page


def fairness(duel: Duel, own: int | None) -> Html:
    """`table_of` deals every lifted hand again from the keys, and refuses any key that is false."""
    players, reveals = company(seats_of(duel, own)), table_of(duel).reveals

    def keys(number: int) -> Html:
        both = (chain.earlier(key, number).value.hex() for key in duel.keys)
        return el("p.aside.keys", (el("code", value) for value in both))

    rounds = (
        (
            el("h3", _("Round {number}", number=number)),
            el(
                "div.felt.still",
                el(
                    "ul.hands",
                    (
                        hand_row(players, seat, hand, plain_dice(hand))
                        for seat, hand in enumerate(reveal.hands)
                    ),
                ),
            ),
            keys(number),
        )
        for number, reveal in enumerate(reveals, 1)
    )
    checked = ngettext(
        "Yes. Both throws of {count} round follow from the secrets in the links.",
        "Yes. Both throws in each of {count} rounds follow from the secrets in the links.",
        len(reveals),
    )
    how = _(
        "Each player sealed a chain of secrets before the first throw. A hand comes from one "
        "secret of each player, so neither could choose it. Every secret shown here fits its seal."
    )
    working = el("details", el("summary", _("The throws and their secrets")), keys(0), rounds)
    return card(
        _("Were the dice fair?"), el("p.question", checked), el("p", how), working, id="fairness"
    )


def _about(state: State, here: AtDuel) -> Child:
    side = here.side
    duel, may_resign = side.duel, side.duel.accepted and side.duel.winner is None
    leaving: Child = row(
        may_resign and button("", _("Resign"), e.AskToResign(True), id="resign"),
        button("", _("Put this game away"), e.PutAway()),
    )
    if here.resigning:
        leaving = (
            el("p.question", _("Resign? It counts as a loss.")),
            row(
                button("", _("Keep playing"), e.AskToResign(False), id="resign"),
                button("", _("Yes, resign"), e.Resign()),
            ),
        )
    return (
        card(
            words.terms(duel.rules),
            duel.accepted and el("p", words.score(state.journal, side.friend)),
            rules_in_full(duel.rules),
            leaving,
            el("p.aside", _("A game that is put away comes back with its next link.")),
        ),
        bool(table_of(duel).reveals) and fairness(duel, side.seat),
    )


def draw(state: State, here: AtDuel) -> Sheet:
    duel = here.side.duel
    if here.page == "code":
        code = bool(here.qr) and qr_code(here.qr, _("A QR code of the link to send"))
        content: Child = card(_("Your friend points a camera at this"), code)
    elif here.page == "fairness":
        content = fairness(duel, here.side.seat)
    else:
        content = _about(state, here)
    back = button("primary", _("Return to the table"), Back())
    sheet = page(state, _("Play by link"), content, back)
    return sheet._replace(place={"duel": duel.id.hex(), "page": here.page})
