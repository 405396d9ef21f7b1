"""A whole game in a link (docs/format.md)."""

import base64
import zlib
from contextlib import suppress
from dataclasses import replace

from liars_dice.app.store.saves import decided, people
from liars_dice.engine import records
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase
from liars_dice.engine.setup import PERSON, check_seat


def to_game(game: Game) -> str:
    return f"game={pack(game)}"


def to_challenge(game: Game, name: str) -> str:
    """A lone player's finished game under their name, or else nothing."""
    if len(seats := people(game)) != 1 or not decided(game):
        return ""
    named = [*game.seats]
    with suppress(ValueError):
        named[seats[0]] = check_seat(name.strip() or named[seats[0]].name, PERSON)
    return f"challenge={pack(replace(game, setup=replace(game.setup, seats=tuple(named))))}"


def pack(game: Game) -> str:
    packed = zlib.compress(game.record().encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(text: str) -> Game:
    """RecordError says why not."""
    # A word processor makes a dash of two hyphens. zlib's checksum shows whether that was all.
    text = text.replace("—", "--").replace("–", "--")
    text = "".join(c for c in text if c.isascii() and (c.isalnum() or c in "-_+/"))
    unpacker = zlib.decompressobj()
    try:
        # Words after a pasted link can leave any length; zlib knows where the game ends.
        packed = base64.urlsafe_b64decode(text + "A" * (len(text) % 4 == 1) + "==")
        # One byte past the limit is enough for the record's reader to refuse it.
        record = unpacker.decompress(packed, records.MAX_SIZE + 1)
    except (ValueError, zlib.error):
        record = b""
    if not unpacker.eof and len(record) <= records.MAX_SIZE:
        raise RecordError(phrase("The game in it is cut off or damaged. Ask for the whole link."))
    return Game.from_record(record)
