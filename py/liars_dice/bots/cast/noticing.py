"""What a character makes of a player, from this game's reveals and the habits of earlier ones."""

from functools import lru_cache

from liars_dice.bots import Habits
from liars_dice.engine.bids import ACE, FACES, Bid
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.view import View

LONGEST, SHORTEST, SIGHTINGS = 0.65, 0.12, 8
"""How often a stranger's bid is taken to name their longest face and their shortest, and how many
sightings that guess is worth."""
CALL_BANDS = {
    "calls_under_22": 0.22,
    "calls_under_33": 0.11,
    "calls_under_45": 0.12,
    "calls_under_60": 0.15,
    "calls_under_80": 0.2,
    "calls_over_80": 0.2,
}
"""The width of each band of odds."""
USUAL_CALLS = (0.95, 0.7, 0.45, 0.2, 0.05, 0.0)
ROUNDS = 60
DECOY = 2.5
"""A habit of naming the shortest face, once it has lasted across games, says this much more."""


@lru_cache(maxsize=512)
def faces_named(reveal: Reveal) -> dict[int, tuple[int, int, int]]:
    """For each seat: its bids on its longest face, those on its shortest, and all of them."""
    current, found = reveal.this_round, dict[int, tuple[int, int, int]]()
    if current.sight != "own" or current.shown:
        return found
    for seat, bid in reveal.bids:
        lengths = [current.worth(reveal.hands[seat], Bid(1, face)) for face in FACES]
        named, fewest = lengths[bid.face - 1], min(lengths[ACE:] if current.wild else lengths)
        long, short, bids = found.get(seat, (0, 0, 0))
        longest = named == max(lengths)
        found[seat] = long + longest, short + (named <= fewest and not longest), bids + 1
    return found


def candour(view: View, seat: int, earlier: Habits) -> float:
    """1 for a stranger; 0 if their bids say nothing of their hand; below 0 if they mislead."""
    long, short, bids = LONGEST * SIGHTINGS, SHORTEST * SIGHTINGS, float(SIGHTINGS)
    for reveal in view.reveals[-ROUNDS:]:
        seen = faces_named(reveal).get(seat, (0, 0, 0))
        long, short, bids = long + seen[0], short + seen[1], bids + seen[2]
    # Many who lay a decoy do it only when they open.
    move = "opens" if view.bids[0][0] == seat else "bids"
    did, could = earlier.get(f"{move}_longest", (0, 0))
    long, short = long + did, short + earlier.get(f"{move}_shortest", (0, 0))[0]
    found = (long - short) / (bids + could) / (LONGEST - SHORTEST)
    return max(DECOY * found, -DECOY) if found < 0 and could else found


def lays_decoys(earlier: Habits) -> bool:
    short, long = (earlier.get(habit, (0, 0))[0] for habit in ("opens_shortest", "opens_longest"))
    return short > long + SIGHTINGS / 2


def patience(earlier: Habits) -> float:
    """The plain chance of a bid below which a player tends to call it."""
    found = 0.0
    for (habit, width), usual in zip(CALL_BANDS.items(), USUAL_CALLS, strict=True):
        did, could = earlier.get(habit, (0, 0))
        found += width * (did + 3 * usual) / (could + 3)
    return found
