"""--rules, one flag for each field of Rules, and the dice of a two-player round."""

import argparse
import re

from liars_dice.engine.rules import CHOICES, PRESETS, Rules, read_value, spell


def add_rule_flags(parser: argparse.ArgumentParser, *, dice: bool = True) -> None:
    """`dice=False` leaves --dice to a command that gives it a meaning of its own."""
    group = parser.add_argument_group("rules")
    group.add_argument("--rules", default="classic", metavar="NAME", help=" | ".join(PRESETS))
    for field, choices in CHOICES.items():
        if dice or field != "dice":
            group.add_argument(
                *dict.fromkeys([f"--{field.replace('_', '-')}", f"--{field}"]),
                dest=f"rule_{field}",
                metavar="VALUE",
                help=" | ".join(map(spell, choices)),
            )


def rules_from(args: argparse.Namespace) -> Rules:
    given = {field: getattr(args, f"rule_{field}", None) for field in CHOICES}
    values = {field: read_value(field, text) for field, text in given.items() if text is not None}
    return Rules.preset(args.rules.strip().lower(), **values)


def read_dice(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([1-6])\s*[, ]\s*([1-6])\s*", text)
    if not found:
        raise ValueError(f"--dice takes two counts from 1 to 6, such as 2,1, not {text!r}.")
    return int(found[1]), int(found[2])
