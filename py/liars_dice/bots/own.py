"""Finding a bot of a player's own: in the name that they give it, and in its module."""

import os
import re
from pathlib import Path
from types import ModuleType


def is_bot(thing: object) -> bool:
    return callable(getattr(thing, "choose", None))


def bot_in(module: ModuleType) -> object:
    """What it calls `bot` or `BOT`, or else its only class that is a bot. None if neither."""
    names = vars(module)
    own = [v for v in names.values() if isinstance(v, type) and v.__module__ == module.__name__]
    kinds = list(filter(is_bot, own))
    return names.get("bot", names.get("BOT", kinds[0] if len(kinds) == 1 else None))


def split_name(name: str) -> tuple[Path | str, str]:
    """Where the code is, and the object after the colon, or "" if none is named.

    `mybot.py` and `./mybot` give the path of a file. `mybot` gives the name of a module.
    """
    place, colon, attribute = name.rpartition(":")
    # The colon may be a Windows drive's.
    if not colon or re.search(r"[/\\.]", attribute):
        place, attribute = name, ""
    if not place.lower().endswith(".py"):
        if not re.search(r"[/\\]", place):
            return place, attribute
        place += ".py"
    return Path(os.path.expanduser(place)), attribute
