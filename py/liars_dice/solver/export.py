"""A solved strategy as JSON, in the layout that docs/bots.md gives."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from liars_dice.solver.duel import History
from liars_dice.solver.exact import Solver

PLACES = 6


def _turns(solver: Solver) -> Iterator[tuple[str, dict[str, dict[str, float]]]]:
    """After each run of bids: for each hand, the chance of each move that it ever makes."""
    duel = solver.duel
    bids = [f"{bid.quantity} x {bid.face}" for bid in duel.ranked.bids]
    hands = [[" ".join(map(str, hand)) for hand in each.row] for each in duel.hands]
    waiting: list[History] = [()]
    while waiting:
        history = waiting.pop()
        player = len(history) % 2
        raises = duel.raises[player][duel.standing(history)]
        moves = [bids[rank] for rank in raises] + [call.value for call in duel.calls if history]
        columns = solver.strategy(history).T.astype(float).round(PLACES).tolist()
        mixes = ({m: p for m, p in zip(moves, column, strict=True) if p} for column in columns)
        yield ", ".join(bids[r] for r in history), dict(zip(hands[player], mixes, strict=True))
        waiting += [(*history, rank) for rank in reversed(raises)]


def exported(solver: Solver, about: Mapping[str, Any]) -> bytes:
    """`about`, and the key `strategy`. Each turn is encoded alone, which takes far less memory."""
    turns = ",\n".join(f"{json.dumps(bids)}: {json.dumps(turn)}" for bids, turn in _turns(solver))
    return f'{json.dumps(about)[:-1]}, "strategy": {{\n{turns}\n}}}}\n'.encode()
