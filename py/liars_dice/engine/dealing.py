"""The dice that a seed deals. This is a stored format (docs/format.md): it never changes."""

import hashlib
import itertools
import secrets
import unicodedata
from collections.abc import Iterator

from liars_dice.engine.bids import Hand


def normal_seed(seed: str) -> str:
    return unicodedata.normalize("NFC", seed.strip().casefold())


def fresh_seed() -> str:
    return secrets.token_hex(10)


def draws(seed: str, purpose: str, round_number: int, seat: int, under: int) -> Iterator[int]:
    """An endless stream of uniform draws from 0 to `under` - 1."""
    key = f"{normal_seed(seed)}|{purpose}|{round_number}|{seat}"
    # Bytes past the last whole multiple would favour the low values.
    limit = 256 - 256 % under
    for block in itertools.count():
        for byte in hashlib.sha256(f"{key}|{block}".encode()).digest():
            if byte < limit:
                yield byte % under


def deal_hand(seed: str, round_number: int, seat: int, dice: int, reroll: int = 0) -> Hand:
    """`reroll` counts the seat's re-rolls in this round, from 1."""
    stream = draws(seed, f"reroll-{reroll}" if reroll else "dice", round_number, seat, 6)
    return tuple([draw + 1 for draw in itertools.islice(stream, dice)])


def first_opener(seed: str, players: int) -> int:
    return next(draws(seed, "opener", 0, 0, players))


def bot_key(seed: str, round_number: int, seat: int, moves: int) -> int:
    """The seed of a bot's generator for one move. Hashed, so that it gives no dice away."""
    key = f"{normal_seed(seed)}|bot|{round_number}|{seat}|{moves}"
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:6])
