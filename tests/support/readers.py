"""A player of rules of thumb, and what it does differently once it knows a character's tell.

It shares no code with the characters. It plays `classic` duels.
"""

from functools import cache
from math import comb
from statistics import fmean, stdev

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.arena.games import next_move, play_game


@cache
def at_least(needed, dice, p):
    return sum(
        comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(max(needed, 0), dice + 1)
    )


def holds(hand, face):
    return sum(die in (1, face) for die in hand)


class Unaware:
    """Takes the rival to lean toward a face that it bid, and makes the likeliest move."""

    def match(self, view, face):
        """The chance that each of the rival's dice counts for a face."""
        named = any(seat != view.seat and bid.face == face for seat, bid in view.bids)
        return (0.42 if named else 1 / 3) / (2 if face == 1 else 1)

    def true(self, view, bid):
        needed = bid.quantity - holds(view.hand, bid.face)
        return at_least(needed, view.unseen, self.match(view, bid.face))

    def trick(self, view, bids):
        return None

    def choose(self, view, rng):
        bids = [action for action in view.legal_actions() if isinstance(action, Bid)]
        if trick := self.trick(view, bids):
            return trick
        bids = [bid for bid in bids if view.bids or bid.quantity >= sum(view.dice) // 3 - 1][:18]
        best = max(bids, key=lambda bid: self.true(view, bid), default=None)
        if view.bids and (not best or 1 - self.true(view, view.standing) > self.true(view, best)):
            return Call.LIAR
        return best


def opening(view):
    """The rival's, if it opened."""
    return view.bids[0][1] if view.bids and view.bids[0][0] != view.seat else None


def their_bids(view):
    return [bid for seat, bid in view.bids if seat != view.seat]


class TrustsEveryBid(Unaware):
    def match(self, view, face):
        named = {bid.face for bid in their_bids(view)}
        if face == 1 or not named:
            return super().match(view, face)
        return 0.58 if face in named else 0.27


class BaitsTheCall(Unaware):
    def trick(self, view, bids):
        over = [bid for bid in bids if bid.face > 1 and bid.quantity == sum(view.dice) // 3 + 1]
        best = max(over, key=lambda bid: self.true(view, bid), default=None)
        return best if best and self.true(view, best) > 0.8 else None


class LeadsAstray(Unaware):
    def match(self, view, face):
        led = view.bids and not opening(view)
        return (1 / 3) / (2 if face == 1 else 1) if led else super().match(view, face)

    def trick(self, view, bids):
        if view.bids:
            return None
        short = min(range(2, 7), key=lambda face: holds(view.hand, face))
        return Bid(max(sum(view.dice) // 3 - 1, 1), short)


class DoubtsSixes(Unaware):
    def match(self, view, face):
        if face != 6 or not (first := opening(view)):
            return super().match(view, face)
        return 0.15 if first.face == 6 else 0.5


class NeverDoubts(Unaware):
    """It counts on the face that the rival bid, and builds on it rather than call."""

    def match(self, view, face):
        named = face > 1 and face in {bid.face for bid in their_bids(view)}
        return 0.58 if named else super().match(view, face)


class DoubtsBluster(Unaware):
    def true(self, view, bid):
        if (first := opening(view)) is None or bid.face == 1:
            return super().true(view, bid)
        needed, dice = bid.quantity - holds(view.hand, bid.face), view.unseen
        if 3 * first.quantity <= sum(view.dice):
            return at_least(needed, dice, 0.6 if bid.face == first.face else 0.35)
        return at_least(needed, dice // 2, 0.7 if bid.face == first.face else 0.5)


class RaisesTheirFace(Unaware):
    def trick(self, view, bids):
        first = opening(view) if len(view.bids) == 1 else None
        jump = first and Bid(max(sum(view.dice) // 3, first.quantity) + 2, first.face)
        return jump if jump in bids and first.face > 1 else None


class Subtracts(Unaware):
    def true(self, view, bid):
        if (first := opening(view)) and first.face > 1 and bid.face > 1:
            theirs, mine = first.quantity - len(view.hand) // 3, holds(view.hand, bid.face)
            if bid.face == first.face or mine + theirs < bid.quantity:
                return float(mine + theirs >= bid.quantity)
        return super().true(view, bid)


class DoubtsTheOpening(Unaware):
    def match(self, view, face):
        if (first := opening(view)) and face == first.face:
            return 0.17
        return super().match(view, face)


class BluffsHigh(Unaware):
    """It bids to the edge of what the rival lets by, and calls the raise that follows."""

    def trick(self, view, bids):
        edge = sum(view.dice) // 3 + 1
        if view.bids and view.standing.quantity >= edge:
            return None
        high = (bid for bid in bids if bid.face == 6 and bid.quantity == edge)
        return next(high, None) if holds(view.hand, 6) else None


class OpensHigh(Unaware):
    def trick(self, view, bids):
        return None if view.bids else Bid(min(sum(view.dice) // 3 + 2, sum(view.dice)), 6)


class TrustsTheOpening(Unaware):
    """It takes the opener to hold at least a third of its dice in that face."""

    def true(self, view, bid):
        if (first := opening(view)) is None or not bid.face == first.face > 1:
            return super().true(view, bid)
        least, needed = -(-view.unseen // 3), bid.quantity - holds(view.hand, bid.face)
        return at_least(max(needed, least), view.unseen, 0.4) / at_least(least, view.unseen, 0.4)


AWARE = {
    "tuppence": TrustsEveryBid(),
    "dabble": BaitsTheCall(),
    "barnaby": LeadsAstray(),
    "truffle": DoubtsSixes(),
    "bramble": NeverDoubts(),
    "morwen": DoubtsBluster(),
    "rusty": Subtracts(),
    "rascal": DoubtsTheOpening(),
    "mochi": BluffsHigh(),
    "greta": TrustsTheOpening(),
    "saffron": OpensHigh(),
    "corvina": RaisesTheirFace(),
}
# Who opens the rounds in which a tell can be used: the player at seat 0, the character, or each.
OPENERS = {
    **dict.fromkeys(("tuppence", "bramble"), (0, 1)),
    **dict.fromkeys(("dabble", "barnaby", "mochi", "saffron"), (0,)),
    **dict.fromkeys(("truffle", "morwen", "rusty", "rascal", "greta", "corvina"), (1,)),
}


def keeps_its_dice(table, seed, opener, rules):
    """Whether seat 0 comes through the first round."""
    game = Game.start(rules, players=len(table), seed=seed, opener=opener)
    while not game.reveals:
        seat, action = next_move(game, table)
        game = game.play(action, seat)
    return game.reveals[0].changes[0] == 0


def gain(name, rounds, seed, openers):
    """The share of first rounds that knowing the tell adds on the same deals, and its margin."""
    rival = bots.named(name)

    def won(player, number):
        opener = openers[number % len(openers)]
        return keeps_its_dice((player, rival), f"{seed}/{number}", opener, Rules())

    aware, unaware = ([won(p, n) for n in range(rounds)] for p in (AWARE[name], Unaware()))
    return paired(aware, unaware)


def paired(these, those):
    """The mean gain over the same deals, and its 95% margin."""
    gains = [one - other for one, other in zip(these, those, strict=True)]
    return fmean(gains), 1.96 * stdev(gains) / len(gains) ** 0.5


class Creature(Unaware):
    """Of habit: its first bid of each round is on its shortest face, while that sounds likely."""

    def true(self, view, bid):
        backers = {seat for seat, made in view.bids if made.face == bid.face} - {view.seat}
        needed = bid.quantity - holds(view.hand, bid.face) - len(backers) // 2
        return at_least(needed, view.unseen, self.match(view, bid.face))

    def trick(self, view, bids):
        first = all(seat != view.seat for seat, _ in view.bids)
        third = max(sum(view.dice) // 3, 1)
        sounds = [bid for bid in bids if first and bid.face > 1 and bid.quantity == third]
        return min(sounds, key=lambda bid: holds(view.hand, bid.face), default=None)


def remembered(name, games, seed, *, whole=True):
    """Whether the creature won each game against two of a character, with three dice each: when
    they have no memory of it, and when they remember ten earlier games. Unless `whole`, it
    need only come through a first round that it opens."""
    habits, rules = {}, Rules(dice=3)
    for number in range(10):
        table = [Creature(), *map(bots.named, ("rusty", "morwen"))]
        earlier = play_game(Rules(), table, f"{seed}/earlier/{number}")
        habits = bots.habits(earlier.view(0), 0, habits)

    def won(rival, number):
        table, deal = [Creature(), rival, rival], f"{seed}/{number}"
        return (
            play_game(rules, table, deal).winner == 0
            if whole
            else keeps_its_dice(table, deal, 0, rules)
        )

    rivals = bots.named(name), bots.named(name, habits={0: habits})
    return [[won(rival, number) for number in range(games)] for rival in rivals]
