"""Opponents for `classic` that the expert never trained on. They share no code with the bots or the
league. Keep them out of all tuning."""

from collections import Counter
from functools import cache, reduce
from itertools import product
from math import comb, erf, sqrt

import numpy as np

from liars_dice import Bid, Call


@cache
def binomial(dice, face):
    p = 1 / 6 if face == 1 else 1 / 3
    return [comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(dice + 1)]


def count(hand, face):
    return sum(die in (1, face) for die in hand)


def cheapest(view):
    """The least raise on each face."""
    bids = [action for action in view.legal_actions() if isinstance(action, Bid)]
    return list({bid.face: bid for bid in reversed(bids)}.values())


def tail(dice, face, needed):
    return sum(binomial(dice, face)[max(needed, 0) :])


def plain(view, bid, extra=0):
    unseen = sum(view.dice) - len(view.hand)
    return tail(unseen, bid.face, bid.quantity - count(view.hand, bid.face) - extra)


def long_in(held, dice, face):
    return held > dice / (6 if face == 1 else 3)


class Sleuth:
    """Reads bids by Bayes' rule, trusting each player as far as the reveals have borne them out."""

    def _ratios(self, view, seat):
        """How much likelier than chance this seat is long, and short, in a face that it bids."""
        long, short, usual = 2.4, 1.6, 1.6
        for reveal in view.reveals:
            hand = reveal.hands[seat]
            for face in {bid.face for bidder, bid in reveal.bids if bidder == seat}:
                was_long = long_in(count(hand, face), len(hand), face)
                long, short = long + was_long, short + (not was_long)
                chances = enumerate(binomial(len(hand), face))
                usual += sum(p for held, p in chances if long_in(held, len(hand), face))
        return long / usual, short / (long + short - usual)

    def _counts(self, view, face):
        totals = [0] * count(view.hand, face) + [1]
        for seat, dice in enumerate(view.dice):
            if seat == view.seat or not dice:
                continue
            hand = binomial(dice, face)
            if any(bidder == seat and bid.face == face for bidder, bid in view.bids):
                long, short = self._ratios(view, seat)
                hand = [p * (long if long_in(n, dice, face) else short) for n, p in enumerate(hand)]
            summed = [0] * (len(totals) + dice)
            for so_far, p in enumerate(totals):
                for more, q in enumerate(hand):
                    summed[so_far + more] += p * q / sum(hand)
            totals = summed
        return totals

    def choose(self, view, rng):
        counts = {face: self._counts(view, face) for face in range(1, 7)}

        def true(bid):
            return sum(counts[bid.face][bid.quantity :])

        bids = cheapest(view)
        if not view.bids:
            bids = [Bid(max(sum(view.dice) // 3 - 1, 1), bid.face) for bid in bids if bid.face > 1]
        best = max(bids, key=lambda bid: true(bid) + 0.15 * rng.random(), default=None)
        # A false raise is called only about two times in three.
        if view.bids and (not best or true(view.bids[-1][1]) < 0.65 * (1 - true(best))):
            return Call.LIAR
        return best


class Trickster:
    """Lays a decoy with its first bid, doubts whoever builds on it, and then bids its real face."""

    def choose(self, view, rng):
        mine = [bid for seat, bid in view.bids if seat == view.seat]
        bids, standing = cheapest(view), view.bids[-1][1] if view.bids else None
        decoys = {
            bid.face
            for bid in mine
            if not long_in(count(view.hand, bid.face), len(view.hand), bid.face)
        }
        safest = max(bids, key=lambda bid: plain(view, bid), default=None)
        if standing:
            patience = 0.55 if standing.face in decoys else 0.3
            if not safest or plain(view, standing) < patience * (1.3 - plain(view, safest)):
                return Call.LIAR
        else:
            bids = [Bid(max(sum(view.dice) // 3 - 1, 1), bid.face) for bid in bids if bid.face > 1]
            safest = max(bids, key=lambda bid: plain(view, bid))
        credible = [bid for bid in bids if tail(sum(view.dice), bid.face, bid.quantity) > 0.55]
        if credible and not mine and rng.random() < 0.6:
            return min(credible, key=lambda bid: count(view.hand, bid.face) + rng.random())
        return safest


class Squeezer:
    """Jumps to leave the next player no good raise, and grows warier after each call it loses."""

    def choose(self, view, rng):
        calls = [r.changes[view.seat] == 0 for r in view.reveals if r.caller == view.seat]
        doubt = 0.2 + 0.25 * (sum(calls) + 1) / (len(calls) + 2)
        standing, every = view.bids[-1][1] if view.bids else None, sum(view.dice)

        def backed(bid):
            backers = {seat for seat, b in view.bids if b.face == bid.face and seat != view.seat}
            return (plain(view, bid) + plain(view, bid, len(backers))) / 2

        def worth(bid):
            height = bid.quantity * (2 if bid.face == 1 else 1) + (bid.face in (1, 6))
            trapped = 1 - tail(every, 2, height - 1)
            return backed(bid) * (1 + 0.6 * trapped) - (1 - backed(bid)) * trapped

        bids = [action for action in view.legal_actions() if isinstance(action, Bid)][:48]
        best = max(bids, key=lambda bid: worth(bid) + 0.08 * rng.random(), default=None)
        if standing and (not best or backed(standing) < doubt * (1.5 - backed(best))):
            return Call.LIAR
        return best


def usual(dice, face):
    return dice / (6 if face == 1 else 3)


def sensible(view):
    """The least raises, or openings a little under the table's usual count."""
    if view.bids:
        return cheapest(view)
    return [Bid(max(sum(view.dice) // 3 - 1, 1), b.face) for b in cheapest(view) if b.face > 1]


class Surveyor:
    """Reads bids by their height: what must a player hold, to have made that bid at even odds?"""

    def _surplus(self, view, face):
        every, found = sum(view.dice), {}
        for seat, bid in view.bids:
            if seat != view.seat and bid.face == face:
                dice = view.dice[seat]
                implied = bid.quantity - usual(every - dice, face) - sum(found.values())
                found[seat] = 0.6 * min(max(implied - usual(dice, face), 0.5), dice / 2)
        return sum(found.values())

    def choose(self, view, rng):
        def true(bid):
            whole, part = divmod(self._surplus(view, bid.face), 1)
            low, high = (plain(view, bid, int(whole) + more) for more in (0, 1))
            return low + part * (high - low)

        best = max(sensible(view), key=lambda bid: true(bid) + 0.05 * rng.random(), default=None)
        if view.bids and (not best or 1 - true(view.bids[-1][1]) > true(best) + 0.1):
            return Call.LIAR
        return best


class Turncoat:
    """Earns a name for honesty at the reveals, spends it on bluffs, and then earns it again."""

    def _trusted(self, view):
        shown = [
            long_in(count(reveal.hands[seat], bid.face), len(reveal.hands[seat]), bid.face)
            for reveal in view.reveals
            for seat, bid in reveal.bids
            if seat == view.seat
        ]
        return sum(shown[-4:]) >= 3

    def choose(self, view, rng):
        bids, standing = sensible(view), view.bids[-1][1] if view.bids else None
        safest = max(bids, key=lambda bid: plain(view, bid), default=None)
        if standing and (not safest or plain(view, standing) < 0.45 - 0.3 * plain(view, safest)):
            return Call.LIAR
        credible = [bid for bid in bids if plain(view, bid) > 0.45]
        if credible and self._trusted(view):
            return min(credible, key=lambda bid: count(view.hand, bid.face) + rng.random())
        return max(
            credible or [safest], key=lambda bid: count(view.hand, bid.face) + plain(view, bid)
        )


class Dreamer:
    """Imagines forty tables, and makes the move that loses at fewest if the next player is wary."""

    def choose(self, view, rng):
        seats = [seat for seat, dice in enumerate(view.dice) if dice and seat != view.seat]
        following = min(seats, key=lambda seat: (seat - view.seat) % len(view.dice))
        rest = sum(view.dice) - view.dice[following]
        bids = sensible(view)
        bids += [Bid(b.quantity + 1, b.face) for b in bids if b.quantity < sum(view.dice)]
        losses = dict.fromkeys([*bids, *[Call.LIAR] * bool(view.bids)], 0.0)
        for _ in range(40):
            hands = {seat: rng.choices(range(1, 7), k=view.dice[seat]) for seat in seats}
            for seat, bid in view.bids:
                if seat in hands and rng.random() < 0.4:
                    hands[seat][0] = bid.face
            table = [*view.hand, *(die for hand in hands.values() for die in hand)]
            counts = {face: count(table, face) for face in range(1, 7)}
            for bid in bids:
                needed = bid.quantity - count(hands[following], bid.face)
                called = tail(rest, bid.face, needed) < 0.35
                losses[bid] += counts[bid.face] < bid.quantity if called else 0.5 / len(seats)
            if view.bids:
                losses[Call.LIAR] += counts[view.bids[-1][1].face] >= view.bids[-1][1].quantity
        return min(losses, key=lambda move: losses[move] + rng.random())


class Clerk:
    """Reads bids by a regression, fitted to this game's reveals: what does each sign add to the
    count in the other cups?"""

    PRIOR = (0.45, 0.2, -0.2)

    def _signs(self, bids, seat, face):
        """How many rivals turned to the face, stayed on it, and left it."""
        turned, stayed, left = set(), set(), set()
        for before, (bidder, bid) in zip((None, *(b.face for _, b in bids)), bids, strict=False):
            if bidder != seat and bid.face == face:
                (stayed if before == face else turned).add(bidder)
            elif bidder != seat and before == face:
                left.add(bidder)
        return len(turned), len(stayed - turned), len(left - turned - stayed)

    def _weights(self, view):
        weights = list(self.PRIOR)
        for reveal in view.reveals:
            dice = [die for s, hand in enumerate(reveal.hands) if s != view.seat for die in hand]
            for face in {bid.face for _, bid in reveal.bids}:
                signs = self._signs(reveal.bids, view.seat, face)
                said = sum(w * n for w, n in zip(weights, signs, strict=True))
                error = count(dice, face) - usual(len(dice), face) - said
                weights = [w + 0.04 * error * n for w, n in zip(weights, signs, strict=True)]
        return weights

    def choose(self, view, rng):
        weights, unseen = self._weights(view), sum(view.dice) - len(view.hand)

        def true(bid):
            needed = bid.quantity - count(view.hand, bid.face)
            if not 0 < needed <= unseen:
                return float(needed <= 0)
            signs, mean = self._signs(view.bids, view.seat, bid.face), usual(unseen, bid.face)
            spread = sqrt(2 * mean * (1 - mean / unseen))
            mean += sum(w * n for w, n in zip(weights, signs, strict=True))
            return (1 + erf((mean - needed + 0.5) / spread)) / 2

        best = max(sensible(view), key=lambda bid: true(bid) + 0.05 * rng.random(), default=None)
        if view.bids and (not best or true(view.bids[-1][1]) < 0.8 * (1 - true(best))):
            return Call.LIAR
        return best


class Masquer:
    """Swaps two faces of its hand for a whole round, and bids as that hand would while it can
    afford to. It calls by its true dice, and knows that its story has misled the table."""

    def choose(self, view, rng):
        ranked = sorted(range(2, 7), key=lambda face: (view.hand.count(face), face))
        short, long = ranked[len(view.reveals) % 2], ranked[-1]
        mask = [{long: short, short: long}.get(die, die) for die in view.hand]
        told = any(seat == view.seat and bid.face == short for seat, bid in view.bids)

        def masked(bid):
            return plain(view, bid, count(mask, bid.face) - count(view.hand, bid.face))

        bids, standing = sensible(view), view.bids[-1][1] if view.bids else None
        safest = max(bids, key=lambda bid: plain(view, bid), default=None)
        if standing:
            wary = 0.85 if told and standing.face == short else 0.6
            if not safest or plain(view, standing) < wary * (1 - plain(view, safest)):
                return Call.LIAR
        affordable = [bid for bid in bids if plain(view, bid) > 0.5]
        return max(affordable or [safest], key=lambda bid: masked(bid) + 0.05 * rng.random())


class Pilot:
    """Plans the rest of the round, backward from the top: each rival calls by how high a bid
    sounds, or else adds one. It steers for a round that ends before its turn comes again."""

    def choose(self, view, rng):
        every, rivals = sum(view.dice), sum(map(bool, view.dice)) - 1

        def called(bid):
            return min(max(1.25 - 2 * tail(every, bid.face, bid.quantity), 0.02), 1)

        def above(bid):
            return Bid(bid.quantity + 1, bid.face)

        @cache
        def risk(bid):
            """Of losing this round, once it has made this bid."""
            comes_back, later = 1 - called(bid), bid
            for _ in range(rivals - 1):
                later = above(later)
                comes_back *= 1 - called(later)
            later = above(later)
            then = min(plain(view, later), risk(above(later))) if comes_back else 0
            return called(bid) * (1 - plain(view, bid)) + comes_back * then

        bids = sensible(view)
        bids += [above(bid) for bid in bids if bid.quantity < every]
        risks = {bid: risk(bid) + 0.1 * (1 - plain(view, bid)) for bid in bids}
        if view.bids:
            risks[Call.LIAR] = plain(view, view.bids[-1][1]) + 0.1
        return min(risks, key=lambda move: risks[move] + 0.02 * rng.random())


@cache
def every_hand(dice):
    """Each hand's count of each face, with the aces added in; and the hand's chance."""
    hands = Counter(tuple(sorted(hand)) for hand in product(range(1, 7), repeat=dice))
    counts = [[count(hand, face) for face in range(1, 7)] for hand in hands]
    return np.array(counts), np.array([*hands.values()]) / 6**dice


@cache
def tails_by_holding(unseen, bid):
    return np.array([tail(unseen, bid.face, bid.quantity - held) for held in range(6)])


class Juror:
    """Reads bids by weighing every whole hand: how well would it explain choosing that face over
    the others, and raising rather than calling?"""

    def _weighed(self, view, seat):
        counts, chances = every_hand(view.dice[seat])
        unseen, before = sum(view.dice) - view.dice[seat], None

        def true(bid):
            return tails_by_holding(unseen, bid)[counts[:, bid.face - 1]]

        for bidder, bid in view.bids:
            if bidder == seat:
                height = bid.quantity * (2 if bid.face == 1 else 1)
                others = [Bid(height, face) for face in range(2, 7) if face != bid.face]
                liking = [np.exp(5 * true(each)) for each in (bid, *others)]
                chances = chances * (0.08 + 0.6 * liking[0] / sum(liking))
                if before:
                    chances = chances * np.minimum(0.4 + 2 * true(before), 1)
            before = bid
        return [np.bincount(column, chances / chances.sum()) for column in counts.T]

    def choose(self, view, rng):
        seats = [seat for seat, dice in enumerate(view.dice) if dice and seat != view.seat]
        hands = [self._weighed(view, seat) for seat in seats]
        totals = [reduce(np.convolve, each) for each in zip(*hands, strict=True)]

        def true(bid):
            return totals[bid.face - 1][max(bid.quantity - count(view.hand, bid.face), 0) :].sum()

        best = max(sensible(view), key=lambda bid: true(bid) + 0.05 * rng.random(), default=None)
        if view.bids and (not best or true(view.bids[-1][1]) < 0.8 * (1 - true(best))):
            return Call.LIAR
        return best


class Shill:
    """Cheers on a face that it lacks, as if it held some, and calls whoever believed it. With a
    good hand it keeps off its own face until the bidding is high."""

    def choose(self, view, rng):
        bids, standing = sensible(view), view.bids[-1][1] if view.bids else None
        safest = max(bids, key=lambda bid: plain(view, bid) + 0.03 * rng.random(), default=None)
        if standing:
            lacks = not long_in(count(view.hand, standing.face), len(view.hand), standing.face)
            cheered = any(s == view.seat and b.face == standing.face for s, b in view.bids)
            wary = 0.95 if lacks and cheered else 0.65
            if not safest or plain(view, standing) < wary * (1 - plain(view, safest)):
                return Call.LIAR
            cheer = Bid(standing.quantity + 1, standing.face)
            if lacks and not cheered and cheer in bids and plain(view, cheer, 1) > 0.65:
                return cheer
        quiet = [bid for bid in bids if bid.face != safest.face and plain(view, bid) > 0.7]
        return rng.choice(quiet) if quiet and rng.random() < 0.6 else safest


class Tailor:
    """Measures the next player. It recalls each bid that they answered, and expects a call where
    they called bids of like odds; so it cuts its own bid to be let by when false."""

    def _answers(self, view, seat):
        """The odds that the seat saw on each bid, and whether it called; after a few made up."""
        seen = [(0.05, 1), (0.2, 1), (0.33, 0.5), (0.5, 0), (0.7, 0), (0.95, 0)]
        for reveal in view.reveals:
            hand = reveal.hands[seat]
            unseen = sum(map(len, reveal.hands)) - len(hand)
            answerers = [*(bidder for bidder, _ in reveal.bids[1:]), reveal.caller]
            for number, (_, bid) in enumerate(reveal.bids, 1):
                if answerers[number - 1] == seat:
                    odds = tail(unseen, bid.face, bid.quantity - count(hand, bid.face))
                    seen.append((odds, number == len(reveal.bids)))
        return np.array(seen).T

    def choose(self, view, rng):
        seats = [seat for seat, dice in enumerate(view.dice) if dice and seat != view.seat]
        following = min(seats, key=lambda seat: (seat - view.seat) % len(view.dice))
        theirs, (odds, called) = view.dice[following], self._answers(view, following)
        rest = sum(view.dice) - theirs

        def risk(bid):
            found = 0
            for held, likely in enumerate(binomial(theirs, bid.face)):
                near = np.exp(-(((odds - tail(rest, bid.face, bid.quantity - held)) / 0.12) ** 2))
                calls = near @ called / near.sum()
                needed = bid.quantity - held - count(view.hand, bid.face)
                false = 1 - tail(rest - len(view.hand), bid.face, needed)
                found += likely * (calls * false + (1 - calls) * 0.5 / len(seats))
            return found + 0.1 * (1 - plain(view, bid))

        bids = sensible(view)
        bids += [Bid(b.quantity + 1, b.face) for b in bids if b.quantity < sum(view.dice)]
        risks = {bid: risk(bid) for bid in bids}
        if view.bids:
            risks[Call.LIAR] = plain(view, view.bids[-1][1]) + 0.1
        return min(risks, key=lambda move: risks[move] + 0.02 * rng.random())
