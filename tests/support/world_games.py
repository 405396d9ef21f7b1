"""Games in which the people make every move that their rules add, and how to play them again."""

import functools
import itertools
import random

from liars_dice import Bid, Call, Reroll, bots
from liars_dice.app.store import links
from liars_dice.app.store.saves import people
from liars_dice.arena.games import next_move
from liars_dice.engine.game import interrupters, positions

# Each table, and what its people must do there.
TABLES = {
    "bar": ("rules=bar&players=3", {"plain", "fly"}),
    "cacho": (
        "rules=cacho&players=3&seat0=person:Ann&seat1=person:Bo",
        {"pass", "reverse", "open", "closed", "doubt", "calza"},
    ),
    "track": ("rules=track&players=2", {"re-roll", "second re-roll"}),
    "interrupts": (
        "rules=ld3&dice=2&interrupts=any&bots=bold",
        {"liar out of turn", "calza out of turn"},
    ),
}


def novelty(game, seat, action):
    """What is new about a move, if anything is."""
    current = game.this_round
    if isinstance(action, Bid):
        was_plain = current.standing and not current.wild_for(current.standing)
        return (
            "plain" if action.plain else "fly" if was_plain and current.wild_for(action) else None
        )
    if isinstance(action, Reroll):
        return "second re-roll" if current.shown_by(seat) else "re-roll"
    if seat != game.turn:
        return f"{action.value} out of turn"
    if action is Call.LIAR:
        return None if current.passer is None else "doubt"
    return action.value


def _next(game, wanted, rng):
    """People try what is still wanted, and otherwise end the round when they can."""
    persons = people(game)
    for seat in [seat for seat in interrupters(game) if seat in persons][:1]:
        for call in game.view(seat).legal_actions():
            if novelty(game, seat, call) in wanted and len(game.bids) > 1:
                return seat, call
    players = [
        _Person(game, wanted, rng) if s.kind == "person" else bots.named(s.kind) for s in game.seats
    ]
    return next_move(game, players)


class _Person:
    def __init__(self, game, wanted, rng):
        self.game, self.wanted, self.rng = game, wanted, rng

    def choose(self, view, _rng):
        actions = view.legal_actions()
        new = [a for a in actions if novelty(self.game, view.seat, a) in self.wanted]
        if new:
            return self.rng.choice(new[:3])
        if Call.LIAR in actions and self.rng.random() < 0.7:
            return Call.LIAR
        return bots.named("steady").choose(view, self.rng)


@functools.cache
def rehearsed(name):
    """(link, game), for the first seed at which the people make all the table's new moves."""
    table, moves = TABLES[name]
    for seed in range(500):
        link = f"seed={seed}&pace=instant&{table}"
        game, wanted, rng = links.read(link).plan.start(""), set(moves), random.Random(seed)
        while game.turn is not None:
            seat, action = _next(game, wanted, rng)
            if seat in people(game):
                wanted.discard(novelty(game, seat, action))
            game = game.play(action, seat)
        if not wanted:
            return link, game
    raise AssertionError("no such game")


def follow(driver, game, reload):
    """Make the people's moves, and reload straight after the first of each new kind. The page's
    bots must make the rest. Gives the driver that it ends with, and the kinds that were made."""
    persons, made = people(game), set()
    steps = zip(itertools.pairwise(positions(game)), game.moves, strict=True)
    for (before, after), (seat, action) in steps:
        interrupts = seat != before.turn and seat in persons
        if not interrupts and any(other in persons for other in interrupters(before)):
            driver.press("Let it go")
        if seat in persons:
            driver.wait("turn")
            driver.move(action)
            if (kind := novelty(before, seat, action)) and kind not in made:
                made.add(kind)
                if reload(kind):
                    driver = driver.reload_with(after)
        if isinstance(action, Call) and after.turn is not None:
            driver.wait("reveal")
            if not any(after.dice[person] for person in persons):
                driver.press("Skip to the end")
                break
            driver.press("Next round")
    driver.wait("over")
    return driver, made
