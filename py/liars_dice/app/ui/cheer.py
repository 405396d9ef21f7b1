"""A short moment for something won."""

from typing import Literal

from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import art

Emblem = Literal["crown", "star", "flame"]
"""For a table won, a goal met, and a streak."""

SPARKS = 14


def cheer(emblem: Emblem, *words: Child) -> Html:
    sparks = el("span.sparks", [el("i")] * SPARKS, aria_hidden=True)
    return el("div.cheer", art("emblem", emblem), words, sparks, id=f"cheer-{emblem}")
