"""What a release promises, read from the code as plain data."""

import argparse
import contextlib
import enum
import importlib
import inspect
import io
import json
import random
from pathlib import Path

import liars_dice
from liars_dice import Game, Rules, bots, cli
from liars_dice.engine.game import turn_key

V1 = Path(__file__).parents[1] / "fixtures/v1"


def parameters(function):
    """[name, kind, default] for each, with the default's repr or None."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def _members(kind):
    """Its own and those of its bases in this package."""
    ours = (base for base in kind.__mro__ if base.__module__.startswith("liars_dice"))
    return sorted({name for base in ours for name in vars(base) if not name.startswith("_")})


def public_names():
    """Each public name, with its parameters if it can be called."""
    found = {}
    for module in (liars_dice, bots):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            plain = inspect.ismodule(thing) or isinstance(thing, enum.EnumType) or name == "Bot"
            found[path] = None if plain else parameters(thing)
            for member in _members(thing) if inspect.isclass(thing) else ():
                value = getattr(thing, member, None)
                found[f"{path}.{member}"] = parameters(value) if inspect.isroutine(value) else None
    return found


def flags(command):
    """Each flag or positional argument, with how many values it takes and its default."""
    parser = argparse.ArgumentParser()
    importlib.import_module(f"liars_dice.cli.{command}").configure(parser)
    return {
        name: [action.nargs, action.default, action.required]
        for action in parser._actions
        for name in action.option_strings or [action.metavar]
    }


def _keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in _keys(item, f"{path}[]")}
    if not isinstance(value, dict):
        return set()
    # Keys that are figures, such as a hand, are not names.
    named = {key: item for key, item in value.items() if not key[0].isdigit()}
    inner = {found for key, item in named.items() for found in _keys(item, f"{path}.{key}")}
    return inner | {f"{path}.{key}" for key in named}


def json_keys(command_line):
    arguments = [str(V1 / word) if word.endswith(".txt") else word for word in command_line.split()]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert cli.main([*arguments, "--json"]) == 0
    return sorted(_keys(json.loads(printed.getvalue())))


def moves(table):
    """The moves of a whole game, from "PRESET SEED BOT,BOT,..."."""
    preset, seed, names = table.split()
    seated = [bots.named(name) for name in names.split(",")]
    game = Game.start(Rules.preset(preset), players=len(seated), seed=seed)
    while game.turn is not None:
        rng = random.Random(turn_key(game))
        game = game.play(seated[game.turn].choose(game.view(game.turn), rng))
    return " ".join(
        f"{seat}:{getattr(action, 'value', None) or f'{action.quantity}x{action.face}'}"
        for seat, action in game.moves
    )
