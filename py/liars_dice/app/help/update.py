"""The rules in force need a game."""

from liars_dice.app.core.routes import arrives_at, show
from liars_dice.app.core.state import Place, State, Step


@arrives_at("rules")
def _arrive(state: State, place: Place) -> Step:
    return (state, []) if state.in_hand else show(state, "home", place)
