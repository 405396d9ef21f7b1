"""Experiments on the game itself: the dice that it deals, its seats and its length."""

from collections import Counter
from collections.abc import Iterator

from liars_dice.arena.games import play_game
from liars_dice.bots import named
from liars_dice.engine.dealing import deal_hand, first_opener
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase, plural
from liars_dice.engine.rules import MAX_PLAYERS, Rules
from liars_dice.lab.jobs import DONE, Design, Job, Report, Tally, histogram, row
from liars_dice.lab.reports import PIPS, curves, figures, fit_chart, judged
from liars_dice.lab.statistics import Fit, fit, mean

ROUNDS_A_SEED = 20
DEALS_AT_ONCE = 200
PLAYERS = 4
EVEN_SEATS = (1 / PLAYERS,) * PLAYERS
RULESETS = {"ld1": phrase("Traditional Dudo"), "ld2": phrase("Sudden Dudo")}


def deal_tables(job: Job) -> Iterator[Tally]:
    end = job.first + job.units
    for start in range(job.first, end, DEALS_AT_ONCE):
        deals = range(start, min(start + DEALS_AT_ONCE, end))
        tally: Tally = Counter({DONE: len(deals)})
        for deal in deals:
            game, played = divmod(deal, ROUNDS_A_SEED)
            seed = f"lab-{job.seed}-{game}"
            dice = [d - 1 for s in range(MAX_PLAYERS) for d in deal_hand(seed, played + 1, s, 5)]
            tally.update([("seat", i // 5 * 6 + die) for i, die in enumerate(dice)])
            # Pairs that shared a die would not be independent, so deals take turns in pairing.
            pairs = range(deal % 2, len(dice), 2)
            tally.update([("pair", 6 * dice[i - 1] + dice[i]) for i in pairs])
        yield tally


def report_dealt(tally: Tally) -> Report:
    cells = 6 * MAX_PLAYERS
    seats = fit(row(tally, "seat", cells), [1 / cells] * cells, groups=MAX_PLAYERS)
    pairs = fit(row(tally, "pair", 36), [1 / 36] * 36)
    faces = fit([sum(seats.counts[face::6]) for face in range(6)])
    opening = plural(
        "{count:,} dealt die was tested by number, by neighbour and by seat.",
        "{count:,} dealt dice were tested by number, by neighbour and by seat.",
        sum(faces.counts),
    )
    chart = fit_chart(faces, phrase("Number dealt"), phrase("Dice"), PIPS)
    return judged([opening], chart, faces, pairs, seats, pairs=figures(pairs), seats=figures(seats))


def play(preset: str, bot: str, seed: str, opener: int | None = None) -> Game:
    return play_game(Rules.preset(preset), [named(bot)] * PLAYERS, seed, opener=opener)


def play_seats(job: Job) -> Iterator[Tally]:
    for number in range(job.first, job.first + job.units):
        seed = f"seats-{job.seed}-{number}"
        tally: Tally = Counter([DONE, ("ld1", play("ld1", "bold", seed, opener=0).winner)])
        if number % 4 == 0:
            winner = play("classic", "steady", seed).winner
            assert winner is not None
            after_opener = (winner - first_opener(seed, PLAYERS)) % PLAYERS
            tally.update([("classic", winner), ("after opener", after_opener)])
        yield tally


def _wins(test: Fit) -> dict[str, float]:
    shares = [wins / sum(test.counts) for wins in test.counts]
    return {"least": min(shares), "most": max(shares)}


def report_seats(tally: Tally) -> Report:
    ld1, classic, from_opener = (
        fit(row(tally, key, PLAYERS), EVEN_SEATS) for key in ("ld1", "classic", "after opener")
    )
    opening = [
        plural(
            "In {count:,} game between Bold bots, each seat won {least:.1%} to {most:.1%}.",
            "In {count:,} games between Bold bots, each seat won {least:.1%} to {most:.1%}.",
            tally[DONE],
            **_wins(ld1),
        ),
        plural(
            "In {count:,} game between Steady bots, each seat won {least:.1%} to {most:.1%}.",
            "In {count:,} games between Steady bots, each seat won {least:.1%} to {most:.1%}.",
            sum(classic.counts),
            **_wins(classic),
        ),
    ]
    turns = phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th")
    chart = fit_chart(ld1, phrase("Turn in the first round"), phrase("Wins of Bold bots"), turns)
    more = {"classic": figures(classic), "classic_from_opener": figures(from_opener)}
    return judged(opening, chart, ld1, classic, **more)


def play_lengths(job: Job) -> Iterator[Tally]:
    for number in range(job.first, job.first + job.units):
        seed = f"length-{job.seed}-{number}"
        yield Counter([DONE, *((preset, play(preset, "bold", seed).round) for preset in RULESETS)])


def report_lengths(tally: Tally) -> Report:
    rounds = {preset: mean(histogram(tally, preset)) for preset in RULESETS}
    series = []
    for preset, title in RULESETS.items():
        seen = histogram(tally, preset)
        series.append((title, [(n, seen.get(n, 0)) for n in range(min(seen) - 1, max(seen) + 2)]))
    answer = phrase(
        "On average Traditional Dudo took {traditional:.1f} rounds, "
        "and Sudden Dudo took {sudden:.1f}.",
        traditional=rounds["ld1"],
        sudden=rounds["ld2"],
    )
    return Report([answer], curves(phrase("Rounds"), phrase("Games"), series), {"rounds": rounds})


DESIGNS = {
    "dealt": Design(deal_tables, 10_000, report_dealt),
    "seats": Design(play_seats, 100, report_seats),
    "game-length": Design(play_lengths, 50, report_lengths),
}
