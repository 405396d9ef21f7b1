"""Each tip and lesson, measured by a bot that follows it and the same bot that does not.

python tests/benchmarks/advice.py [--games N]
"""

import argparse
from dataclasses import dataclass, replace
from functools import cache
from math import comb

from intervals import margin

from liars_dice import Call, Rules, bots
from liars_dice.arena.games import play_game
from liars_dice.bots.pricing import raises_by_face

SEED = "advice-report"


@cache
def at_least(needed, hidden, p):
    return sum(
        comb(hidden, k) * p**k * (1 - p) ** (hidden - k) for k in range(max(needed, 0), hidden + 1)
    )


@dataclass(frozen=True)
class Follower:
    """It makes the likeliest raise, or calls if that is likelier to be right."""

    thirds: bool = True
    own_hand: bool = True
    counts_dice: bool = True
    compares: bool = True
    """If not, it calls only a bid that is true less than one time in five."""
    bids_aces: bool = True
    loves_aces: bool = False
    trusts: str = ""
    """Whose bids add a die: "opener", or "all"."""
    opens_short: bool = False

    def odds(self, view, bid):
        hidden = view.unseen if self.counts_dice else 15
        known = view.this_round.worth(view.hand, bid)
        if not self.own_hand:
            hidden, known = hidden + len(view.hand), 0
        heard = {"": (), "opener": view.bids[:1], "all": view.bids}[self.trusts]
        backers = len({seat for seat, made in heard if made.face == bid.face} - {view.seat})
        p = 1 / 3 if self.thirds and bid.face != 1 else 1 / 6
        return at_least(bid.quantity - known - backers, hidden - backers, p)

    def choose(self, view, rng):
        raises = [bids[0] for bids in raises_by_face(view) if self.bids_aces or bids[0].face != 1]
        if self.opens_short and not view.bids:
            bid = min(raises, key=lambda b: (view.this_round.worth(view.hand, b), rng.random()))
            return bid._replace(quantity=max(1, sum(view.dice) // 5))
        if not raises:
            return Call.LIAR
        best = max(
            raises,
            key=lambda b: (
                self.odds(view, b) + 0.15 * (self.loves_aces and b.face == 1),
                rng.random(),
            ),
        )
        if view.standing is None:
            return best
        bar = self.odds(view, best) if self.compares else 0.8
        return Call.LIAR if 1 - self.odds(view, view.standing) > bar else best


PLAIN, READS = Follower(), Follower(trusts="all")
# The advice, who follows it, who does not, the rivals, and the dice that each starts with.
TRIALS = [
    ("Trust the odds line", PLAIN, bots.named("easy"), ["steady"] * 3, 5),
    ("Think in thirds", PLAIN, replace(PLAIN, thirds=False), ["steady"] * 3, 5),
    ("Lean on your hand", PLAIN, replace(PLAIN, own_hand=False), ["steady"] * 3, 5),
    ("Count what is left", PLAIN, replace(PLAIN, counts_dice=False), ["steady"] * 3, 5),
    ("Compare the call with the raise", READS, replace(READS, compares=False), ["bold"] * 3, 5),
    ("Duck into aces", READS, replace(READS, bids_aces=False), ["steady"] * 3, 5),
    (
        "Prefer aces, as they are hard to leave",
        replace(READS, loves_aces=True),
        READS,
        ["steady"] * 3,
        5,
    ),
    ("Listen to the opener", replace(PLAIN, trusts="opener"), PLAIN, ["steady"] * 3, 5),
    ("Add a die for each rival on the face", READS, PLAIN, ["steady"] * 3, 5),
    ("Open on a short face", replace(READS, opens_short=True), READS, ["reader"], 5),
    ("Believe the bid, with the last dice", READS, PLAIN, ["steady"], 2),
]


def wins(bot, rivals, dice, games):
    table = [bot, *map(bots.named, rivals)]
    return [play_game(Rules(dice=dice), table, f"{SEED}/{n}").winner == 0 for n in range(games)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games, played = parser.parse_args().games, cache(wins)
    print("| Advice | Against | Wins with it | Without | Gain, in points |")
    for advice, follows, ignores, rivals, dice in TRIALS:
        heeding, heedless = (played(bot, tuple(rivals), dice, games) for bot in (follows, ignores))
        gains = [one - other for one, other in zip(heeding, heedless, strict=True)]
        gain = sum(gains) / games
        error = margin(gains)
        print(
            f"| {advice} | {len(rivals)} `{rivals[0]}` | {sum(heeding) / games:.0%} "
            f"| {sum(heedless) / games:.0%} | {100 * gain:+.0f} ± {100 * error:.0f} |",
            flush=True,
        )
