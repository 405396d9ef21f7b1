"""What the expert does with each kind of hand, as one line and one bar for each."""

from collections.abc import Sequence

from liars_dice.analysis.results import KindOfHand, Reply
from liars_dice.app.locales import _, say
from liars_dice.app.ui.markup import Html, el
from liars_dice.app.ui.pieces import die
from liars_dice.app.ui.words import face_words, series
from liars_dice.engine.bids import Bid
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import Rules

_FACING: dict[Reply, Phrase] = {
    "call": phrase("call"),
    "same-face": phrase("raise that face"),
    "other-face": phrase("another face"),
    "aces": phrase("go to aces"),
    "other": phrase("a house move"),
}
_OPENING = _FACING | {"same-face": phrase("bid that face"), "other-face": phrase("bluff another")}
RARE = 0.05


def _bar(row: KindOfHand) -> Html:
    parts, start = [], 0.0
    for reply in _FACING:
        width = 100 * row["replies"].get(reply, 0)
        parts.append(el(f"rect.{reply}", x=f"{start:.0f}", width=f"{width:.0f}", height=4))
        start += width
    return el("svg", parts, viewBox="0 0 100 4", preserveAspectRatio="none", aria_hidden=True)


def _line(row: KindOfHand, standing: Bid | None) -> Html:
    names = _FACING if standing else _OPENING
    ranked = sorted(row["replies"].items(), key=lambda each: -each[1])
    said = series(f"{say(names[reply])} {share:.0%}" for reply, share in ranked if share >= RARE)
    usual = not standing and el("b", _("Open at {quantity}.", quantity=row["quantity"]), " ")
    holding = el("b", row["holding"], standing and ("×", die(standing.face)))
    return el("li", holding, el("div", _bar(row), el("small", usual, said)))


def draw(rows: Sequence[KindOfHand], rules: Rules, standing: Bid | None) -> Html:
    about = _("By how many you hold of your best face, wild aces included.")
    if standing:
        faces = face_words(standing.face, rules).lower()
        about = _("By how many {faces} you hold, wild aces included.", faces=faces)
    return el(
        "div.stack", el("p.aside", about), el("ol.kinds", (_line(row, standing) for row in rows))
    )
