"""The three files of a run of training: its checkpoint, its weights and its learning curve."""

import csv
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from liars_dice.bots.expert.network import grown, network_in, shipped, weights_to_bytes
from liars_dice.files import digest, digest_of, write_whole
from liars_dice.training.model import array

State = dict[str, Any]
"""What a checkpoint holds."""


class RunFiles:
    """Overwrites a file only while it holds what this run last wrote there."""

    def __init__(self, weights: Path) -> None:
        self.weights = weights
        self.curve = weights.with_suffix(".csv")
        self.checkpoint = weights.with_suffix(".checkpoint")
        self._ours: set[str | None] = set()

    def read(self) -> State | None:
        """The checkpoint, if there is one."""
        if not self.checkpoint.exists():
            return None
        shapes = {name: values.shape for name, values in shipped().weights.items()}
        try:
            state: State = torch.load(self.checkpoint, "cpu", weights_only=True)
            for weights in state["weights"], state["average"]:
                weights |= {name: grown(array(weights[name]), shapes[name]) for name in shapes}
            weights_file, curve_file = _weights_file(state), _curve_file(state["curve"])
        except Exception:  # PyTorch raises a different kind for each way that a file is damaged.
            raise ValueError(f"{self.checkpoint} cannot be read as a checkpoint.") from None
        self._ours = {digest_of(self.checkpoint), digest(curve_file), *state.get("replaces", ())}
        if self._holds(weights_file):
            self._ours.add(digest_of(self.weights))
        return state

    def _holds(self, weights_file: bytes) -> bool:
        """By value, since the same weights may be packed otherwise, or in smaller layers."""
        try:
            return weights_to_bytes(network_in(self.weights).weights) == weights_file
        except ValueError:
            return False

    def check(self) -> None:
        for path in self.weights, self.curve, self.checkpoint:
            if os.path.lexists(path) and digest_of(path) not in self._ours - {None}:
                raise ValueError(
                    f"{path} is there already, and is not as this run left it. "
                    "Move it away, or choose another name."
                )

    def write(self, state: State) -> None:
        self.check()
        # The checkpoint goes first. If the run stops just then, it vouches for the older two.
        replaces = [digest_of(self.weights), digest_of(self.curve)]
        checkpoint = io.BytesIO()
        torch.save(state | {"replaces": replaces}, checkpoint)
        files = {
            self.checkpoint: checkpoint.getvalue(),
            self.weights: _weights_file(state),
            self.curve: _curve_file(state["curve"]),
        }
        for path, data in files.items():
            write_whole(path, data)
        self._ours = set(map(digest, files.values()))


def _weights_file(state: State) -> bytes:
    average = state["average"]
    return weights_to_bytes({n: array(torch.as_tensor(average[n])) for n in shipped().weights})


def _curve_file(curve: Sequence[Mapping[str, Any]]) -> bytes:
    table = io.StringIO()
    writer = csv.DictWriter(table, list(curve[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(curve)
    return table.getvalue().encode()
