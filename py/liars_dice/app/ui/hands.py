"""Hands face up, with the dice that count marked and numbered."""

from collections.abc import Iterator

from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.pieces import die
from liars_dice.app.ui.seats import badge
from liars_dice.app.ui.words import faces_words, number
from liars_dice.engine.bids import Bid, Hand, count_in, matches
from liars_dice.engine.round import Round


def hand_words(who: Who, dice: Hand) -> str:
    if who.is_yours:
        return _("Your dice: {faces}", faces=faces_words(dice))
    return _("{name}’s dice: {faces}", name=who.name, faces=faces_words(dice))


def bonus(current: Round, dice: Hand, bid: Bid) -> int:
    """What a hand is worth beyond its dice that match. Five different faces lose theirs."""
    return current.worth(dice, bid) - count_in(dice, bid.face, current.wild_for(bid))


def counted_dice(current: Round, dice: Hand, bid: Bid, tally: Iterator[int] | None = None) -> Html:
    """`tally` numbers the matches across the table."""
    extra, wild = bonus(current, dice, bid), current.wild_for(bid)
    shown = []
    for value in sorted(dice):
        match = extra >= 0 and matches(value, bid.face, wild)
        selector = classes(
            "span.shown", match=match, wild=match and value != bid.face, miss=not match
        )
        shown.append(el(selector, die(value), match and tally and el("b", next(tally))))
    if extra:
        shown.append(el("span.shown.bonus", f"+{extra}" if extra > 0 else "=0"))
    if tally:
        for _bonus in range(extra):
            next(tally)
    return join(shown)


def plain_dice(dice: Hand, marked: bool = False) -> Html:
    return join(el(classes("span.shown", match=marked), die(value)) for value in sorted(dice))


def dice_row(who: Who, dice: Hand, shown: Html, worth: int | None = None, **more: str) -> Html:
    """`worth` is given where a bonus makes it other than the dice say."""
    label = hand_words(who, dice)
    if worth == 0:
        label = _("{dice}, worth nothing", dice=label)
    elif worth:
        label = _("{dice}, worth {number}", dice=label, number=number(worth))
    return el("span.dice", shown, role="img", aria_label=label, **more)


def hand_row(
    company: Company,
    seat: int,
    dice: Hand,
    shown: Html,
    outcome: Child = None,
    worth: int | None = None,
) -> Html:
    row = dice_row(company[seat], dice, shown, worth)
    return el("li", badge(company, seat), row, el("span.outcome", outcome))


def odd_worth(current: Round, dice: Hand, bid: Bid) -> int | None:
    return current.worth(dice, bid) if bonus(current, dice, bid) else None
