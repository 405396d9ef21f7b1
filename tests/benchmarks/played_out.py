"""Checks the review with no network: each move's round is played out against the real rivals.

python tests/benchmarks/played_out.py [GAMES] [SEED] [told | untold]

Each rival's hand is drawn from those with which that character would have made the same bids.
"""

import random
import sys
from dataclasses import replace

from intervals import margin

from liars_dice import Game, Rules, bots
from liars_dice.analysis.grading import grade_moves
from liars_dice.analysis.playing_out import second_opinion
from liars_dice.analysis.styles import judge_knowing
from liars_dice.arena.games import next_move
from liars_dice.engine.bids import FACES
from liars_dice.engine.game import positions

DEALS, FITTING, MOST_TRIES = 160, 60, 1500
QUARTER, CLEARLY = 0.25, 2
"""A difference is clear when it is so many standard errors from nothing."""
RIVALS = bots.characters()[:9]


def decisions(games, seed):
    """The turns of `steady` and `honest` at tables of characters, each with its round so far."""
    for number in range(games):
        rng = random.Random(f"{seed}/{number}")
        kinds = [("steady", "honest")[number % 2], *rng.sample(RIVALS, 1 + number // 2 % 3)]
        game = Game.start(Rules(), seats=[("", kind) for kind in kinds], seed=f"{seed}/{number}")
        table = [*map(bots.named, kinds)]
        while game.turn is not None and game.dice[0]:
            game = game.play(*reversed(next_move(game, table)))
        turns = []
        for before, (seat, action) in zip(positions(game), game.moves, strict=False):
            turns = turns if before.this_round.moves else []
            if seat == 0:
                yield before, action, turns
            turns = [*turns, (before.view(seat), action)]


def fitting(game, seat, turns, rng):
    bot, found = bots.named(game.seats[seat].kind), []
    own = [(view, made) for view, made in turns if view.seat == seat]
    for _ in range(MOST_TRIES):
        hand = tuple(rng.choices(FACES, k=game.dice[seat]))
        if all(bot.choose(view.imagining(hand), rng) == made for view, made in own):
            found.append(hand)
        if len(found) == (FITTING if own else DEALS):
            break
    return found or [game.hands[seat]]


def deals(game, turns):
    rng, seats = random.Random(f"{game.seed}/{len(game.moves)}"), range(1, len(game.dice))
    hands = [fitting(game, seat, turns, rng) if game.dice[seat] else [()] for seat in seats]
    return [(game.hands[0], *map(rng.choice, hands)) for _ in range(DEALS)]


def losses(game, dealt, action):
    """For each deal, 1 if the first seat loses the round. Its later turns are the expert's."""
    table, later, lost = [bots.named(seat.kind) for seat in game.seats], {}, []
    for number, hands in enumerate(dealt):
        rng, now = random.Random(number), replace(game, hands=hands).play(action)
        while len(now.reveals) == len(game.reveals):
            view, moves = now.view(now.turn), now.this_round.moves
            if now.turn == 0 and moves not in later:
                later[moves] = bots.named("expert").choose(view, rng)
            now = now.play(later[moves] if now.turn == 0 else table[now.turn].choose(view, rng))
        lost.append(now.dice[0] < game.dice[0])
    return lost


def share(flags):
    flags = [100 * flag for flag in flags]
    return f"{sum(flags) / len(flags):.0f}% ± {margin(flags):.0f} of {len(flags):,}"


def main(games=80, seed="report", knowing="told"):
    told = knowing == "told"
    flagged, gains, seen = [], [], 0
    for game, played, turns in decisions(int(games), seed):
        styles = [seat.kind for seat in game.seats] * told
        judge = judge_knowing(styles, 0)
        grading = second_opinion(judge, grade_moves(judge, game.view(0), played), played, styles)
        seen += 1
        if (better := grading.better()) == played:
            continue
        dealt = deals(game, turns)
        pairs = zip(losses(game, dealt, played), losses(game, dealt, better), strict=True)
        saved = [one - other for one, other in pairs]
        gain = sum(saved) / DEALS
        if gain >= QUARTER:
            flagged.append(grading.loss(played) > 0)
        if grading.loss(played):
            gains.append((gain, CLEARLY * margin(saved) / 1.96))
    print(f"{seen:,} decisions in {games} games")
    print("Flagged, of the moves that lose a quarter of a round:", share(flagged))
    print("Errors whose advice is clearly better:", share(g > bar for g, bar in gains))
    print("Errors whose advice is clearly worse:", share(g < -bar for g, bar in gains))


if __name__ == "__main__":
    main(*sys.argv[1:])
