"""A reviewed game as a few counts, which add up across games. It needs no numpy."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from liars_dice.analysis.results import Decision
from liars_dice.engine.bids import FACES, Action, Bid, Call, Reroll, bid_of
from liars_dice.engine.game import Game
from liars_dice.engine.odds import chance
from liars_dice.engine.view import View, action_from_data

# Players store these names.
Stage = Literal["early", "middle", "late"]
Tell = Literal["longest", "bluffs", "calls"]


class Tally(TypedDict):
    stages: dict[str, list[float]]
    """Errors, and decisions."""
    causes: dict[str, list[float]]
    """Errors, and their cost."""
    tells: dict[str, list[float]]
    """How often the player did it, how often the expert would have, and how often they could."""


def stage_of(view: View) -> Stage:
    """By thirds of all that the table began with."""
    left, whole = 3 * sum(view.left), len(view.left) * (view.rules.lives or view.rules.dice)
    return "early" if left > 2 * whole else "middle" if left > whole else "late"


def _names_longest(view: View, action: Action) -> bool | None:
    bid = bid_of(action)
    if bid is None or any(seat == view.seat for seat, _ in view.bids) or not view.hand:
        return None
    worth = view.this_round.worth
    return worth(view.hand, bid) >= max(worth(view.hand, Bid(1, f, bid.plain)) for f in FACES)


def _bluffs(view: View, action: Action) -> bool | None:
    return 2 * chance(view, action) < 1 if isinstance(action, Bid | Reroll) else None


def _calls(view: View, action: Action) -> bool | None:
    return isinstance(action, Call) if view.bids else None


TELLS: dict[Tell, Callable[[View, Action], bool | None]] = {
    "longest": _names_longest,
    "bluffs": _bluffs,
    "calls": _calls,
}
"""Each gives None for a move that could not have shown it."""


def _sighting(tell: Tell, view: View, decision: Decision) -> tuple[float, float, float]:
    """The expert's rate is among those of its moves that could have shown it too."""
    did, shares = TELLS[tell](view, action_from_data(decision["played"])), {True: 0.0, False: 0.0}
    for move in decision["good"]:
        if (would := TELLS[tell](view, action_from_data(move["action"]))) is not None:
            shares[would] += move["share"]
    if did is None or not any(shares.values()) or view.turn != view.seat:
        return 0, 0, 0
    return did, shares[True] / sum(shares.values()), 1


def tally(tables: Sequence[Game], seat: int, decisions: Sequence[Decision]) -> Tally:
    """`tables` is the game before each move. A forced move says nothing of a player."""
    free = [(tables[d["move"]].view(seat), d) for d in decisions if d["grade"] != "forced"]
    made = Counter(stage_of(view) for view, _ in free)
    erred = Counter(stage_of(view) for view, decision in free if decision["cause"])
    causes = Counter(cause for _, decision in free if (cause := decision["cause"]))
    sightings = {tell: [(0, 0, 0), *(_sighting(tell, *each) for each in free)] for tell in TELLS}
    return {
        "stages": {stage: [erred[stage], count] for stage, count in made.items()},
        "causes": {
            cause: [count, round(sum(d["cost"] for _, d in free if d["cause"] == cause), 4)]
            for cause, count in causes.items()
        },
        "tells": {
            tell: [round(sum(column), 2) for column in zip(*seen, strict=True)]
            for tell, seen in sightings.items()
        },
    }
