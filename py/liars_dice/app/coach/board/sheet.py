"""The card and the opening charts, on one page that prints well."""

from liars_dice.app.coach import sums
from liars_dice.app.coach.board import charts
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board.state import Printing
from liars_dice.app.coach.odds.positions import to_link
from liars_dice.app.coach.odds.real_table import RealTable
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import el
from liars_dice.app.ui.pieces import button, card
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import dice_words
from liars_dice.engine.rules import Rules

TABLES = ((5, 5), (5, 5, 5), (5, 5, 5, 5), (3, 3))


def keys() -> list[str]:
    return [to_link(RealTable(dice=dice)) for dice in TABLES]


def draw(state: State) -> Sheet:
    found = (state.of(Printing) or Printing()).charts
    openings = (
        card(
            _("Opening at {seats} seats, {dice} each", seats=len(dice), dice=dice_words(dice[0])),
            charts.draw(found.get(key, ()), Rules(), None),
        )
        for dice, key in zip(TABLES, keys(), strict=True)
    )
    return page(
        state,
        _("The card and the charts"),
        button("primary", _("Print"), e.PrintSheet()),
        card(_("The count"), sums.card()),
        el("div.columns", openings),
        el("p.aside", _("The charts are the expert’s estimates, for the classic rules.")),
    )
