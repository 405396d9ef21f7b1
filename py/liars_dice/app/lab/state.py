"""The experiment that is chosen, and its run."""

from typing import NamedTuple

from liars_dice.app.core.state import State
from liars_dice.engine.phrase import Phrase
from liars_dice.lab.results import Result


class Lab(NamedTuple):
    name: str = "dealt"
    size: str = ""
    seed: str = ""
    run: str = ""
    """Names the run under way, if one is."""
    progress: float = 0.0
    result: Result | None = None
    problem: Phrase | None = None
    twins: int = 0


def lab_in(state: State) -> Lab:
    return state.of(Lab) or Lab()
