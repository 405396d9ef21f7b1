"""The table that Play will set up."""

import random
from typing import NamedTuple

from liars_dice import bots
from liars_dice.engine.game import Game
from liars_dice.engine.rules import Rules, read_rules, spell_rules
from liars_dice.engine.setup import PERSON, Seat

MYSTERY = "mystery"
# Shared links rely on this list and its order, so a new bot never joins it.
MYSTERY_BOTS = ("bluffer", "bold", "caller", "easy", "expert", "honest", "reader", "steady")
# Each goes with the portrait at that seat.
NAMES = ("Sable", "Fennick", "Ottoline", "Bruno", "Pip", "Juniper")
YOU, DEFAULT_BOT = Seat("", PERSON), Seat("", "steady")


def kinds() -> tuple[str, ...]:
    return (PERSON, *bots.names(), MYSTERY)


class Plan(NamedTuple):
    """Kept as the player spelled it, so that a mix which cannot work can be shown and mended."""

    preset: str = "classic"
    house: tuple[tuple[str, str], ...] = ()
    seats: tuple[Seat, ...] = (YOU, DEFAULT_BOT, DEFAULT_BOT, DEFAULT_BOT)
    seed: str = ""

    def spelled(self) -> dict[str, str]:
        return spell_rules(Rules.preset(self.preset)) | dict(self.house)

    def with_rule(self, field: str, word: str) -> "Plan":
        usual = spell_rules(Rules.preset(self.preset))
        wanted = self.spelled() | {field: word}
        return self._replace(house=tuple((f, w) for f, w in wanted.items() if w != usual[f]))

    def with_players(self, players: int, newcomer: Seat = DEFAULT_BOT) -> "Plan":
        return self._replace(seats=(*self.seats, *[newcomer] * players)[:players])

    def with_seat(self, number: int, seat: Seat) -> "Plan":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_bots(self, kind: str) -> "Plan":
        seats = (seat if seat.kind == PERSON else seat._replace(kind=kind) for seat in self.seats)
        return self._replace(seats=tuple(seats))

    def start(self, fresh_seed: str) -> Game:
        """ValueError says what is wrong with the plan."""
        game = Game.start(
            read_rules(self.spelled()), seed=self.seed.strip() or fresh_seed, seats=self.seats
        )
        # Drawn from the seed, so that a link to a mixed table seats the same opponents.
        styles = random.Random(game.seed).sample(MYSTERY_BOTS, len(MYSTERY_BOTS))
        seats = [
            (seat.name, styles[number % len(styles)] if seat.kind == MYSTERY else seat.kind)
            for number, seat in enumerate(game.seats)
        ]
        return Game.start(game.rules, seed=game.seed, seats=seats)


def daily(today: str) -> Plan:
    """Everyone's table for one date. Shared results rely on this staying as it is."""
    opponents = (Seat("", kind) for kind in ("steady", "bold", "expert"))
    return Plan(seats=(YOU, *opponents), seed=f"day-{today}")
