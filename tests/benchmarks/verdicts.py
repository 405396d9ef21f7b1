"""Whether the review's verdict follows a player's real strength, and its grades its own figures.

python tests/benchmarks/verdicts.py [GAMES] [PRESET]
"""

import random
import sys
from statistics import correlation, mean

from ladder import GRID, PLAIN, likelihood, matched_games

from liars_dice import Rules, bots
from liars_dice.analysis.form import regret
from liars_dice.analysis.grading import UNSURE, grade_moves
from liars_dice.analysis.rating import performance
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.arena.games import play_game
from liars_dice.engine.game import positions

RATED_BY = 300
"""Games, for a plain bot that has no rating."""
TOP_TWO_FROM = mean(sorted(RATINGS[name] for name in bots.characters())[-3:-1])


def rating_of(name):
    if name in RATINGS:
        return RATINGS[name]
    games = matched_games(name, bots.named(name), RATINGS, RATED_BY, Rules(), 3)
    return GRID[likelihood(games, RATINGS).sum(axis=0).argmax()]


def judged(name, number, rules):
    """A game at two to four seats: its verdict, and how far behind each good move was."""
    seed = f"verdicts/{name}/{number}"
    kinds = [name, *random.Random(seed).sample(PLAIN, 1 + number % 3)]
    game = play_game(rules, [*map(bots.named, kinds)], seed)
    regrets, behind = [], []
    for before, (seat, action) in zip(positions(game), game.moves, strict=False):
        if seat == 0:
            grading = grade_moves(bots.evaluator(), before.view(0), action)
            regrets.append(regret(grading.shown, action))
            if not grading.loss(action):
                behind.append(grading.shown.behind(action))
    return performance(regrets, len(kinds)), behind


def ranks(values):
    return [sum(other < one for other in values) + values.count(one) / 2 for one in values]


def main(games=30, preset="classic"):
    names = [*bots.characters(), *(name for name in bots.names() if name != "expert")]
    ratings, means, behind = [], [], []
    for name in names:
        found = [judged(name, number, Rules.preset(preset)) for number in range(int(games))]
        verdicts = [verdict for verdict, _ in found if verdict]
        behind += [each for _, moves in found for each in moves]
        ratings.append(rating_of(name))
        means.append(mean(verdicts))
        top = sum(verdict > TOP_TWO_FROM for verdict in verdicts)
        print(
            f"{name:9} rated {ratings[-1]:4.0f}, verdict {means[-1]:4.0f}, top two {top}",
            flush=True,
        )
    print(f"Spearman {correlation(ranks(ratings), ranks(means)):.2f}")
    far = sum(each > 2 * UNSURE for each in behind)
    print(f"Good moves over twice the margin behind: {far} of {len(behind):,}")


if __name__ == "__main__":
    main(*sys.argv[1:])
