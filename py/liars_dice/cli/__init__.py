"""The liars-dice command. Each module named in COMMANDS has `configure(parser)` and `run(args)`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

COMMANDS = {
    "play": "open the game in your browser",
    "build": "write the site and the single file to a folder",
    "odds": "show the chance of every bid, given your hand",
    "advise": "give the coach's answer to one position",
    "arena": "play bots against each other",
    "lab": "measure the dice",
    "solve": "solve a two-player round",
    "exploit": "find what a perfect student wins from a bot",
    "review": "judge each decision in a recorded game",
    "puzzle": "find positions with one clearly best kind of answer",
    "train": "train the expert's network, or an exploiter of any bot",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _prepare_output() -> None:
    """Any name or sign can be printed, wherever the output goes."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe its own code page, which has no Chinese.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit code 0 on success, 2 for bad input (a ValueError), 1 when the machine fails us."""
    _prepare_output()
    argv = sys.argv[1:] if argv is None else argv
    parser = _Parser(
        prog="liars-dice",
        description="Liar's Dice: the game, its odds, its bots and its dice.",
        epilog="example: liars-dice odds --hand 4,4,4,2,3 --dice 20",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", parser_class=_Parser)
    command = None
    for name, summary in COMMANDS.items():
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # Only the command asked for is imported: most have no need of numpy.
        if argv and argv[0] == name:
            command = importlib.import_module(f"{__name__}.{name}")
            command.configure(sub)
    args = parser.parse_args(argv)
    if command is None:
        parser.print_help()
        return 0
    try:
        command.run(args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError) as error:
        print(f"liars-dice {args.command}: {error}", file=sys.stderr)
        return 2 if isinstance(error, ValueError) else 1
    except KeyboardInterrupt:
        return 130
    return 0
