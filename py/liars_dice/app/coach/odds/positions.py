"""The board's table as a position to judge, and as a link."""

from collections.abc import Sequence
from dataclasses import replace

from liars_dice import bots
from liars_dice.analysis.position import Position, read_moves, spell_moves
from liars_dice.app.coach.odds import real_table
from liars_dice.app.coach.odds.real_table import RealTable, read_hand, spell_plan
from liars_dice.app.store import links
from liars_dice.app.store.plan import Plan, plan_of
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import MAX_PLAYERS
from liars_dice.engine.view import View

STRANGER = "stranger"


def kinds_at(table: RealTable) -> list[str]:
    """Seat 0's is never used."""
    given = [*table.who.split("-"), *[""] * len(table.dice)][: len(table.dice)]
    return [kind if kind in (*bots.STYLES, *bots.characters()) else STRANGER for kind in given]


def lives_at(table: RealTable) -> tuple[int, ...]:
    most = table.rules.lives
    given = [int(n) if n in "123456789" else most for n in table.lives.ljust(len(table.dice), "?")]
    return (
        tuple(min(n, most) if held else 0 for n, held in zip(given, table.dice, strict=False))
        if most
        else ()
    )


def position_of(table: RealTable) -> Position:
    """ValueError says why the coach cannot be asked about it."""
    if len(table.dice) > MAX_PLAYERS:
        raise ValueError(phrase("The coach knows tables of up to {most} seats.", most=MAX_PLAYERS))
    rules = table.rules
    # Where only palifico turns the aces off, that is what the switch means.
    palifico = not table.wild and rules.plain_ones == "never" and rules.aces != "plain"
    if palifico and not rules.palifico:
        rules, palifico = replace(rules, aces="plain"), False
    return Position(
        rules,
        table.dice,
        table.hand,
        read_moves(table.said),
        palifico,
        lives_at(table),
        table.shown,
    )


def table_of(view: View, kinds: Sequence[str] = ()) -> RealTable:
    position, plan = Position.of(view), plan_of(Game.start(view.rules, seed="any"))
    rerolled = (view.shown[seat] for seat in range(len(view.dice)))
    turned = [*kinds[view.seat :], *kinds[: view.seat]]
    return RealTable(
        position.hand,
        position.dice,
        wild=view.rules.wild(view.palifico),
        plan=Plan(plan.preset, plan.house),
        shown=position.others or sum(rerolled, ()),
        said=spell_moves(position.moves),
        lives="".join(map(str, position.lives)),
        who="-".join(kind or STRANGER for kind in turned),
    )


def to_link(table: RealTable) -> str:
    fields = (
        "".join(map(str, table.hand)),
        "-".join(map(str, table.dice)),
        table.said,
        "wild" if table.wild else "plain",
        "".join(map(str, table.shown)),
        table.lives,
        "-".join(kinds_at(table)) if {*kinds_at(table)[1:]} != {STRANGER} else "",
    )
    # A 0 stands for nothing, because a chat app would make an ellipsis of three dots.
    return f"board={'.'.join(field or '0' for field in fields)}&rules={spell_plan(table.plan)}"


def from_link(fragment: str) -> RealTable | None:
    """None if it has no position. ValueError says what is wrong with one."""
    link = links.read(fragment)
    if not (text := link.doors.get("board", "")):
        return None
    fields = ["" if field == "0" else field for field in text.lower().split(".")]
    if len(fields) != 7 or not all(n.isdecimal() for n in fields[1].split("-")):
        raise ValueError(
            phrase("The position in it is cut off or damaged. Ask for the whole link.")
        )
    hand, dice, said, wild, shown, lives, who = fields
    plan = link.plan or Plan()
    table = RealTable(
        read_hand(hand),
        tuple(map(int, dice.split("-"))),
        wild=wild == "wild",
        plan=Plan(plan.preset, plan.house),
        shown=read_hand(shown),
        said=spell_moves(read_moves(said)),
        lives=lives,
        who=who,
    )
    if not 2 <= len(table.dice) <= real_table.MOST_SEATS:
        raise ValueError(phrase("A table has 2 to {most} seats.", most=real_table.MOST_SEATS))
    table.check()
    return table
