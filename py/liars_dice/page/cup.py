"""Throws dice ahead of need, one at a time, and hands them to the canvas."""

import base64
import random
from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

from liars_dice.app.ui.sheet import Felt

if TYPE_CHECKING:
    from liars_dice.physics.throw import Throw

A_HAND = 6
# Between steps, so that the browser can paint and hear a press.
BREATH_MS = 10


def _packed(numbers: list[float]) -> str:
    """One buffer of 32-bit floats, in base64: far quicker to hand over than their decimals."""
    return base64.b64encode(array("f", numbers)).decode()


class Cup:
    STEP = "step-cup"

    def __init__(self, ask: Callable[..., None]) -> None:
        self._ask = ask
        self._rng = random.Random()
        self._ready: list[Throw] = []
        self._due = False
        self._wanted: Felt | None = None
        self._cast: Felt | None = None

    def show(self, felt: Felt | None) -> None:
        """Dice leave the canvas at once. New ones get a turn of the event loop to themselves."""
        self._wanted, cast = felt, self._cast
        if cast and felt and felt.key == cast.key:
            if cast.seconds and not felt.seconds:
                self._ask("Settle")
            self._cast = felt
        elif cast:
            self._cast = None
            self._ask("Cast", dice=[])
        # Throwing ahead while dice tumble would cost them frames.
        tumbling = self._cast and self._cast.seconds
        work = (felt and not self._cast) or (len(self._ready) < A_HAND and not tumbling)
        if work and not self._due:
            self._due = True
            self._ask("Wait", ms=BREATH_MS, then=(self.STEP, {}))

    def step(self) -> None:
        # Imported here so that the first screen does not wait for it.
        from liars_dice.physics.throw import throw_die

        self._due, felt = False, self._wanted
        # Dice that appear at rest show nothing of their throws, so any one will do for them all.
        if felt and not self._cast and len(self._ready) >= (len(felt.hand) if felt.seconds else 1):
            self._throw(felt)
        elif len(self._ready) < A_HAND:
            self._ready.append(throw_die(self._rng))
        self.show(felt)

    def _throw(self, felt: Felt) -> None:
        from liars_dice.physics.labelling import label_for
        from liars_dice.physics.throw import FRAME_RATE

        if felt.twins:
            throws = list(felt.twins)
            labels = [label_for(throws[0].face_up, 6, self._rng)] * 2
        else:
            throws = [
                self._ready.pop() if felt.seconds else self._rng.choice(self._ready)
                for _ in felt.hand
            ]
            pairs = zip(throws, felt.hand, strict=True)
            labels = [label_for(throw.face_up, value, self._rng) for throw, value in pairs]
        dice = [
            {"poses": _packed(throw.poses), "contacts": throw.contacts, "pips": pips}
            for throw, pips in zip(throws, labels, strict=True)
        ]
        self._cast = felt
        self._ask(
            "Cast",
            dice=dice,
            rate=FRAME_RATE,
            seconds=felt.seconds,
            audible=felt.audible,
            twins=bool(felt.twins),
        )
