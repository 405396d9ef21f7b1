"""A whole game in a link (docs/format.md)."""

import base64
import zlib

from liars_dice.engine import records
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase


def to_game(game: Game) -> str:
    return f"game={pack(game)}"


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
