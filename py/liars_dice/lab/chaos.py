"""How small a nudge to the release changes the face."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from liars_dice.engine.phrase import Phrase, phrase, plural
from liars_dice.lab.jobs import DONE, Design, Job, Report, Tally
from liars_dice.lab.reports import ON_ANOTHER_SIDE, curves
from liars_dice.lab.results import Curves, Figures
from liars_dice.lab.statistics import UNRELATED, decorrelation_scale
from liars_dice.lab.throws import BATCH, generator, side_by_side, turned
from liars_dice.physics.batch import SPIN, VX, VZ, Floats, Z, random_releases
from liars_dice.physics.model import RESTITUTION, Model

NUDGES = tuple(float(f"1e{power}") for power in range(-14, 1))
PARAMETERS = {
    "height": phrase("Height (m)"),
    "climb": phrase("Climb (m/s)"),
    "tilt": phrase("Tilt (rad)"),
    "speed": phrase("Speed (m/s)"),
    "spin": phrase("Spin (rad/s)"),
}
RESTITUTIONS = (0.0, 0.1, 0.2, RESTITUTION, 0.55)
ENOUGH = 30  # throws, before a scale is worth stating
TOO_SOON = phrase("There are too few throws to say.")


class Probe(NamedTuple):
    parameter: str
    restitution: float = RESTITUTION


class Response(NamedTuple):
    changed: list[float]  # the share of throws that each of NUDGES sent to another face
    scale: float | None
    contacts: float


def nudged(releases: Floats, parameter: str, nudge: float) -> Floats:
    if parameter == "tilt":
        return turned(releases, world=(math.cos(nudge / 2), 0.0, math.sin(nudge / 2), 0.0))
    result = releases.copy()
    if parameter == "spin":
        result[SPIN] *= 1 + nudge / np.sqrt((releases[SPIN] ** 2).sum(axis=0))
    else:
        result[{"height": Z, "climb": VZ, "speed": VX}[parameter]] += nudge
    return result


def throw_nudged(job: Job) -> Iterator[Tally]:
    probe: Probe = job.variant
    releases = random_releases(generator(job), job.units)
    versions = [releases, *(nudged(releases, probe.parameter, nudge) for nudge in NUDGES)]
    for faces, _, bounces in side_by_side(versions, Model(restitution=probe.restitution)):
        changed = (faces[1:] != faces[0]).sum(axis=1).tolist()
        tally: Tally = Counter({(probe, d): n for d, n in zip(NUDGES, changed, strict=True)})
        tally[probe, "bounces"] = int(bounces[0].sum())
        tally[probe, "throws"] = tally[DONE] = faces.shape[1]
        yield tally


def responses(tally: Tally, probes: tuple[Probe, ...]) -> dict[Probe, Response]:
    found = {}
    for probe in probes:
        if throws := tally[probe, "throws"]:
            changed = [tally[probe, nudge] / throws for nudge in NUDGES]
            scale = decorrelation_scale(NUDGES, changed) if throws >= ENOUGH else None
            found[probe] = Response(changed, scale, tally[probe, "bounces"] / throws)
    return found


def response_chart(x_label: Phrase, named: list[tuple[Phrase, Response]]) -> Curves | None:
    series = [
        (name, [(nudge, 100 * share) for nudge, share in zip(NUDGES, r.changed, strict=True)])
        for name, r in named
    ]
    guide = (100 * UNRELATED, phrase("Unrelated throws"))
    return curves(x_label, ON_ANOTHER_SIDE, series, log_x=True, guide=guide)


def millimetres(metres: float) -> Phrase:
    """To two figures. It stays a number, so that each language can put in its own point."""
    digits = np.format_float_positional(1000 * metres, 2, fractional=False, trim="-")
    return Phrase(f"{{mm:.{len(digits.partition('.')[2])}f}}", "", {"mm": float(digits)})


BY_PARAMETER = tuple(map(Probe, PARAMETERS))
BY_RESTITUTION = tuple(Probe("climb", restitution) for restitution in RESTITUTIONS)


def report_sensitivity(tally: Tally) -> Report:
    found = {probe.parameter: r for probe, r in responses(tally, BY_PARAMETER).items()}
    height = found["height"].scale
    answer = TOO_SOON
    if height:
        answer = phrase(
            "Letting go about {height} mm higher changes the result half as often "
            "as making a whole new throw.",
            height=millimetres(height),
        )
    named = [(PARAMETERS[name], r) for name, r in found.items()]
    chart = response_chart(phrase("Size of the nudge"), named)
    return Report([answer], chart, {"scales": {name: r.scale for name, r in found.items()}})


def by_restitution(tally: Tally) -> tuple[dict[float, Response], Figures]:
    found = {probe.restitution: r for probe, r in responses(tally, BY_RESTITUTION).items()}
    rows = [{"restitution": e, "scale": r.scale, "contacts": r.contacts} for e, r in found.items()]
    return found, {"tables": rows}


def report_restitution(tally: Tally) -> Report:
    found, rows = by_restitution(tally)
    scales = [(e, r.scale) for e, r in found.items() if r.scale]
    answer = TOO_SOON
    if len(scales) > 1:
        (dull, coarse), (lively, fine) = scales[0], scales[-1]
        answer = phrase(
            "It takes a nudge of about {coarse} mm a second to upset a throw at "
            "{dull:.0%} bounce, and {fine} at {lively:.0%}.",
            coarse=millimetres(coarse),
            dull=dull,
            fine=millimetres(fine),
            lively=lively,
        )
    named = [(phrase("{share:.0%} bounce", share=e), r) for e, r in found.items()]
    return Report([answer], response_chart(phrase("Nudge upwards (m/s)"), named), rows)


def report_amplification(tally: Tally) -> Report:
    found, rows = by_restitution(tally)
    points = sorted((r.contacts, r.scale) for r in found.values() if r.scale)
    contacts, logs = [n for n, _ in points], [math.log(scale) for _, scale in points]
    series = [(phrase("Measured"), points)]
    growth = whole = correlation = None
    answer = TOO_SOON
    if RESTITUTION in found and len(set(contacts)) > 2 and len(set(logs)) > 1:
        slope, intercept = statistics.linear_regression(contacts, logs)
        series.append((phrase("Fitted"), [(n, math.exp(intercept + slope * n)) for n in contacts]))
        correlation = statistics.correlation(contacts, logs)
        growth, whole = math.exp(-slope), math.exp(-slope * found[RESTITUTION].contacts)
        answer = plural(
            "By a line through {count} table, each bounce multiplies an error by about "
            "{growth:.1f}, and a whole throw by roughly {whole:,g}.",
            "By a line through {count} tables, each bounce multiplies an error by about "
            "{growth:.1f}, and a whole throw by roughly {whole:,g}.",
            len(points),
            growth=growth,
            whole=float(f"{whole:.1g}"),
        )
    labels = phrase("Bounces in a throw"), phrase("Nudge that upsets it (m/s)")
    figures = {"per_contact": growth, "per_throw": whole, "correlation": correlation, **rows}
    return Report([answer], curves(*labels, series, log_y=True), figures)


_CELL_BATCH = BATCH // (1 + len(NUDGES))
DESIGNS = {
    "sensitivity": Design(throw_nudged, _CELL_BATCH, report_sensitivity, BY_PARAMETER),
    "restitution": Design(throw_nudged, _CELL_BATCH, report_restitution, BY_RESTITUTION),
    "amplification": Design(throw_nudged, _CELL_BATCH, report_amplification, BY_RESTITUTION),
}
