"""Simulated players for the rating: some to fit it to, and others to check it on."""

import random

from follower import Follower
from strangers import Dreamer, Sleuth, Squeezer, Surveyor, Trickster, Turncoat

from liars_dice import bots
from liars_dice.bots.cast import CAST, Character, Style


def _drawn(seed):
    rng = random.Random(seed)
    return Character(
        Style(
            rng.choice([each.style.tell for each in CAST.values()]),
            hope=rng.uniform(0.7, 1.4),
            trigger=rng.uniform(-0.2, 0.15),
            listens=rng.uniform(0, 1.4),
            foresight=rng.choice([0, 0.5, 1]),
            bids_aces=rng.random() < 0.7,
        )
    )


FITTED = {
    **{name: bots.named(name) for name in ("easy", "bluffer", "bold", "steady")},
    "counts-bidders": Follower(trusts="all"),
    "forgets-aces": Follower(thirds=False, compares=False),
    **{f"fitted-{number}": _drawn(f"fitted/{number}") for number in range(8)},
    **{name: bots.named(name) for name in ("caller", "honest", "reader")},
    "sleuth": Sleuth(),
    "squeezer": Squeezer(),
    "trickster": Trickster(),
    "odds-line": Follower(),
    "hears-opener": Follower(trusts="opener", compares=False),
    **{f"unseen-{number}": _drawn(f"unseen/{number}") for number in range(6)},
}
UNSEEN = {
    "surveyor": Surveyor(),
    "turncoat": Turncoat(),
    "dreamer": Dreamer(),
    "hears-all-forgets-aces": Follower(trusts="all", thirds=False),
    "hears-opener-compares": Follower(trusts="opener"),
    **{f"fresh-{number}": _drawn(f"fresh/{number}") for number in range(11)},
}
