"""A bot as it travels to the sandbox: some files, and which of them to run."""

import base64
import unicodedata
from collections.abc import Mapping
from typing import TypedDict

from liars_dice.engine.setup import MAX_NAME

MAX_CODE = 100_000
MAX_WEIGHTS = 1_000_000
WEIGHTS = "weights.npz"
MODULE = "own_bot"


class Packed(TypedDict):
    name: str
    """For its seat."""
    target: str
    """`WEIGHTS`, or module:object. With no object, the module's one bot is looked for."""
    files: dict[str, str]
    """In base64, by path."""


def seat_name(name: str) -> str:
    """Whatever a file is called, a seat can be called this."""
    line = unicodedata.normalize("NFC", "".join(filter(str.isprintable, name)))
    return line.strip()[:MAX_NAME].strip() or MODULE


def pack(name: str, target: str, files: Mapping[str, bytes]) -> Packed:
    encoded = {path: base64.b64encode(data).decode() for path, data in files.items()}
    return {"name": seat_name(name), "target": target, "files": encoded}


def from_code(name: str, code: str) -> Packed:
    return pack(name, f"{MODULE}:", {f"{MODULE}.py": code.encode(errors="replace")})


def from_weights(name: str, encoded: str) -> Packed:
    return {"name": seat_name(name), "target": WEIGHTS, "files": {WEIGHTS: encoded}}
