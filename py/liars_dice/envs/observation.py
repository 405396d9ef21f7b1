"""A view as numbers from 0 to 1. It is made from a `View` alone, so no hidden die can be in it."""

import numpy as np
from numpy.typing import NDArray

from liars_dice.engine.bids import FACES, Bid, Hand, Move
from liars_dice.engine.odds import chance, counter
from liars_dice.engine.view import View
from liars_dice.envs.actions import Draft, place

# Trained policies rely on the layout in docs/environment.md. Any change to it is a new version.
VERSION = 1

Observation = NDArray[np.float32]


def size(players: int, dice: int) -> int:
    """At a table of `players` who start with `dice` each."""
    return 24 + 15 * players + len(FACES) * players * dice * (players + 2)


def observe(view: View, draft: Draft) -> Observation:
    rules, current, standing, players = view.rules, view.this_round, view.standing, len(view.dice)
    seats = [(view.seat + step) % players for step in range(players)]
    most = rules.dice * players

    def counts(hand: Hand) -> list[float]:
        return [hand.count(face) / rules.dice for face in FACES]

    to_beat, chances = np.zeros((2, most * len(FACES)))
    made, latest = np.zeros((players, len(to_beat))), np.zeros((players, len(FACES)))
    for seat, bid in view.bids:
        made[seats.index(seat), place(bid)] = 0.5 if bid.plain else 1
        latest[seats.index(seat), bid.face - 1] = bid.quantity / sum(view.dice)
    if standing:
        to_beat[place(standing)] = 1
    rolls, every = counter(view), 6**view.unseen
    chances[: sum(view.dice) * len(FACES)] = [
        rolls(Bid(quantity, face, draft.plain)) / every
        for quantity in range(1, sum(view.dice) + 1)
        for face in FACES
    ]
    shown = (current.shown_by(seat) if seat == view.seat else view.shown[seat] for seat in seats)
    small = [
        *counts(view.hand),
        *counts(draft.shows),
        draft.plain,
        view.wild,
        view.palifico,
        current.direction < 0,
        *(current.sight == sight for sight in ("unchosen", "open", "closed")),
        current.passer is not None,
        any(action is Move.PASS for _, action in current.moves),
        bool(standing and standing.plain),
        *(float(chance(view, standing, exactly=e)) if standing else 0 for e in (False, True)),
        *(view.dice[seat] / rules.dice for seat in seats),
        *(view.left[seat] / (rules.lives or rules.dice) for seat in seats),
        *(seat == view.turn for seat in seats),
        *(share for hand in shown for share in counts(hand)),
    ]
    return np.concatenate([small, latest.ravel(), to_beat, chances, made.ravel()], dtype=np.float32)
