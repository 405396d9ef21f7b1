"""Where the seats are, and what each is labelled with."""

from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.pieces import art, unseen
from liars_dice.app.ui.words import dice_words, lives_words

# Compass points, clockwise from the bottom, by the number of seats.
_PLACES = {2: "s n", 3: "s nw ne", 4: "s w n e", 5: "s w nw ne e", 6: "s w nw n ne e"}


def around(players: int, nearest: int) -> list[tuple[str, int]]:
    """(compass point, seat), starting from the nearest."""
    return [(at, (nearest + step) % players) for step, at in enumerate(_PLACES[players].split())]


def name(who: Who) -> Html:
    return el("bdi.name", who.label, title=who.label)


def name_plate(who: Who, left: int, lives: bool = False, on_show: Child = None) -> Html:
    """`left` is of dice, or else of lives. Dice on show take the place of the count."""
    words = (lives_words if lives else dice_words)(left) if left else _("Out")
    if on_show:
        return el("span.plate", name(who), unseen(f": {words}"), on_show)
    pips = el(classes("span.held", lives=lives), [el("i")] * left, aria_hidden=True)
    return el("span.plate", name(who), unseen(": "), el("span.count", words), left > 0 and pips)


def badge(company: Company, seat: int) -> Html:
    """A portrait with its name, for lists."""
    return el("span.badge", art("portrait", company[seat].portrait), name(company[seat]))
