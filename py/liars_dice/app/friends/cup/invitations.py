"""The link that brings the others to the same game: `cup=2-tally-odds&rules=bar&lang=en`."""

import re
from typing import NamedTuple

from liars_dice.app.friends.cup.state import Option, Seat
from liars_dice.app.store import links

AGREED: dict[str, Option] = {"tally": "cup-tally", "odds": "cup-odds"}
"""The options that the whole table shares, by their words in a link."""


class Invitation(NamedTuple):
    game: int
    """The host's count of the evening's games, by which a guest knows a rematch."""
    options: dict[Option, bool]


def write(seat: Seat, language: str) -> str:
    words = [str(seat.cup.game), *(word for word, key in AGREED.items() if seat.wants(key))]
    return f"cup={'-'.join(words)}&rules={seat.cup.rules}&lang={language}"


def read(fragment: str) -> Invitation:
    """A bare `cup` leaves the options as they are."""
    given = "".join(part for part in fragment.split("&") if links.key_of(part) == "cup").lower()
    if game := re.search(r"=([1-9][0-9]{0,2})\b", given):
        return Invitation(int(game[1]), {key: word in given for word, key in AGREED.items()})
    return Invitation(1, {})
