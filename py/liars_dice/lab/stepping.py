"""What cutting time into steps does to a throw."""

import time
from collections import Counter
from collections.abc import Iterator

import numpy as np

from liars_dice.engine.phrase import phrase
from liars_dice.lab.jobs import DONE, Design, Job, Report, Tally, histogram
from liars_dice.lab.reports import ON_ANOTHER_SIDE, bars, curves
from liars_dice.lab.statistics import UNRELATED, mean
from liars_dice.lab.throws import BATCH, counted, generator, side_by_side
from liars_dice.physics.batch import ORIENTATION, VZ, Z, fly, random_releases, settle
from liars_dice.physics.model import GRAVITY, MAX_STEPS, STEP, Model

PIECES = 600
RATES = (1000, 2000, 4000)  # steps a second
FLIGHTS_AT_ONCE = 500


def throw_out_of_step(job: Job) -> Iterator[Tally]:
    rng = generator(job)
    releases = random_releases(rng, job.units)
    later = releases.copy()
    fly(later, rng.uniform(0, STEP, job.units))
    for (first, second), _, _ in side_by_side([releases, later]):
        yield Counter({DONE: len(first), ("changed", True): int((first != second).sum())})


def report_sampling(tally: Tally) -> Report:
    share = tally["changed", True] / tally[DONE]
    answer = phrase(
        "Looking for the table a split second later changed {share:.0%} of the throws, "
        "where unrelated throws would differ in {unrelated:.0%}.",
        share=share,
        unrelated=UNRELATED,
    )
    labels = phrase("Same throw"), phrase("Unrelated")
    series = [(ON_ANOTHER_SIDE, [100 * share, 100 * UNRELATED])]
    chart = bars(phrase("Pairs of throws"), ON_ANOTHER_SIDE, labels, series)
    return Report([answer], chart, {"differ": share})


def fly_in_pieces(job: Job) -> Iterator[Tally]:
    releases = random_releases(generator(job), job.units)
    pieced, euler = releases.copy(), releases.copy()
    tally: Tally = Counter({DONE: job.units})
    for piece in range(1, PIECES + 1):
        fly(pieced, STEP)
        euler[VZ] -= GRAVITY * STEP
        euler[Z] += euler[VZ] * STEP
        if piece % 50 == 0:
            whole = releases.copy()
            fly(whole, piece * STEP)
            a, b = whole[ORIENTATION], pieced[ORIENTATION]
            errors = {
                "position": np.abs(whole[:3] - pieced[:3]),
                # A quaternion and its negative are the same turn.
                "quaternion": np.abs(a - b * np.sign((a * b).sum(axis=0))),
                "euler": np.abs(whole[Z] - euler[Z]),
            }
            # Tallies only add, so each job's worst error is kept as a key.
            tally.update(((kind, piece), float(error.max())) for kind, error in errors.items())
            yield Counter()
    yield tally


def report_free_flight(tally: Tally) -> Report:
    def worst(kind: str) -> list[tuple[float, float]]:
        pieces = range(50, PIECES + 1, 50)
        return [(piece * STEP, max(histogram(tally, (kind, piece)))) for piece in pieces]

    position, turn, euler = (worst(kind)[-1][1] for kind in ("position", "quaternion", "euler"))
    answer = phrase(
        "One leap and {pieces} small steps ended at most {apart:.7f} nanometres apart, "
        "where cruder steps drift {drift:.2f} mm.",
        pieces=PIECES,
        apart=position * 1e9,
        drift=euler * 1e3,
    )
    series = (phrase("Our steps"), worst("position")), (phrase("Plain Euler steps"), worst("euler"))
    chart = curves(phrase("Seconds in the air"), phrase("Worst error (m)"), series, log_y=True)
    errors = {"position_error": position, "quaternion_error": turn, "euler_error": euler}
    return Report([answer], chart, errors)


def throw_at_rate(job: Job) -> Iterator[Tally]:
    rate = job.variant
    releases = random_releases(generator(job), job.units)
    # The clock stops at each yield, since the worker may do other things meanwhile.
    start = time.process_time()
    for _, steps, bounces in settle(releases, Model(step=1 / rate)):
        spent = time.process_time() - start
        tally = counted(("steps", rate), steps) + counted(("bounces", rate), bounces)
        tally["microseconds", rate] = round(spent * 1e6)
        tally[DONE] = len(steps)
        yield tally
        start = time.process_time()


def report_timestep(tally: Tally) -> Report:
    rows = [
        {
            "steps_a_second": rate,
            "cpu_ms": tally["microseconds", rate] / 1000,
            "seconds": mean(steps) / rate,
            "longest_seconds": max(steps) / rate,
            "contacts": mean(histogram(tally, ("bounces", rate))),
            "unsettled": sum(n for length, n in steps.items() if length >= MAX_STEPS),
        }
        for rate in RATES
        if (steps := histogram(tally, ("steps", rate)))
    ]
    finding = [
        phrase(
            "At {rate:,} steps a second, a die lay still after {seconds:.2f} seconds on average.",
            rate=r["steps_a_second"],
            seconds=r["seconds"],
        )
        for r in rows
    ]
    longest = max(r["longest_seconds"] for r in rows)
    finding.append(
        phrase(
            "The slowest was stopped, still chattering, at {seconds:.1f} seconds.", seconds=longest
        )
        if any(r["unsettled"] for r in rows)
        else phrase("The slowest took {seconds:.1f} seconds.", seconds=longest)
    )
    labels = [f"{r['steps_a_second']:,}" for r in rows]
    to_rest = phrase("Seconds to rest")
    chart = bars(
        phrase("Steps a second"), to_rest, labels, [(to_rest, [r["seconds"] for r in rows])]
    )
    return Report(finding, chart, {"rates": rows})


DESIGNS = {
    "sampling": Design(throw_out_of_step, BATCH // 2, report_sampling),
    "free-flight": Design(fly_in_pieces, FLIGHTS_AT_ONCE, report_free_flight),
    "timestep": Design(throw_at_rate, BATCH, report_timestep, RATES),
}
