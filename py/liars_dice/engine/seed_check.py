"""Keeping a seed through mail: one changed character deals other dice, and nothing else shows it.

A record spells its seed a second time, in characters that no program rewrites.
"""

import re
import unicodedata

from liars_dice.engine.dealing import normal_seed
from liars_dice.engine.pasted import plain_spaces, straightened
from liars_dice.engine.phrase import phrase
from liars_dice.engine.setup import check_seed

KEYWORD = "seed-check"
CHUNK = 24
"""Characters to a line, so that no usual width wraps one."""


def check_lines(seed: str) -> list[str]:
    code = "".join(chr(b) if bytes([b]).isalnum() else f"%{b:02x}" for b in seed.encode())
    return [f"# {KEYWORD} {code[at : at + CHUNK]}" for at in range(0, len(code), CHUNK)]


def checked_seed(code: str) -> str | None:
    """The seed that the check lines spell, or None if they are damaged."""
    data = re.sub(
        rb"(?i)%([0-9a-f]{2})", lambda m: bytes([int(m[1], 16)]), code.encode(errors="replace")
    )
    try:
        return check_seed(data.decode())
    except ValueError:
        return None


def letters(seed: str) -> str:
    """What is left of a seed when its spaces and punctuation cannot be trusted."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", normal_seed(seed)).casefold()))


def restored(written: str, code: str) -> str:
    """The seed as it was dealt. Changed letters may be deliberate, so they are not put back."""
    dealt = checked_seed(code)
    if dealt is None or letters(dealt) != letters(written):
        raise ValueError(
            phrase(
                'The seed "{seed}" does not match the seed-check line, and would deal other dice. '
                "Put the seed back as it was, or delete that line if you meant to change it.",
                seed=written[:60],
            )
        )
    return dealt


def readings(pieces: list[str]) -> list[str]:
    """What a seed with no check, on one line or several, may have been. First, as it stands."""
    found = []
    for joined in (" ".join(pieces), "".join(pieces)):
        spaced = plain_spaces(joined)
        doubled = spaced.replace("—", "--").replace("–", "--")
        found += [joined, spaced, straightened(spaced), straightened(doubled)]
    return list(dict.fromkeys(found))
