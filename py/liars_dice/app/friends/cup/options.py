"""What the table agrees on, and the code that brings the others to it."""

from liars_dice.app.coach.odds import panels
from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.friends.cup import events as e
from liars_dice.app.friends.cup import words
from liars_dice.app.friends.cup.state import Option, Seat
from liars_dice.app.locales import _
from liars_dice.app.store.links import SINGLE_FILE
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import button, card, field, row, switch
from liars_dice.app.ui.qr import qr_code
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.sharing import share_button


def _done() -> Html:
    return button("primary", _("Back to the cup"), Back())


def options(state: State, seat: Seat) -> Child:
    labels: dict[Option, str] = {
        "cup-shake": _("Shake to throw"),
        "cup-odds": _("Offer the odds, if the table agrees"),
        "cup-tally": _("Only count the rounds lost"),
    }
    rules = panels.ruleset(seat.plan, state.plan, e.ChangeRules())
    return (
        card(
            _("This table"),
            el("p", _("Each player opens this on their own phone. Bid aloud, as with real dice.")),
            field(_("Rules: a change begins a new game"), rules),
            el("p.aside", _("House rules that you choose in “Set up a table” are offered here.")),
            (switch(text, seat.wants(key), e.SwitchOption(key)) for key, text in labels.items()),
            el("p.problem", words.motion_trouble(seat.motion)),
            row(button("", _("New game"), e.StartOver())),
        ),
        _done(),
    )


def invitation(state: State, seat: Seat) -> Child:
    if state.address == SINGLE_FILE:
        how = _("This copy is a file. Send it to the others, who can paste this link into History.")
    else:
        how = _("The others point a camera at this, and get a cup with the same rules.")
    code = seat.holding.qr and qr_code(seat.holding.qr[1], _("A QR code of the link to this table"))
    share = row(share_button(state, "table", e.ShareInvitation()))
    return card(ruleset_title(seat.plan), code, el("p", how), share), _done()
