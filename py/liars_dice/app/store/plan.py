"""The table that Play will set up."""

import random
import re
from typing import NamedTuple

from liars_dice import bots
from liars_dice.analysis.rating import NEWCOMER
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.engine.dealing import normal_seed
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase, cause_of
from liars_dice.engine.rules import PRESETS, Rules, read_rules, spell_rules
from liars_dice.engine.setup import PERSON, Occupant

MYSTERY = "mystery"
# Shared links rely on this list and its order, so a new bot never joins it.
MYSTERY_BOTS = ("bluffer", "bold", "caller", "easy", "expert", "honest", "reader", "steady")
MATCHED = "matched"
"""A character near the player's level, drawn when the game is dealt."""
YOU, DEFAULT_BOT = Occupant("", PERSON), Occupant("", "steady")


def kinds() -> tuple[str, ...]:
    return (PERSON, *bots.names(), MYSTERY, *bots.characters(), MATCHED)


class Plan(NamedTuple):
    """Kept as the player spelled it, so that a mix which cannot work can be shown and mended."""

    preset: str = "classic"
    house: tuple[tuple[str, str], ...] = ()
    seats: tuple[Occupant, ...] = (YOU, DEFAULT_BOT, DEFAULT_BOT, DEFAULT_BOT)
    seed: str = ""

    @property
    def mixed(self) -> bool:
        return any(seat.kind == MYSTERY for seat in self.seats)

    @property
    def matched(self) -> bool:
        return any(seat.kind == MATCHED for seat in self.seats)

    def spelled(self) -> dict[str, str]:
        return spell_rules(Rules.preset(self.preset)) | dict(self.house)

    def with_rule(self, field: str, word: str) -> "Plan":
        usual = spell_rules(Rules.preset(self.preset))
        wanted = self.spelled() | {field: word}
        return self._replace(house=tuple((f, w) for f, w in wanted.items() if w != usual[f]))

    def with_players(self, players: int, newcomer: Occupant = DEFAULT_BOT) -> "Plan":
        return self._replace(seats=(*self.seats, *[newcomer] * players)[:players])

    def with_seat(self, number: int, seat: Occupant) -> "Plan":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_bots(self, kind: str) -> "Plan":
        seats = (seat if seat.kind == PERSON else seat._replace(kind=kind) for seat in self.seats)
        return self._replace(seats=tuple(seats))

    def start(self, fresh_seed: str, level: float = NEWCOMER) -> Game:
        """ValueError says what is wrong with the plan."""
        game = Game.start(
            read_rules(self.spelled()), seed=self.seed.strip() or fresh_seed, seats=self.seats
        )
        if self.matched:
            # A chosen seed seats the same characters for everyone.
            game = _matched(game, NEWCOMER if self.seed.strip() else level)
        if not self.mixed:
            return game
        # Drawn from the seed, so that a link to a mixed table seats the same opponents.
        styles = random.Random(game.seed).sample(MYSTERY_BOTS, len(MYSTERY_BOTS))
        seats = [
            (seat.name, styles[number % len(styles)] if seat.kind == MYSTERY else seat.kind)
            for number, seat in enumerate(game.seats)
        ]
        return Game.start(game.rules, seed=game.seed, seats=seats)

    def problem(self) -> Phrase | None:
        try:
            self.start("any")
        except ValueError as error:
            return cause_of(error)
        return None


_NEAR = Occupant("", MATCHED)
USUAL = Plan(seats=(YOU, _NEAR, _NEAR, _NEAR))
"""What Play deals until a table is set up or linked to."""
DUEL = Plan(house=(("dice", "3"),), seats=(YOU, _NEAR))


def _matched(game: Game, level: float) -> Game:
    """Different characters, from the nearest in rating with two to spare for variety."""
    kinds = [seat.kind for seat in game.seats]
    free = [name for name in bots.characters() if name not in kinds]
    near = sorted(free, key=lambda name: abs(RATINGS[name] - level))[: kinds.count(MATCHED) + 2]
    near.sort(key=free.index)
    random.Random(f"{game.seed}|matched").shuffle(near)
    seats = [(name, near.pop() if kind == MATCHED else kind) for name, kind in game.seats]
    return Game.start(game.rules, seed=game.seed, seats=seats)


def plan_of(game: Game, preset: str = "") -> Plan:
    """The same table with fresh dice, as `preset` or else as the one with fewest house rules."""
    spelled = spell_rules(game.rules)

    def starting_from(name: str) -> Plan:
        usual = spell_rules(Rules.preset(name))
        return Plan(name, tuple((f, w) for f, w in spelled.items() if w != usual[f]), game.seats)

    return min(map(starting_from, [preset] if preset else PRESETS), key=lambda p: len(p.house))


def day_of(seed: str) -> str:
    """The date whose table has this seed, if any has."""
    found = seed.startswith("day-") and re.fullmatch(r"day-([0-9]{4}-[0-9]{2}-[0-9]{2})", seed)
    return found[1] if found else ""


def daily_day(plan: Plan) -> str:
    """The date whose table this is, if it is one."""
    day = day_of(normal_seed(plan.seed))
    return (
        day
        if day and plan.spelled() == daily(day).spelled() and plan.seats == daily(day).seats
        else ""
    )


def daily(today: str) -> Plan:
    """Everyone's table for one date. Shared results rely on this staying as it is."""
    opponents = (Occupant("", kind) for kind in ("steady", "bold", "expert"))
    return Plan(seats=(YOU, *opponents), seed=f"day-{today}")
