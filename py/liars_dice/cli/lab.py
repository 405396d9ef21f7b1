"""liars-dice lab: run the experiments on every core."""

import argparse
import json
from collections.abc import Iterator
from textwrap import indent

from tabulate import tabulate
from tqdm import tqdm

from liars_dice.arena.pool import spread
from liars_dice.lab.catalogue import EXPERIMENTS
from liars_dice.lab.jobs import Job, complete
from liars_dice.lab.results import Figures, in_english
from liars_dice.lab.running import Trial

_NOT_FIGURES = ("name", "progress", "size", "seed", "answer", "chart", "method")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice lab loaded --size 5000"
    parser.add_argument("name", metavar="NAME", help=" | ".join(["all", *EXPERIMENTS]))
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--size", type=int, metavar="N", help="how many throws, deals or games")
    size.add_argument("--full", action="store_true", help="the sizes of the published run")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--json", action="store_true", help="print JSON; for all, keyed by name")
    parser.add_argument(
        "--phrases",
        action="store_true",
        help="print JSON with the wording as data, as the page reads it",
    )


def run(args: argparse.Namespace) -> None:
    trials = []
    for name in EXPERIMENTS if args.name == "all" else [args.name]:
        size = EXPERIMENTS[name].full_size if args.full and name in EXPERIMENTS else args.size
        trials.append(Trial(name, size=size, seed=args.seed))
    # Some experiments read the same throws, which are then thrown once.
    readers: dict[Job, list[Trial]] = {}
    for trial in trials:
        for job in trial.jobs:
            readers.setdefault(job, []).append(trial)
    tallies = tqdm(
        spread(complete, list(readers)), args.name, len(readers), leave=False, disable=None
    )
    for job, tally in zip(readers, tallies, strict=True):
        for trial in readers[job]:
            trial.tally.update(tally)
    results = {t.name: dict(t.result()) if args.phrases else _printed(t) for t in trials}
    if not (args.json or args.phrases):
        print("\n\n".join("\n".join(_lines(result)) for result in results.values()))
    elif args.name == "all":
        # One experiment a line keeps the published run small, and its changes legible.
        lines = (f"{json.dumps(name)}: {json.dumps(result)}" for name, result in results.items())
        print("{\n" + ",\n".join(lines) + "\n}")
    else:
        print(json.dumps(results[args.name]))


def _printed(trial: Trial) -> Figures:
    return in_english(trial.result()) | {"method": EXPERIMENTS[trial.name].method}


def _lines(result: Figures) -> Iterator[str]:
    listed = EXPERIMENTS[result["name"]]
    yield f"{result['name']}: {listed.amount(result['size'])}, seed {result['seed']}"
    yield f"  {listed.question}"
    yield f"  {result['answer']}"
    figures = {key: value for key, value in result.items() if key not in _NOT_FIGURES}
    listings = {k: v for k, v in figures.items() if isinstance(v, list) and isinstance(v[0], dict)}
    if rows := [(key, _spell(value)) for key, value in figures.items() if key not in listings]:
        yield indent(tabulate(rows, tablefmt="plain", disable_numparse=True), "  ")
    for key, listing in listings.items():
        yield f"  {key}"
        yield from (f"    {_spell(row)}" for row in listing)


def _spell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_spell(part)}" for key, part in value.items())
    if isinstance(value, list):
        return " ".join(map(_spell, value))
    if isinstance(value, float):
        return f"{value:.4g}" if value < 1000 else f"{value:.0f}"
    return "not found" if value is None else str(value)
