"""A hand and the counters of a game with real dice, and how they are remembered."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from liars_dice.app.store import links
from liars_dice.app.store.plan import Plan
from liars_dice.engine.bids import FACES, FULL_HAND, Bid, Hand, count_in, count_with_bonus
from liars_dice.engine.odds import hand_chance, ways_with_bonuses
from liars_dice.engine.phrase import phrase, plural
from liars_dice.engine.rules import Rules, read_rules

MOST_DICE = 60
MOST_SEATS = 12
MOST_HELD = 6
USUAL = 5
FIRST_KEY = "real"
"""Where the odds page and the cup once kept one table between them. It is only ever read."""

Control = Literal["fewer", "more", "seats", "show", "take-back", "exactly", "wild"]


class RealTable(NamedTuple):
    """The player is the first seat."""

    hand: Hand = ()
    dice: tuple[int, ...] = (USUAL,) * 4
    exactly: bool = False
    wild: bool = True
    """Off for a plain bid, or in palifico."""
    plan: Plan = Plan()
    """For its rules alone."""
    shown: Hand = ()
    """The other seats' dice that are in sight."""
    said: str = ""
    """This round's moves, as `position.spell_moves` writes them."""
    lives: str = ""
    """A digit for each seat."""
    who: str = ""
    """Each seat's kind of player, with hyphens between."""

    @property
    def rules(self) -> Rules:
        return read_rules(self.plan.spelled())

    def new_round(self) -> "RealTable":
        return self._replace(hand=(), shown=(), said="", wild=self.rules.wild(palifico=False))

    def new_game(self) -> "RealTable":
        seats = min(len(self.dice), MOST_DICE // self.rules.dice)
        return self.new_round()._replace(dice=(self.rules.dice,) * seats, lives="")

    def adjusted(self, control: Control, number: int, on: bool) -> "RealTable":
        """`number` is the control's seat, face or place, and `on` is for a switch."""
        dice, shown = list(self.dice), list(self.shown)
        match control:
            case "exactly":
                return self._replace(exactly=on)
            case "wild":
                return self._replace(wild=on)
            case "show":
                shown.append(number)
            case "take-back":
                del shown[number : number + 1]
            case "fewer":
                dice[number] = max(dice[number] - 1, 0)
            case "more":
                dice[number] += 1
                if number == 0 and dice[0] > MOST_HELD:
                    raise ValueError(phrase("A hand has at most {most} dice.", most=MOST_HELD))
            case "seats":
                if not 2 <= number <= MOST_SEATS:
                    raise ValueError(phrase("A table has 2 to {most} seats.", most=MOST_SEATS))
                dice = [*dice, self.rules.dice][:number]
        return self._replace(dice=tuple(dice), shown=tuple(shown))

    def check(self) -> None:
        """Raises the cause, if no table can be so."""
        if len(self.hand) > self.dice[0]:
            raise ValueError(
                plural(
                    "Your counter says {count} die. Take one out, or raise the counter first.",
                    "Your counter says {count} dice. Take one out, or raise the counter first.",
                    self.dice[0],
                )
            )
        check_table(self.hand, sum(self.dice))
        check_shown(self.shown, sum(self.dice[1:]))

    def under(self, plan: Plan) -> "RealTable":
        """With other rules. The counters stand, unless those start with other dice."""
        table = self._replace(plan=Plan(plan.preset, plan.house), shown=())
        table = table._replace(wild=table.rules.wild(palifico=False))
        return table if table.rules.dice == self.rules.dice else table.new_game()

    def as_words(self, key: str) -> dict[str, str]:
        """By the key that each is remembered under."""
        return {
            key: " ".join(["".join(map(str, self.hand)), *map(str, self.dice)]),
            f"{key}-exactly": "on" if self.exactly else "off",
            f"{key}-wild": "on" if self.wild else "off",
            f"{key}-rules": spell_plan(self.plan),
            f"{key}-shown": "".join(map(str, self.shown)),
            f"{key}-said": self.said,
            f"{key}-lives": self.lives,
            f"{key}-who": self.who,
        }


def spell_plan(plan: Plan) -> str:
    """The ruleset's key, and any house rules as a link has them."""
    return "&".join([plan.preset, *map("=".join, plan.house)])


def read_plan(text: str) -> Plan:
    plan = links.read(f"rules={text}").plan or Plan()
    return Plan(plan.preset, plan.house)


def read_hand(text: str) -> Hand:
    """Faces with commas, spaces or nothing between them, as any keyboard writes those."""
    faces = re.sub(r"[\s,、;]", "", unicodedata.normalize("NFKC", text))
    if stray := re.search(r"[^1-6]", faces):
        cause = phrase("A die has faces 1 to 6, so a hand cannot hold {stray!r}.", stray=stray[0])
        raise ValueError(cause)
    return tuple(map(int, faces))


def check_table(hand: Hand, dice: int) -> None:
    if not 1 <= dice <= MOST_DICE:
        raise ValueError(
            phrase("A table has 1 to {most} dice, not {dice}.", most=MOST_DICE, dice=dice)
        )
    if len(hand) > dice:
        cause = phrase(
            "The hand has {held} dice, but the whole table only {dice}.", held=len(hand), dice=dice
        )
        raise ValueError(cause)


def shows_dice(rules: Rules) -> bool:
    """Whether another player's dice can ever be in sight."""
    return rules.reroll or rules.palifico_sight == "chosen"


def check_shown(shown: Hand, others: int) -> None:
    if len(shown) > others:
        raise ValueError(
            plural(
                "The others hold {count} die, so no more can be on show.",
                "The others hold {count} dice, so no more can be on show.",
                others,
            )
        )


def chances(table: RealTable, *, bonuses: bool) -> dict[Bid, Fraction]:
    """Of every bid. Any dice that the hand is short of its counter are unknown."""
    total, seen = sum(table.dice), table.hand + table.shown
    bids = [Bid(quantity, face) for quantity in range(1, total + 1) for face in FACES]
    unseen, wild, exactly = total - len(seen), table.wild, table.exactly
    if not bonuses:
        return {bid: hand_chance(seen, unseen, bid, wild, exactly=exactly) for bid in bids}
    # A bonus depends on the whole hand, so one that is partly entered is filled in every way.
    partly = bool(table.hand) and table.dice[0] == FULL_HAND
    missing = FULL_HAND - len(table.hand) if partly else 0
    hands = [table.hand + more for more in product(FACES, repeat=missing)]
    # What is unknown of any other size of hand is so many single dice, which earn no bonus.
    rest = table.dice[0] - len(table.hand) - missing
    hidden = (*table.dice[1:], *((1,) * rest if table.hand else (rest,)))
    worth_of = count_with_bonus if partly else count_in
    worths = {face: Counter(worth_of(hand, face, wild) for hand in hands) for face in FACES}

    def ways(quantity: int, face: int) -> int:
        return sum(
            times
            * ways_with_bonuses((), hidden, Bid(quantity - worth, face), wild, exactly=exactly)
            for worth, times in worths[face].items()
        )

    return {bid: Fraction(ways(*bid), 6**unseen) for bid in bids}


def recalled(remembered: Mapping[str, str], key: str) -> RealTable:
    """As it was left, since a phone may drop the tab mid-game."""
    fresh = RealTable(
        exactly=remembered.get(f"{key}-exactly") == "on",
        wild=remembered.get(f"{key}-wild") != "off",
        plan=read_plan(remembered.get(f"{key}-rules", "")),
        said=remembered.get(f"{key}-said", ""),
        lives=remembered.get(f"{key}-lives", ""),
        who=remembered.get(f"{key}-who", ""),
    )
    faces, *counters = remembered.get(key, "").split(" ")
    try:
        hand, (yours, *others) = read_hand(faces), map(int, counters)
        shown = read_hand(remembered.get(f"{key}-shown", "")) if shows_dice(fresh.rules) else ()
        # Version 1 let a hand outgrow its counter.
        dice = (max(yours, len(hand)), *others)
        check_table(hand, sum(dice))
        check_shown(shown, sum(others))
    except ValueError:
        return fresh
    sound = 2 <= len(dice) <= MOST_SEATS and min(dice) >= 0
    return fresh._replace(hand=hand, dice=dice, shown=shown) if sound else fresh
