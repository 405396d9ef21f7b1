"""A duel as the letters of a link. This is a stored format (docs/by-link.md)."""

import base64
import hashlib
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from liars_dice.app.friends.by_link.chain import KEY_BYTES, LAST, SEAL, Key
from liars_dice.app.friends.by_link.duel import ID_BYTES, Duel, Refused, can_be_played
from liars_dice.engine.bids import Action, Bid, Call, Move
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules, read_rules, spell_rules
from liars_dice.engine.setup import FRIEND, check_seat

VERSION = 1
MOST_BYTES = 182
"""With `#friend=` before them, their letters come to 300."""
NAME_BYTES, CHECK_BYTES, DIGEST_BYTES = 24, 6, 8
# A link names each rule that is not classic by its place here, so this only ever grows at the end.
RULE_CODES = """
    dice=1 dice=2 dice=3 dice=4 dice=6 aces=double aces=plain aces=high raises=same-face
    raises=face-first raises=never-lower open_aces=always open_aces=never open_aces=free
    loss=difference opens=winner opens=next calza=on calza=above-half calza=from-half
    calza_prize=others-lose calza_penalty=2 palifico=1 palifico=2 palifico_limited=true
    lives=1 lives=2 lives=3 lives=4 lives=5 lives=6 lives=7 lives=8 lives=9 plain_ones=once-bid
    plain_ones=declared opening=seats bonuses=true direction=opener passing=true
    palifico_sight=chosen aces=low
""".split()  # noqa: SIM905
_NOT_BIDS: tuple[Action, ...] = (Call.LIAR, Call.CALZA, Move.REVERSE)
_PLAIN = 128

DAMAGED = phrase("It is cut off or has been changed. Ask for the whole link again.")
NEWER = phrase("It is from a newer release. Update the game to open it.")


class Letter(NamedTuple):
    """What a link holds. In a very long game, it leaves out the earliest moves."""

    duel: Duel
    left_out: int = 0
    digest: bytes = b""
    """Of the moves that are left out."""
    text: str = ""
    """Its letters, without whatever a chat app put among them."""


def _move_code(action: Action) -> int:
    if isinstance(action, Bid):
        return _PLAIN * action.plain + 8 * action.quantity + action.face
    return _NOT_BIDS.index(action)


def _move(code: int) -> Action:
    return _NOT_BIDS[code] if code < 8 else Bid(code % _PLAIN // 8, code % 8, code >= _PLAIN)


def digest_of(moves: Sequence[Action]) -> bytes:
    return hashlib.sha256(bytes(map(_move_code, moves))).digest()[:DIGEST_BYTES]


def _counted(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def _letters(data: bytes) -> str:
    """Letters and digits in one case are all that every chat app leaves alone."""
    return base64.b32encode(data).decode().rstrip("=").lower()


def pack(duel: Duel, *, whole: bool = False) -> str:
    """`whole` is for the player's own copy, which has no limit."""
    changed = spell_rules(duel.rules).items() - spell_rules(Rules()).items()
    resigned = 0 if duel.resigned is None else 1 + duel.resigned
    body = duel.id + bytes([duel.opener, resigned, len(duel.keys)])
    body += b"".join((key.number - SEAL).to_bytes(2) + key.value for key in duel.keys)
    body += _counted(bytes(sorted(RULE_CODES.index("=".join(rule)) for rule in changed)))
    body += b"".join(_counted(name.encode()) for name in duel.names)
    room, left_out = MOST_BYTES - len(body) - 5 - CHECK_BYTES, 0
    if len(duel.moves) > room and not whole:
        left_out = len(duel.moves) - room + DIGEST_BYTES
    body += left_out.to_bytes(2) + (digest_of(duel.moves[:left_out]) if left_out else b"")
    body += bytes(map(_move_code, duel.moves[left_out:]))
    data = bytes([VERSION]) + (3 + len(body) + CHECK_BYTES).to_bytes(2) + body
    return _letters(data + hashlib.sha256(data).digest()[:CHECK_BYTES])


def _read(body: io.BytesIO) -> Letter:
    def counted() -> bytes:
        return body.read(body.read(1)[0])

    game_id, (opener, resigned, shown) = body.read(ID_BYTES), body.read(3)
    keys = tuple(
        Key(int.from_bytes(body.read(2)) + SEAL, body.read(KEY_BYTES)) for _ in range(shown)
    )
    if max(codes := counted(), default=0) >= len(RULE_CODES):
        raise Refused(NEWER)
    rules = read_rules(dict(RULE_CODES[code].split("=") for code in codes))
    host, guest = (check_seat(counted().decode(), FRIEND).name for _ in range(2))
    left_out = int.from_bytes(body.read(2))
    digest = body.read(DIGEST_BYTES) if left_out else b""
    sound = (
        opener < 2
        and resigned < (3 if shown == 2 else 1)
        and 1 <= shown <= 2
        and all(seat + SEAL <= key.number < LAST for seat, key in enumerate(keys))
        and max(len(host.encode()), len(guest.encode())) <= NAME_BYTES
        and can_be_played(rules)
    )
    if not sound:
        raise Refused(DAMAGED)
    moves, loser = tuple(map(_move, body.read())), resigned - 1 if resigned else None
    return Letter(Duel(game_id, rules, opener, (host, guest), keys, moves, loser), left_out, digest)


def unpack(text: str) -> Letter:
    """Refused unless it is whole. It gives its own length, so any words after it are ignored."""
    letters = re.sub("[^A-Z2-7]", "", text.upper())
    data = base64.b32decode(letters + "A" * (-len(letters) % 8))
    data = data[: int.from_bytes(data[1:3])]
    checked, check = data[:-CHECK_BYTES], data[-CHECK_BYTES:]
    if hashlib.sha256(checked).digest()[:CHECK_BYTES] != check:
        raise Refused(DAMAGED)
    if data[0] > VERSION:
        raise Refused(NEWER)
    try:
        return _read(io.BytesIO(checked[3:]))._replace(text=_letters(data))
    except Refused:
        raise
    except (ValueError, IndexError):
        raise Refused(DAMAGED) from None
