"""A player's chain of keys, and the dice that two keys deal. This never changes.

Each key is the hash of the next. So a key proves itself against any earlier one, gives them all,
and says nothing of those to come.
"""

import hashlib
from functools import lru_cache
from typing import NamedTuple

from liars_dice.engine.bids import Hand
from liars_dice.engine.dealing import deal_hand

KEY_BYTES = 20
SEAL, LAST = -1, 2000
"""The numbers of the first and last keys. Key r deals round r, so no game gets near the last."""


class Key(NamedTuple):
    number: int
    value: bytes


@lru_cache(maxsize=8)
def _values(key: Key) -> dict[int, bytes]:
    found = {key.number: key.value}
    for number in range(key.number, SEAL, -1):
        text = f"liars-dice key|{number}|{found[number].hex()}"
        found[number - 1] = hashlib.sha256(text.encode()).digest()[:KEY_BYTES]
    return found


def earlier(key: Key, number: int) -> Key:
    return Key(number, _values(key)[number])


def last_key(secret: str) -> Key:
    return Key(LAST, hashlib.sha256(secret.encode()).digest()[:KEY_BYTES])


def fit(one: Key, other: Key) -> bool:
    """Whether they are of one chain."""
    lower, higher = sorted((one, other))
    return earlier(higher, lower.number) == lower


def hand(own: Key, other: Key, round_number: int, seat: int, dice: int) -> Hand:
    """One half was fixed before the other was known, so neither player can steer it."""
    halves = earlier(own, round_number).value + earlier(other, round_number - 1).value
    return deal_hand(halves.hex(), round_number, seat, dice)
