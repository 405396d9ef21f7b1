"""Claims that the lab measured. Every number is read from the published run."""

from collections.abc import Callable, Iterable

from liars_dice.lab.catalogue import EXPERIMENTS
from liars_dice.lab.published import results
from liars_dice.lab.results import Figures, Result


def _small(value: float) -> str:
    mantissa, exponent = f"{value:.1e}".split("e")
    return f"{mantissa.removesuffix('.0')}e{int(exponent)}"


def _fit(test: Figures) -> str:
    p = f"p {test['p']:.3f}" if test["p"] >= 0.001 else "p under 0.001"
    return f"χ² {test['chi_square']:.2f}, {p}"


def _listed(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def _counts(test: Figures) -> str:
    return f"{_listed(test['counts'])} ({_fit(test)})"


def _fixed_release(r: Figures) -> str:
    shares = _listed(f"{w['commonest']:.1%} at {w['sigma']:g}" for w in r["wobbles"])
    return f"commonest face {shares}; at the last, {_fit(r)}"


def _sensitivity(r: Figures) -> str:
    height, climb, tilt, speed, spin = map(_small, r["scales"].values())
    return (
        f"height {height} m, vertical speed {climb} m/s, tilt {tilt} rad, "
        f"horizontal speed {speed} m/s, spin {spin} rad/s"
    )


def _restitution(r: Figures) -> str:
    scales = _listed(_small(table["scale"]) for table in r["tables"])
    return f"{scales} m/s at e = {_listed(table['restitution'] for table in r['tables'])}"


def _timestep(r: Figures) -> str:
    return "; ".join(
        f"at 1/{rate['steps_a_second']} s, {rate['cpu_ms']:,.0f} ms of work and rest after "
        f"{rate['seconds']:.2f} s"
        for rate in r["rates"]
    )


def _agreement(r: Figures) -> str:
    return f"{r['agree']:,} of {r['pairs']:,}"


# What was measured, and how to put its figures.
_SUBJECTS: dict[str, tuple[str, Callable[[Figures], str]]] = {
    "dealt": (
        "The dice that players are dealt",
        lambda r: f"faces {_fit(r)}; neighbours {_fit(r['pairs'])}; seats {_fit(r['seats'])}",
    ),
    "faces": ("How often each face of a blank cube landed up", _counts),
    "pips": ("The values shown by the same throws, labelled at random", _fit),
    "loaded": (
        "A die with its mass off centre",
        lambda r: f"{_fit(r)}; light face up {r['counts'][4] / sum(r['counts']):.1%}",
    ),
    "hands": ("Matches in five thrown dice, against Binomial(5, 1/3)", _fit),
    "settling": (
        "The average throw",
        lambda r: f"{r['contacts']:.1f} bounces, at rest after {r['seconds']:.3f} s",
    ),
    "fixed-release": ("One release, by the wobble in its velocity and spin", _fixed_release),
    "sensitivity": ("The nudge that changes the face half as often as a new throw", _sensitivity),
    "position": ("Releases moved a metre sideways", lambda r: f"{r['changes']:,} faces changed"),
    "restitution": ("That nudge in vertical speed, by restitution e", _restitution),
    "amplification": (
        "The growth of an error, fitted over those restitutions",
        lambda r: f"{r['per_contact']:.2f}× a bounce, {r['per_throw']:,.0f}× a throw",
    ),
    "no-bounce": (
        "A die set down at a random angle, with no bounce",
        lambda r: f"{_fit(r)}; {r['predictable']:.2%} foretold",
    ),
    "equivariance-180": ("Results that turned with a half turn of the die", _agreement),
    "equivariance-90": ("Results that turned with a quarter turn of the die", _agreement),
    "sampling": (
        "One throw, with the table looked for up to a step later",
        lambda r: f"faces differ {r['differ']:.1%}",
    ),
    "free-flight": (
        "The worst gap between a flight in one leap and in 600 pieces",
        lambda r: (
            f"{_small(r['position_error'])} m, {_small(r['quaternion_error'])} in the quaternion"
        ),
    ),
    "timestep": ("Cost and chatter, by the length of a step", _timestep),
    "seats": (
        "Wins by seat among Bold bots, and in a quarter as many games among Steady bots",
        lambda r: f"{_counts(r)}; {_counts(r['classic'])}",
    ),
    "game-length": (
        "Mean rounds in a game of four Bold bots",
        lambda r: (
            f"Sudden Dudo {r['rounds']['ld2']:.1f}, Traditional Dudo {r['rounds']['ld1']:.1f}"
        ),
    ),
}


def summary(result: Result) -> str:
    """A full result's figures in a line, as the credits and docs/measurements.md give them."""
    return _SUBJECTS[result["name"]][1](result["figures"])


def claims() -> list[tuple[str, str]]:
    return [
        (
            f"{_SUBJECTS[name][0]}: {summary(result)}. "
            f"From {EXPERIMENTS[name].amount(result['size'])}.",
            f"liars-dice lab {name} --full --seed {result['seed']}",
        )
        for name, result in results().items()
    ]
