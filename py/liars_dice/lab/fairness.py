"""Whether thrown dice favour a face, and two unfair throws to show that the test can tell."""

from collections import Counter
from collections.abc import Iterator
from math import comb

import numpy as np

from liars_dice.engine.phrase import phrase, plural
from liars_dice.lab.jobs import DONE, Design, Job, Report, Tally, histogram, row
from liars_dice.lab.reports import (
    PIPS,
    SIDE_UP,
    SIDES,
    THROWS,
    bars,
    curves,
    figures,
    fit_chart,
    judged,
)
from liars_dice.lab.statistics import FAIR, fit, mean
from liars_dice.lab.throws import BATCH, counted, generator, pips_shown, side_by_side
from liars_dice.physics.batch import (
    SPIN,
    VELOCITY,
    Z,
    bottom_face,
    random_releases,
    settle,
    top_faces,
)
from liars_dice.physics.model import MAX_STEPS, STEP, Model

LOAD = 0.08
WOBBLES = (1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 0.3)
MOST_BOUNCES = 16  # the last bar of the chart takes the rest


def throw_dice(job: Job) -> Iterator[Tally]:
    rng = generator(job)
    for faces, steps, bounces in settle(random_releases(rng, job.units)):
        tally = counted("face", faces) + counted("pips", pips_shown(faces, rng) - 1)
        tally += counted("bounces", bounces) + counted("steps", steps)
        tally[DONE] = len(faces)
        yield tally


def report_faces(tally: Tally) -> Report:
    test = fit(row(tally, "face", 6))
    opening = plural(
        "A blank cube was thrown {count:,} time.",
        "A blank cube was thrown {count:,} times.",
        tally[DONE],
    )
    return judged([opening], fit_chart(test, SIDE_UP, THROWS, SIDES), test)


def report_pips(tally: Tally) -> Report:
    test = fit(row(tally, "pips", 6))
    opening = plural(
        "A die was thrown {count:,} time.", "A die was thrown {count:,} times.", tally[DONE]
    )
    return judged([opening], fit_chart(test, phrase("Number shown"), THROWS, PIPS), test)


def report_settling(tally: Tally) -> Report:
    bounces, steps = histogram(tally, "bounces"), histogram(tally, "steps")
    counts = row(tally, "bounces", MOST_BOUNCES)
    counts.append(tally[DONE] - sum(counts))
    labels = [*map(str, range(1, MOST_BOUNCES)), f"{MOST_BOUNCES}+"]
    seconds = mean(steps) * STEP
    answer = phrase(
        "On average a die bounced {bounces:.1f} times, and lay still after {seconds:.2f} seconds.",
        bounces=mean(bounces),
        seconds=seconds,
    )
    found = {
        "contacts": mean(bounces),
        "seconds": seconds,
        "longest_seconds": max(steps) * STEP,
        "unsettled": sum(n for length, n in steps.items() if length >= MAX_STEPS),
    }
    return Report([answer], bars(phrase("Bounces"), THROWS, labels, [(THROWS, counts[1:])]), found)


def throw_hands(job: Job) -> Iterator[Tally]:
    rng = generator(job)
    for landed in side_by_side([random_releases(rng, job.units) for _ in range(5)]):
        pips = pips_shown(landed.faces.T, rng)
        tally = counted("matches", ((pips == 4) | (pips == 1)).sum(axis=1))
        tally[DONE] = len(pips)
        yield tally


def report_hands(tally: Tally) -> Report:
    test = fit(row(tally, "matches", 6), [comb(5, k) * 2 ** (5 - k) / 3**5 for k in range(6)])
    opening = plural(
        "Fours and aces were counted in {count:,} hand of five.",
        "Fours and aces were counted in {count:,} hands of five.",
        tally[DONE],
    )
    labels = phrase("Fours and aces in the hand"), phrase("Hands")
    return judged([opening], fit_chart(test, *labels, map(str, range(6))), test)


def throw_loaded(job: Job) -> Iterator[Tally]:
    releases = random_releases(generator(job), job.units)
    fair, loaded = settle(releases), settle(releases, Model(load=LOAD))
    # The two are counted in step, so that one expected band serves both in the chart.
    waiting = {fair: np.zeros(0, np.intp), loaded: np.zeros(0, np.intp)}
    done = 0
    while done < job.units:
        behind = min(waiting, key=lambda stream: len(waiting[stream]))
        waiting[behind] = np.concatenate([waiting[behind], next(behind).faces])
        ready = min(map(len, waiting.values()))
        tally = counted("fair", waiting[fair][:ready]) + counted("loaded", waiting[loaded][:ready])
        waiting = {stream: faces[ready:] for stream, faces in waiting.items()}
        tally[DONE] = ready
        done += ready
        yield tally


def report_loaded(tally: Tally) -> Report:
    fair, loaded = fit(row(tally, "fair", 6)), fit(row(tally, "loaded", 6))
    series = [(phrase("Fair die"), fair.counts), (phrase("Loaded die"), loaded.counts)]
    opening = plural(
        "The loaded die landed light side up in {share:.1%} of {count:,} throw, "
        "where 16.7% is fair.",
        "The loaded die landed light side up in {share:.1%} of {count:,} throws, "
        "where 16.7% is fair.",
        tally[DONE],
        share=loaded.counts[4] / tally[DONE],
    )
    chart = bars(phrase("Side that landed up (E is the light one)"), THROWS, SIDES, series, FAIR)
    return judged([opening], chart, loaded, fair=figures(fair))


def throw_alike(job: Job) -> Iterator[Tally]:
    # The one release comes from the seed alone, so that every job wobbles the same one.
    release = random_releases(generator(job._replace(first=0, units=1)), 1)
    rng = generator(job._replace(first=job.first + 1))
    versions = [release.repeat(job.units, axis=1) for _ in WOBBLES]
    for releases, wobble in zip(versions, WOBBLES, strict=True):
        releases[VELOCITY] += rng.normal(0, wobble, (3, job.units))
        releases[SPIN] += rng.normal(0, wobble, (3, job.units))
    for landed in side_by_side(versions):
        tally: Tally = Counter({DONE: landed.faces.shape[1]})
        for wobble, faces in zip(WOBBLES, landed.faces, strict=True):
            tally.update(counted(wobble, faces))
        yield tally


def report_alike(tally: Tally) -> Report:
    tests = [fit(row(tally, wobble, 6)) for wobble in WOBBLES]
    shares = [max(test.counts) / tally[DONE] for test in tests]
    points = [(wobble, 100 * share) for wobble, share in zip(WOBBLES, shares, strict=True)]
    opening = [
        phrase(
            "The steadiest hand got one side in {steadiest:.0%} of its throws, "
            "and the shakiest in {shakiest:.0%}.",
            steadiest=shares[0],
            shakiest=shares[-1],
        ),
        phrase("The shakiest was put to the test."),
    ]
    chart = curves(
        phrase("Wobble (m/s)"),
        phrase("% of throws"),
        [(phrase("Commonest side"), points)],
        log_x=True,
        guide=(100 / 6, phrase("Fair")),
    )
    wobbles = [
        {"sigma": wobble, "commonest": share, **figures(test)}
        for wobble, share, test in zip(WOBBLES, shares, tests, strict=True)
    ]
    return judged(opening, chart, tests[-1], wobbles=wobbles)


def set_down(job: Job) -> Iterator[Tally]:
    model = Model(restitution=0)
    releases = random_releases(generator(job), job.units)
    releases[VELOCITY] = releases[SPIN] = 0
    releases[Z] = -sum(part[Z] for part in bottom_face(releases, model))
    foretold = top_faces(releases)
    for faces, _, _ in settle(releases, model):
        tally = counted("face", faces)
        tally["foretold", True] = int((faces == foretold[: len(faces)]).sum())
        tally[DONE] = len(faces)
        foretold = foretold[len(faces) :]
        yield tally


def report_set_down(tally: Tally) -> Report:
    right, drops = tally["foretold", True], tally[DONE]
    test = fit(row(tally, "face", 6))
    opening = [
        plural(
            "The highest side stayed on top in {right:,} of {count:,} drop.",
            "The highest side stayed on top in {right:,} of {count:,} drops.",
            drops,
            right=right,
        ),
        phrase("The six sides were then compared."),
    ]
    chart = fit_chart(test, SIDE_UP, phrase("Drops"), SIDES)
    return judged(opening, chart, test, predictable=right / drops)


DESIGNS = {
    "faces": Design(throw_dice, BATCH, report_faces),
    "pips": Design(throw_dice, BATCH, report_pips),
    "settling": Design(throw_dice, BATCH, report_settling),
    "hands": Design(throw_hands, BATCH // 5, report_hands),
    "loaded": Design(throw_loaded, BATCH // 2, report_loaded),
    "fixed-release": Design(throw_alike, BATCH // len(WOBBLES), report_alike),
    "no-bounce": Design(set_down, BATCH, report_set_down),
}
