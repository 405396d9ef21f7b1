"""The roads that lead to the board. Other rooms import this alone, so the rest can load later."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from liars_dice.app.core.messages import Event
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Html
from liars_dice.app.ui.pieces import button
from liars_dice.engine.view import View

if TYPE_CHECKING:
    from liars_dice.app.coach.odds.real_table import RealTable

USED_AT = "board-used"


class OpenBoard(Event):
    fragment: str
    """As a link has it."""


def used_at(remembered: Mapping[str, str]) -> int:
    word = remembered.get(USED_AT, "")
    return int(word) if word.isdecimal() else 0


def fragment_of(table: "RealTable") -> str:
    from liars_dice.app.coach.odds.positions import to_link

    return to_link(table)


def board_button(view: View, styles: Sequence[str]) -> Html:
    from liars_dice.app.coach.odds.positions import table_of

    event = OpenBoard(fragment_of(table_of(view, styles)))
    return button("plain", _("Ask the coach about it"), event)
