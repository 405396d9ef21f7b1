"""Where the seats are, and what each is labelled with."""

from typing import Literal

from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.pieces import art, unseen
from liars_dice.app.ui.words import dice_words, lives_words

Mood = Literal["thinking", "calling", "caught", "winning", "out"]

# Compass points, clockwise from the bottom, by the number of seats.
_PLACES = {2: "s n", 3: "s nw ne", 4: "s w n e", 5: "s w nw ne e", 6: "s w nw n ne e"}


def around(players: int, nearest: int) -> list[tuple[str, int]]:
    """(compass point, seat), starting from the nearest."""
    return [(at, (nearest + step) % players) for step, at in enumerate(_PLACES[players].split())]


def name(who: Who) -> Html:
    if not who.shared:
        return el("bdi.name", who.label, title=who.label)
    parts = el("span", who.label[: who.shared]), el("span", who.label[who.shared :])
    return el("bdi.name.alike", parts, title=who.label)


def face(portrait: str, mood: Mood | None) -> Html:
    if mood is None:
        return art("portrait", portrait)
    return el("svg.portrait", el("use", href=f"#face-{portrait}"), aria_hidden=True, data_mood=mood)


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
