"""Where the player is on the pages of their progress."""

from typing import NamedTuple


class Browsing(NamedTuple):
    months_back: int = 0
    wiping: bool = False
