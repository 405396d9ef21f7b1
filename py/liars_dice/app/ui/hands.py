"""Hands face up, with the dice that count marked and numbered."""

from collections.abc import Iterator

from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.pieces import art, bid_chip, die, unseen
from liars_dice.app.ui.seats import badge
from liars_dice.engine.bids import Hand, matches
from liars_dice.engine.view import Bids


def hand_words(who: Who, dice: Hand) -> str:
    faces = ", ".join(map(str, sorted(dice)))
    if who.is_yours:
        return _("Your dice: {faces}", faces=faces)
    return _("{name}’s dice: {faces}", name=who.name, faces=faces)


def bid_trail(company: Company, bids: Bids) -> Html:
    """A round's bids, in a strip that keeps the newest in view."""
    items = (
        el("li", art("portrait", seat), unseen(f"{company[seat].name}: "), bid_chip(bid))
        for seat, bid in bids
    )
    return el(
        "div.trail",
        bool(bids) and el("ol", items),
        tabindex=0 if bids else None,
        role="group",
        aria_label=_("This round’s bids"),
    )


def shown_dice(
    dice: Hand, face: int, wild: bool, tally: Iterator[int], counted: int | None
) -> list[Html]:
    """`tally` numbers the matches across the table; only the first `counted` are marked yet."""
    shown = []
    for value in sorted(dice):
        number = next(tally) if matches(value, face, wild) else 0
        marked = number > 0 and (counted is None or number <= counted)
        passed = not number and counted is None
        selector = classes("span.shown", match=marked, wild=marked and value != face, miss=passed)
        shown.append(el(selector, die(value), marked and el("b", number)))
    return shown


def hand_row(
    company: Company, seat: int, dice: Hand, shown: list[Html], outcome: Child = None, at: str = ""
) -> Html:
    label = hand_words(company[seat], dice)
    dice_row = el("span.dice", shown, art("cup", "down"), role="img", aria_label=label)
    return el("li", badge(company, seat), dice_row, el("span.outcome", outcome), data_at=at)
