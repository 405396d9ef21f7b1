"""The count for one bid, in words and as dice, and the card that it comes from."""

from liars_dice.app.locales import _, figure, say, sentences
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.pieces import art, bid_chip, die
from liars_dice.app.ui.words import face_words, stopped
from liars_dice.bots.counting import ONE, SIXTH, THIRD, Count, count
from liars_dice.engine.bids import Bid, matches
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import View

_PARTS = ("", "⅙", "⅓", "½", "⅔", "⅚")
CARD = (
    (
        phrase("Count."),
        phrase("Take your own dice of a face, with your aces. Add a third of the hidden dice."),
    ),
    (
        phrase("Listen."),
        phrase(
            "Go by each rival’s latest bid. Add one if it is on that face, and a half more if "
            "they jumped higher than they had to. Add a half if it is on aces."
        ),
    ),
    (
        phrase("Open or raise."),
        phrase(
            "Open on your best face, at a third of all the dice, rounded down. To raise, find the "
            "lowest legal bid on each face, and make the one with most to spare: your count less "
            "its number. In a tie, take the lower face."
        ),
    ),
    (
        phrase("Call."),
        phrase(
            "Add the last bid’s spare to the spare of the raise that you chose. "
            "If the sum is below −1, call Liar. With one rival left, wait until it is below −1½."
        ),
    ),
    (
        phrase("Try aces."),
        phrase(
            "They are a face too. Count your aces and a sixth of the hidden dice, "
            "and listen as for any face."
        ),
    ),
    (
        phrase("Bluff."),
        phrase("Half the time, open on the face with the lowest count, other than aces."),
    ),
    (
        phrase("The last dice."),
        phrase(
            "A rival who holds three dice or fewer adds a half in place of one. When the whole "
            "table has three dice or fewer, call below 0."
        ),
    ),
)


def dice_number(sixths: int) -> str:
    """As a person would write it: 3⅓, ½ or −1."""
    whole, part = divmod(abs(sixths), ONE)
    return "−" * (sixths < 0) + (figure(whole, "d") if whole or not part else "") + _PARTS[part]


def card() -> Html:
    return el(
        "ol.spoken.count-card",
        (el("li", el("b", say(lead)), " ", say(rest)) for lead, rest in CARD),
    )


def _share(found: Count) -> str:
    values = {"share": dice_number(found.share), "hidden": found.hidden}
    if found.share == THIRD * found.hidden:
        return _("{share} for a third of the {hidden} hidden", **values)
    if found.share == SIXTH * found.hidden:
        return _("{share} for a sixth of the {hidden} hidden", **values)
    return _("{share} for the hidden cups", **values)


def in_words(view: View, bid: Bid) -> str:
    """Without "you", since a review may be of any seat."""
    found = count(view, bid)
    values = {
        "face": face_words(bid.face, view.rules),
        "total": dice_number(found.total),
        "held": found.held,
        "share": _share(found),
        "heard": dice_number(sum(found.heard.values())),
    }
    if found.jumped:
        return _(
            "{face} count {total}: {held} in sight, {share}, and {heard} for the bids, "
            "with a half for each jump.",
            **values,
        )
    if found.heard:
        return _(
            "{face} count {total}: {held} in sight, {share}, and {heard} for the bids.",
            **values,
        )
    return _("{face} count {total}: {held} in sight, and {share}.", **values)


def spare(view: View, bid: Bid) -> int:
    return count(view, bid).total - ONE * bid.quantity


def margin(sixths: int) -> str:
    number = dice_number(abs(sixths))
    return (
        _("{number} short", number=number) if sixths < 0 else _("{number} to spare", number=number)
    )


def _term(picture: Child, sixths: int, caption: str) -> Html:
    return el("span.term", el("span", picture), el("b", dice_number(sixths)), el("small", caption))


def as_dice(company: Company, view: View, bid: Bid) -> Html:
    found, wild = count(view, bid), view.this_round.wild_for(bid)
    counting = [
        die(each) for each in sorted(view.seen) if found.held and matches(each, bid.face, wild)
    ]
    faces = (art("portrait", company[seat].portrait) for seat in found.heard)
    left = spare(view, bid)
    verdict = margin(left)
    terms = (
        _term(counting or "–", ONE * found.held, _("in sight")),
        _term((art("cup", "down"), f"×{found.hidden}"), found.share, _("hidden")),
        bool(found.heard) and _term(faces, sum(found.heard.values()), _("from bids")),
        el(
            "span.term.total",
            el("span", bid_chip(bid, view.rules)),
            el("b", dice_number(found.total)),
            el("small.short" if left < 0 else "small", verdict),
        ),
    )
    return el(
        "div.sum", terms, role="img", aria_label=sentences([in_words(view, bid), stopped(verdict)])
    )
