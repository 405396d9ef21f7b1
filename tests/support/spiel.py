"""OpenSpiel's own best response to a bot of ours, as an oracle.

Its wild face is the six, which ranks highest. So its game is `aces=high`, with the faces renamed.
"""

import pytest

from liars_dice import Bid, Call, Rules, View
from liars_dice.engine.table import Table

RULES = Rules(aces="high", open_aces="always")
FACE_FIRST = Rules(aces="high", open_aces="always", raises="face-first")
OURS = {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 1}


def _move(state, number):
    if (name := state.action_to_string(number)) == "Liar":
        return Call.LIAR
    quantity, face = map(int, name.split("-"))
    return Bid(quantity, OURS[face])


def exploitability(rules, policy):
    """With one die each. `policy(view)` gives the weight of each move."""
    pyspiel = pytest.importorskip("pyspiel")
    rule = {RULES: "reset-face", FACE_FIRST: "reset-quantity"}[rules]
    game, known = pyspiel.load_game("liars_dice", {"bidding_rule": rule}), {}

    def fill(state, table, die, reached):
        """`reached` says for each seat whether its own moves can lead here."""
        seat, moves = table.turn, {n: _move(state, n) for n in state.legal_actions()}
        weights = dict.fromkeys(moves.values(), 1)
        if reached[seat]:
            view = View.holding(table, seat, [OURS[die]])
            assert set(view.legal_actions()) == set(weights)
            weights = policy(view)
        chances = [(n, weights.get(move, 0) / sum(weights.values())) for n, move in moves.items()]
        known[state.information_state_string(seat)] = chances
        for number, chance in chances:
            if moves[number] is not Call.LIAR:
                onward = reached | {seat: reached[seat] and chance > 0}
                fill(state.child(number), table.play(moves[number]), die, onward)

    # The six deals of two like dice show each seat every position that it can meet.
    for die in OURS:
        dealt = game.new_initial_state().child(die - 1).child(die - 1)
        fill(dealt, Table.start(rules, (1, 1), 0), die, {0: True, 1: True})
    return pyspiel.exploitability(game, pyspiel.TabularPolicy(known))
