"""Changes that should make no difference: moving a release, and turning the cube onto itself."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from liars_dice.engine.phrase import phrase, plural
from liars_dice.lab.jobs import DONE, Design, Job, Report, Tally, histogram, row
from liars_dice.lab.reports import SIDE_UP, SIDES, THROWS, bars
from liars_dice.lab.throws import BATCH, NO_TURN, counted, generator, side_by_side, turned
from liars_dice.physics.batch import Y, random_releases
from liars_dice.physics.rotations import Quaternion, face_normals

_R = math.sqrt(0.5)
HALF_TURNS = (
    ("x", (0.0, 1.0, 0.0, 0.0)),
    ("y", (0.0, 0.0, 1.0, 0.0)),
    ("z", (0.0, 0.0, 0.0, 1.0)),
)
QUARTER_TURNS = tuple(
    (f"{way}{axis}", (_R, sign * _R * x, sign * _R * y, sign * _R * z))
    for axis, (_, x, y, z) in HALF_TURNS
    for way, sign in (("+", 1), ("−", -1))
)


def throw_moved(job: Job) -> Iterator[Tally]:
    here = random_releases(generator(job), job.units)
    there = here.copy()
    there[Y] += 1
    for (first, second), _, _ in side_by_side([here, there]):
        tally = counted("here", first) + counted("there", second)
        tally["changed", True] = int((first != second).sum())
        tally[DONE] = len(first)
        yield tally


def report_moved(tally: Tally) -> Report:
    changes = tally["changed", True]
    answer = plural(
        "A metre to one side, {changes:,} of {count:,} throw ended otherwise.",
        "A metre to one side, {changes:,} of {count:,} throws ended otherwise.",
        tally[DONE],
        changes=changes,
    )
    series = (
        (phrase("Here"), row(tally, "here", 6)),
        (phrase("A metre away"), row(tally, "there", 6)),
    )
    return Report([answer], bars(SIDE_UP, THROWS, SIDES, series), {"changes": changes})


def places_taken(turn: Quaternion) -> list[int]:
    """For each face, the face whose place it takes when the body is turned."""
    places = face_normals(NO_TURN)
    return [places.index((round(x), round(y), round(z))) for x, y, z in face_normals(turn)]


def throw_turned(job: Job) -> Iterator[Tally]:
    releases = random_releases(generator(job), job.units)
    versions = [releases, *(turned(releases, body=turn) for _, turn in job.variant)]
    places = {name: np.array(places_taken(turn)) for name, turn in job.variant}
    for (plain, *others), _, _ in side_by_side(versions):
        tally: Tally = Counter({DONE: len(plain)})
        for (name, place), faces in zip(places.items(), others, strict=True):
            tally["agree", name] = int((place[faces] == plain).sum())
        yield tally


def report_turned(tally: Tally) -> Report:
    by_turn = histogram(tally, "agree")
    agree, pairs = sum(by_turn.values()), tally[DONE] * len(by_turn)
    answer = plural(
        "The turned die landed as its twin foretold in {agree:,} of {count:,} throw.",
        "The turned die landed as its twin foretold in {agree:,} of {count:,} throws.",
        pairs,
        agree=agree,
    )
    series = [
        (phrase("As foretold"), list(by_turn.values())),
        (phrase("Otherwise"), [tally[DONE] - n for n in by_turn.values()]),
    ]
    chart = bars(phrase("Axis of the turn"), THROWS, by_turn, series)
    return Report([answer], chart, {"agree": agree, "pairs": pairs})


DESIGNS = {
    "position": Design(throw_moved, BATCH // 2, report_moved),
    "equivariance-180": Design(throw_turned, BATCH // 4, report_turned, (HALF_TURNS,)),
    "equivariance-90": Design(throw_turned, BATCH // 7, report_turned, (QUARTER_TURNS,)),
}
