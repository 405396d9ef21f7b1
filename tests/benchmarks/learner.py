"""How hard a bot is to learn: python tests/benchmarks/learner.py [BOT] [--study N] [--games N]

The learner studies two-seat `classic` games in three spells, the later two playing its own best
reply with some stray moves, so that it sees the lines that it means to use. It fits the bot's
moves from the reveals, with a small neural network under a table of counts. Then it plays fresh
games, reading the bot's hand by Bayes' rule and searching two of its own turns ahead.
"""

import argparse
from functools import cache
from itertools import pairwise

import numpy as np

from liars_dice import Bid, Call, Rules, bots
from liars_dice.analysis.arena import interval, play_game
from liars_dice.bots.expert.ladder import hands_of, ladder_of
from liars_dice.engine.odds import ways

RULES = Rules()
BIDS = [Bid(quantity, face) for quantity in range(1, 11) for face in range(1, 7)]
CALL = OPENING = len(BIDS)
"""The last action, and the last standing bid."""
HIDDEN = 192
PRIOR = 4
"""The network's guess counts for this many moves seen."""


def number(bid):
    return 6 * (bid.quantity - 1) + bid.face - 1


@cache
def legal(held, other):
    """[standing, action]"""
    ladder, mask = ladder_of(RULES, held + other, False), np.zeros((CALL + 1, CALL + 1), bool)
    numbers = [number(bid) for bid in ladder.bids]
    mask[np.ix_([*numbers, OPENING], numbers)] = ladder.raises(held, slice(None), slice(None))
    mask[:OPENING, CALL] = True
    return mask


@cache
def hand_features(held, other):
    """[hand, feature]: the plain chance of each bid, then the count of each face."""
    hands = hands_of(held, True)
    odds = [[ways(hand, other, bid, True) / 6**other for bid in BIDS] for hand in hands.row]
    return np.hstack([odds, hands.counts / 2]).astype(np.float32)


def features(rows):
    """Rows are (held, other, bids made, standing, hand). Gives the inputs and the legal actions."""
    held, other, bids, standing, _ = rows.T
    own = np.array([hand_features(a, b)[hand] for a, b, _, _, hand in rows.tolist()])
    mask = np.array([legal(a, b)[s] for a, b, _, s, _ in rows.tolist()])
    index, opening = np.arange(len(rows)), standing == OPENING
    facing = np.where(opening, 1, own[index, standing]), own[index, CALL + standing % 6] * ~opening
    raising = own[:, :CALL] * mask[:, :CALL]
    hot = [(held, 6), (other, 6), (bids, 5), (standing // 6, 11), (standing % 6, 6)]
    columns = [own[:, CALL:], raising, *facing, raising.max(axis=1)]
    columns += [np.eye(size)[values] for values, size in hot]
    return np.column_stack(columns).astype(np.float32), mask


class Network:
    """Two hidden layers, trained by Adam until moves that were held back stop gaining."""

    def __init__(self, inputs, mask, actions, rng):
        sizes = [inputs.shape[1], HIDDEN, HIDDEN, CALL + 1]
        self.weights = [
            (rng.normal(size=(a + 1, b)) * (2 / a) ** 0.5).astype(np.float32)
            for a, b in pairwise(sizes)
        ]
        held_back, train = np.split(rng.permutation(len(inputs)), [len(inputs) // 20])
        moments = [[np.zeros_like(w), np.zeros_like(w)] for w in self.weights]
        best, kept, rate = np.inf, None, 0.003
        for _ in range(40):
            for batch in np.array_split(rng.permutation(train), len(train) // 256):
                slopes = self.slopes(inputs[batch], mask[batch], actions[batch])
                for w, slope, (mean, square) in zip(self.weights, slopes, moments, strict=True):
                    mean += 0.1 * (slope - mean)
                    square += 0.01 * (slope**2 - square)
                    w -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.05 * w)
            chances = self.layers(inputs[held_back], mask[held_back])[-1]
            loss = -np.log(chances[np.arange(len(held_back)), actions[held_back]] + 1e-9).mean()
            if loss < best:
                best, kept = loss, [w.copy() for w in self.weights]
            elif (rate := rate / 3) < 0.0001:
                break
        self.weights, self.loss = kept, best

    def layers(self, inputs, mask):
        out = [inputs]
        for w in self.weights[:-1]:
            out.append(np.maximum(out[-1] @ w[:-1] + w[-1], 0))
        scores = np.where(mask, out[-1] @ self.weights[-1][:-1] + self.weights[-1][-1], -np.inf)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        return [*out, chances / chances.sum(axis=1, keepdims=True)]

    def slopes(self, inputs, mask, actions):
        *out, error = self.layers(inputs, mask)
        error[np.arange(len(actions)), actions] -= 1
        slopes = []
        for w, layer in zip(self.weights[::-1], out[::-1], strict=True):
            slopes.append(np.vstack([layer.T @ error, error.sum(axis=0)]) / len(actions))
            error = (error @ w[:-1].T) * (layer > 0)
        return slopes[::-1]


def moves_seen(game, seat):
    """(held, other, bids made, standing, hand, action) for each move of `seat`."""
    for reveal in game.reveals:
        hand, other = reveal.hands[seat], len(reveal.hands[1 - seat])
        row, standing = hands_of(len(hand), True).row[tuple(sorted(hand))], OPENING
        moves = [(mover, number(bid)) for mover, bid in reveal.bids] + [(reveal.caller, CALL)]
        for made, (mover, action) in enumerate(moves):
            if mover == seat:
                yield len(hand), other, shortened(made), standing, row, action
            standing = action


def shortened(made):
    """Past four bids, only whose round it is counts."""
    return made if made < 5 else 4 - made % 2


class Learner:
    def __init__(self, seen):
        self.seen = np.array(seen)
        rng = np.random.default_rng(0)
        self.network = Network(*features(self.seen[:, :5]), self.seen[:, 5], rng)
        self.fits = {}

    def fit(self, held, other, made):
        """[standing, action, hand]: what the bot is expected to do."""
        key = held, other, shortened(made)
        if key not in self.fits:
            hands = len(hands_of(held, True).row)
            standings = range(6 * (held + other)) if made else [OPENING]
            rows = np.array([(*key, s, hand) for s in standings for hand in range(hands)])
            weights = np.zeros((CALL + 1, CALL + 1, hands), np.float32)
            weights[rows[:, 3], :, rows[:, 4]] = PRIOR * self.network.layers(*features(rows))[-1]
            _, _, _, standing, hand, action = self.seen[(self.seen[:, :3] == key).all(axis=1)].T
            np.add.at(weights, (standing, action, hand), 1)
            self.fits[key] = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
        return self.fits[key]

    def choose(self, view, rng):
        mine, theirs, made = len(view.hand), view.dice[1 - view.seat], len(view.bids)
        hands, standing = hands_of(theirs, True), OPENING
        belief = hands.chance.astype(np.float32)
        for turn, (seat, bid) in enumerate(view.bids):
            if seat != view.seat:
                belief = belief * (self.fit(theirs, mine, turn)[standing, number(bid)] + 1e-9)
                belief /= belief.sum()
            standing = number(bid)

        top, allowed = 6 * (mine + theirs), legal(mine, theirs)
        own = hands_of(mine, True)
        counts = (hands.counts + own.counts[own.row[tuple(sorted(view.hand))]]).T
        true = np.array([counts[face - 1] >= quantity for quantity, face in BIDS[:top]], np.float32)

        # [bid, hand]: the chance of the round after my next bid but one, if I call any answer.
        last = self.fit(theirs, mine, made + 3)[:top]
        then = last[:, CALL] * true + np.einsum("bah,ah->bh", last[:, :top], 1 - true)
        options = np.flatnonzero(allowed[standing, :top])
        answers = self.fit(theirs, mine, made + 1)[options]
        values = (answers[:, CALL] * true[options]) @ belief
        option, answer = np.nonzero(answers[:, :top] @ belief > 1e-4)
        reach = answers[option, answer] * belief
        raising = (reach @ then.T * allowed[answer, :top]).max(axis=1, initial=0)
        np.add.at(values, option, np.maximum(raising, (reach * (1 - true[answer])).sum(axis=1)))
        if made and (1 - true[standing]) @ belief >= values.max(initial=0):
            return Call.LIAR
        return BIDS[options[values.argmax()]]


class Straying:
    def __init__(self, bot, rate):
        self.bot, self.rate = bot, rate

    def choose(self, view, rng):
        if rng.random() < self.rate:
            return rng.choice(view.legal_actions()[: 10 if view.bids else 2 * sum(view.dice) + 2])
        return self.bot.choose(view, rng)


def games(player, bot, label, count):
    """Each deal twice, with the seats swapped. Gives each game and the bot's seat."""
    for n in range(count):
        table = [bot, player] if n % 2 == 0 else [player, bot]
        yield play_game(RULES, table, f"{label}/{n // 2}"), n % 2


def measure(bot, study, count, seed):
    seen, player = [], Straying(bots.named("reader"), 0.3)
    for spell in range(3):
        for game, seat in games(player, bot, f"{seed}/study/{spell}", study // 3):
            seen += moves_seen(game, seat)
        learner = Learner(seen)
        player = Straying(learner, 0.1)
    wins = sum(game.winner != seat for game, seat in games(learner, bot, f"{seed}/test", count))
    low, high = interval(wins, count)
    print(
        f"Fitted {len(seen):,} moves from {study:,} games (log loss {learner.network.loss:.2f}). "
        f"The learner won {wins / count:.1%} of {count:,} ({low:.1%} to {high:.1%})."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="expert", choices=bots.names())
    parser.add_argument("--study", type=int, default=6000)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()
    measure(bots.named(args.bot), args.study, args.games, args.seed)
