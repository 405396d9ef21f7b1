"""The network in numpy, and the file that holds its weights."""

import io
import os
import zipfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from liars_dice.bots.expert.arrays import Floats
from liars_dice.bots.expert.layers import Layers
from liars_dice.engine.phrase import phrase

PATH = Path(__file__).with_name("weights.npz")
MAX_FILE = 20_000_000
"""Bytes: many times what weights take, in any type and unpacked."""
_FIRST_SHAPES = {
    "player.0.rows": (96, 70),
    "player.table": (96, 219),
    "policy.bids.out": (19, 96),
    "policy.bids.out.bias": (19, 1),
    "value.bids.out": (19, 96),
    "value.bids.out.bias": (19, 1),
    "reader.0.rows": (48, 30),
    "reader.out": (16, 48),
    "reader.out.bias": (16, 1),
}
"""Of the layers that have grown. New inputs come last, so with zeros added such a file plays as
it always did."""


class Network(Layers):
    """In 64 bits, where machines differ by some 1e-15: too little to change a draw in practice."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = {name: values.astype(np.float64) for name, values in weights.items()}

    def linear(self, name: str, units: int, inputs: Floats) -> Floats:
        found = self.weights[name] @ inputs.reshape(len(inputs), -1) + self.weights[f"{name}.bias"]
        return found.reshape(units, *inputs.shape[1:])

    def relu(self, values: Floats) -> Floats:
        return np.maximum(values, 0)

    def joined(self, *parts: Floats) -> Floats:
        return np.concatenate(parts)

    def greatest(self, rows: Floats) -> Floats:
        greatest: Floats = rows.max(axis=1)
        return greatest


@cache
def shipped() -> Network:
    with np.load(PATH) as file:
        return Network(file)


def weights_to_bytes(weights: Mapping[str, Floats]) -> bytes:
    """An .npz file of 16-bit floats, with no date in it."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, values in sorted(weights.items()):
            member = io.BytesIO()
            np.save(member, values.astype("<f2"))
            archive.writestr(
                zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED
            )
    return file.getvalue()


def grown(values: Floats, shape: Sequence[int]) -> Floats:
    """With zeros for the inputs and units that it lacks."""
    return np.pad(values, [(0, now - was) for now, was in zip(shape, values.shape, strict=True)])


def _layer(archive: zipfile.ZipFile, name: str, shape: tuple[int, ...]) -> Floats | None:
    """The header is checked first, so that no file can ask for more memory than the layer has."""
    if f"{name}.npy" not in archive.namelist():
        return None
    with archive.open(f"{name}.npy") as member:
        np.lib.format.read_magic(member)
        stated, _, dtype = np.lib.format.read_array_header_1_0(member)
        member.seek(0)
        fits = dtype.kind == "f" and stated in (shape, _FIRST_SHAPES.get(name))
        return grown(np.lib.format.read_array(member), shape) if fits else None


def network_from(data: bytes) -> Network:
    """From a file that `liars-dice train` wrote. Nothing in it is run."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            layers = {n: _layer(archive, n, w.shape) for n, w in shipped().weights.items()}
    except Exception:  # Each unpacker, and numpy's parser of headers, raises kinds of its own.
        raise ValueError(
            phrase("This is not a file of weights from liars-dice train, or it is damaged.")
        ) from None
    weights = {}
    for name, values in layers.items():
        if values is None or not (np.abs(values) <= np.finfo(np.float16).max).all():
            raise ValueError(
                phrase(
                    "These weights do not fit the expert’s network: the layer {name} is missing, "
                    "or has other sizes or numbers than it can take.",
                    name=name,
                )
            )
        weights[name] = values
    return Network(weights)


def network_in(path: Path) -> Network:
    """`network_from` a file. Any ValueError names it."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise ValueError(f"It is over {MAX_FILE // 10**6} MB, too large to be weights.")
        return network_from(data)
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise ValueError(f"The weights {path} cannot be loaded: {cause}") from None
