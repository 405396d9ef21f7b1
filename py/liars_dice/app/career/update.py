"""Dealing a rated game. Importing this brings in the judge's handlers too."""

from liars_dice.app.career import events as e
from liars_dice.app.career import judging as _judging_handlers  # noqa: F401
from liars_dice.app.core.events import Deal
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step
from liars_dice.app.store.plan import DUEL, USUAL


@handles(e.Match)
def _match(state: State, event: e.Match) -> Step:
    return state, [Deal(DUEL if event.duel else USUAL)]
