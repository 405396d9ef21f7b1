"""From a name on the command line to a bot: one that ships, trained weights, or a player's code."""

import importlib
import importlib.util
import os
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from liars_dice.arena.games import one_line
from liars_dice.bots import Bot, named
from liars_dice.bots.own import bot_in, is_bot, split_name
from liars_dice.engine.setup import MAX_NAME, OWN_BOT, Occupant


def is_weights(name: str) -> bool:
    return name.lower().endswith(".npz")


def _is_code(name: str) -> bool:
    return ":" in name or isinstance(split_name(name)[0], Path)


def is_file(name: str) -> bool:
    place = Path(os.path.expanduser(name)) if is_weights(name) else split_name(name)[0]
    return isinstance(place, Path) and os.path.isfile(place)


def seat_of(name: str) -> Occupant:
    """How a record names an entrant."""
    if is_weights(name):
        return Occupant(Path(name).stem[:MAX_NAME].strip(), OWN_BOT)
    if _is_code(name):
        return Occupant(Path(name).name[:MAX_NAME].strip(), OWN_BOT)
    return Occupant("", name.lower())


def load_bot(name: str) -> Bot:
    """A class is made afresh at each call."""
    if is_weights(name):
        return _trained(name)
    if not _is_code(name):
        return named(name.lower())
    place, attribute = split_name(name)
    if isinstance(place, Path) and not os.path.isfile(place):
        raise ValueError(f"The bot {name} cannot be loaded: there is no file {place}.")
    try:
        module = _run(place.resolve()) if isinstance(place, Path) else _imported(place)
        found: Any = getattr(module, attribute) if attribute else bot_in(module)
        bot: Bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise ValueError(f"The bot {name} cannot be loaded: {one_line(error)}") from error
    if found is None and not attribute:
        raise ValueError(
            f"Cannot tell which object in {place} is the bot. Call it bot, "
            f"or name it, as in {place}:MyBot."
        )
    if not is_bot(bot):
        raise ValueError(f"{name} is not a bot: it has no choose(view, rng) method.")
    return bot


@cache
def _trained(path: str) -> Bot:
    from liars_dice.bots.expert import Expert
    from liars_dice.bots.expert.network import network_in

    return Expert(network_in(Path(path)))


def _imported(module: str) -> ModuleType:
    # An installed command, unlike `python -m`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    return importlib.import_module(module)


@cache
def _run(path: Path) -> ModuleType:
    """Kept apart from other entrants: old/bot.py and new/bot.py may each import a helper.py."""
    # Left to choose its own loader, Python would refuse a name that ends in .PY.
    loader = SourceFileLoader(f"own_bot_{_run.cache_info().misses}", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    before = set(sys.modules)
    sys.path.insert(0, str(path.parent))
    loader.exec_module(module)
    for name in sys.modules.keys() - before:
        beside = path.with_name(name.partition(".")[0])
        source = Path(getattr(sys.modules[name], "__file__", None) or "")
        if source == beside.with_suffix(".py") or beside in source.parents:
            del sys.modules[name]
    return module
