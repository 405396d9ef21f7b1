"""What each experiment asks, and how. It needs no numpy, so the page can list them at once."""

from collections.abc import Callable
from dataclasses import dataclass

from liars_dice.engine.phrase import Phrase, phrase, plural


@dataclass(frozen=True, kw_only=True)
class Experiment:
    title: Phrase
    question: Phrase
    method: str
    amount: Callable[[int], Phrase]  # a size in words, as in "300 games"
    size: int  # some seconds' work in a browser
    full_size: int


def _deals(count: int) -> Phrase:
    return plural("{count:,} deal", "{count:,} deals", count)


def _throws(count: int) -> Phrase:
    return plural("{count:,} throw", "{count:,} throws", count)


def _hands(count: int) -> Phrase:
    return plural("{count:,} hand", "{count:,} hands", count)


def _throws_for_each_wobble(count: int) -> Phrase:
    return plural("{count:,} throw for each wobble", "{count:,} throws for each wobble", count)


def _throws_for_each_nudge(count: int) -> Phrase:
    return plural("{count:,} throw for each nudge", "{count:,} throws for each nudge", count)


def _pairs_of_throws(count: int) -> Phrase:
    return plural("{count:,} pair of throws", "{count:,} pairs of throws", count)


def _drops(count: int) -> Phrase:
    return plural("{count:,} drop", "{count:,} drops", count)


def _releases(count: int) -> Phrase:
    return plural("{count:,} release", "{count:,} releases", count)


def _flights(count: int) -> Phrase:
    return plural("{count:,} flight", "{count:,} flights", count)


def _throws_for_each_step(count: int) -> Phrase:
    return plural("{count:,} throw for each step", "{count:,} throws for each step", count)


def _games(count: int) -> Phrase:
    return plural("{count:,} game", "{count:,} games", count)


def _games_of_each_ruleset(count: int) -> Phrase:
    return plural("{count:,} game of each ruleset", "{count:,} games of each ruleset", count)


LARGEST = 100  # times the full size
_NUDGES = "each again with 15 nudges, from 1e-14 to 1 by decades"
_SCALE = (
    "The scale is the nudge that changes the face 5 times in 12, interpolated in its logarithm."
)

EXPERIMENTS = {
    "dealt": Experiment(
        title=phrase("The dice you are dealt"),
        question=phrase(
            "Does the game’s deal favour any number, any pair of neighbours or any seat?"
        ),
        method="Six hands of five from the game's own dealer, 20 rounds a seed. Chi-square on "
        "faces, on disjoint pairs of neighbours round the table, and on faces by seat.",
        amount=_deals,
        size=30_000,
        full_size=400_000,
    ),
    "faces": Experiment(
        title=phrase("A blank cube"),
        question=phrase("Does a thrown cube land on each of its six sides equally often?"),
        method="Random releases. Chi-square on the body face that lands up.",
        amount=_throws,
        size=20_000,
        full_size=2_000_000,
    ),
    "pips": Experiment(
        title=phrase("A die with its pips"),
        question=phrase("With the pips painted on, does each number come up equally often?"),
        method="Random releases, each with an independent draw from the 24 labellings. "
        "Chi-square on the value shown.",
        amount=_throws,
        size=20_000,
        full_size=2_000_000,
    ),
    "loaded": Experiment(
        title=phrase("A loaded die"),
        question=phrase("Would this test notice a die with a weight hidden in it?"),
        method="The centre of mass is 8% of a half edge towards face -z, with the cube's inertia. "
        "Chi-square on faces, beside a fair die given the same releases.",
        amount=_throws,
        size=10_000,
        full_size=30_000,
    ),
    "hands": Experiment(
        title=phrase("Hands of five"),
        question=phrase(
            "Do five thrown dice hold as many fours and aces as the odds say they should?"
        ),
        method="Five throws, independently labelled. Chi-square on the count of fours and aces "
        "against Binomial(5, 1/3).",
        amount=_hands,
        size=4_000,
        full_size=60_000,
    ),
    "settling": Experiment(
        title=phrase("Coming to rest"),
        question=phrase("How many times does a die bounce, and how soon does it lie still?"),
        method="Random releases. Bounces above the inelastic limit, a run of consecutive "
        "steps counting once, and the time from release to sleep.",
        amount=_throws,
        size=20_000,
        full_size=2_000_000,
    ),
    "fixed-release": Experiment(
        title=phrase("A practised hand"),
        question=phrase("Could someone who lets go the same way every time choose the result?"),
        method="One release, drawn from the seed. Each part of its velocity (m/s) and spin (rad/s) "
        "gets normal noise of sigma 1e-5 to 0.3. Chi-square on faces at each sigma.",
        amount=_throws_for_each_wobble,
        size=3_000,
        full_size=40_000,
    ),
    "sensitivity": Experiment(
        title=phrase("The smallest nudge"),
        question=phrase("How small a change to the release is enough to change the result?"),
        method=f"Random releases, {_NUDGES}, to height, vertical speed, tilt about y, horizontal "
        f"speed or rate of spin. {_SCALE}",
        amount=_throws_for_each_nudge,
        size=150,
        full_size=3_000,
    ),
    "position": Experiment(
        title=phrase("A step to the side"),
        question=phrase("Does it matter where on the table a die is thrown?"),
        method="Random releases, each again one metre along y. Counts changed faces.",
        amount=_pairs_of_throws,
        size=8_000,
        full_size=45_000,
    ),
    "restitution": Experiment(
        title=phrase("Bouncier tables"),
        question=phrase("Is a throw easier to upset on a bouncier table?"),
        method=f"At five restitutions, random releases, {_NUDGES}, to vertical speed. {_SCALE}",
        amount=_throws_for_each_nudge,
        size=150,
        full_size=3_000,
    ),
    "amplification": Experiment(
        title=phrase("How an error grows"),
        question=phrase("By how much does each bounce magnify a tiny difference?"),
        method=f"At five restitutions, random releases, {_NUDGES}, to vertical speed. {_SCALE} "
        "A least-squares line through the logarithm of the scale against mean bounces gives the "
        "factor by its slope.",
        amount=_throws_for_each_nudge,
        size=150,
        full_size=3_000,
    ),
    "no-bounce": Experiment(
        title=phrase("Fair but foreseeable"),
        question=phrase("Can a die that is just set down be fair, and yet be no surprise?"),
        method="A random orientation, at rest on its lowest corner, with no restitution. The "
        "forecast is the face that starts highest. Chi-square on faces.",
        amount=_drops,
        size=15_000,
        full_size=20_000,
    ),
    "equivariance-180": Experiment(
        title=phrase("Half turns"),
        question=phrase("If the die starts half a turn round, does the result turn with it?"),
        method="Random releases, each again with the body turned by its three half turns. Counts "
        "the throws where the face that took the winner's place lands up.",
        amount=_releases,
        size=4_000,
        full_size=4_000,
    ),
    "equivariance-90": Experiment(
        title=phrase("Quarter turns"),
        question=phrase("If the die starts a quarter turn round, does the result turn with it?"),
        method="Random releases, each again with the body turned by its six quarter turns. Counts "
        "the throws where the face that took the winner's place lands up.",
        amount=_releases,
        size=2_500,
        full_size=4_000,
    ),
    "sampling": Experiment(
        title=phrase("A split second"),
        question=phrase("Does the result depend on just when the simulation looks for the table?"),
        method="Random releases, each again after an exact flight of a uniform part of one step. "
        "Counts changed faces.",
        amount=_pairs_of_throws,
        size=8_000,
        full_size=30_000,
    ),
    "free-flight": Experiment(
        title=phrase("Through the air"),
        question=phrase("Does a flight worked out in one leap match one worked out in 600 steps?"),
        method="0.3 s of flight with no table, in closed form and in 600 pieces. The worst "
        "difference in any coordinate, beside that of semi-implicit Euler.",
        amount=_flights,
        size=10_000,
        full_size=10_000,
    ),
    "timestep": Experiment(
        title=phrase("Coarse and fine steps"),
        question=phrase("Do dice still come to rest if time is cut into longer or shorter steps?"),
        method="The same releases at 1,000, 2,000 and 4,000 steps a second. Processor time, time "
        "to rest, and throws that reach the bound on steps.",
        amount=_throws_for_each_step,
        size=1_500,
        full_size=1_500,
    ),
    "seats": Experiment(
        title=phrase("The best seat"),
        question=phrase("Between four equal players, does going first or last help?"),
        method="Traditional Dudo between four Bold bots, with the first seat opening; and a "
        "quarter as many classic games between four Steady bots, with the opener drawn from the "
        "seed. Chi-square on each set of wins.",
        amount=_games,
        size=600,
        full_size=2_400,
    ),
    "game-length": Experiment(
        title=phrase("The length of a game"),
        question=phrase("How much shorter is a game when a wrong call can cost several dice?"),
        method="Mean rounds in a game of four Bold bots, in Traditional Dudo and in Sudden Dudo.",
        amount=_games_of_each_ruleset,
        size=300,
        full_size=300,
    ),
}


def experiment(name: str) -> Experiment:
    if name not in EXPERIMENTS:
        raise ValueError(f"There is no experiment {name!r}. Choose from {', '.join(EXPERIMENTS)}.")
    return EXPERIMENTS[name]


def most_size(name: str) -> int:
    return LARGEST * experiment(name).full_size


def bad_size(name: str) -> Phrase:
    return phrase(
        "The size of “{title}” is a whole number from 1 to {most:,}.",
        title=experiment(name).title,
        most=most_size(name),
    )
