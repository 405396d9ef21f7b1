"""What is said of a puzzle and of a day's run."""

from liars_dice.app.learn.puzzles.answers import RUN
from liars_dice.app.learn.puzzles.state import Sitting
from liars_dice.app.locales import _
from liars_dice.app.store import game_links
from liars_dice.engine.phrase import phrase

WHATEVER_THE_DICE = phrase("These were the dice. Your move was right, whichever way they fell.")


def packed(sitting: Sitting) -> str:
    """The puzzle as its link has it, once it is known."""
    return sitting.order.packed or (game_links.pack(sitting.game) if sitting.game else "")


def heading(sitting: Sitting) -> str:
    number = sitting.number + 1
    if sitting.mode == "daily":
        return _("Today’s five: {number} of {total}", number=number, total=RUN)
    return _("One that you missed") if sitting.order.missed else _("Find the best move")


def outcome(sitting: Sitting) -> str:
    if sitting.solved:
        return _("Right.")
    if sitting.puzzle and sitting.puzzle["trap"]["clear"]:
        return _("Not this time. It will come back tomorrow.")
    return _("Not this time.")


def signed(change: int) -> str:
    return f"{change:+d}".replace("-", "−")


def ticks(marks: list[bool]) -> str:
    return " ".join("✓" if mark else "✗" for mark in marks)


def day_result(day: str, marks: list[bool]) -> str:
    said = _(
        "Liar’s Dice puzzles, {day}: {solved} of {total}.", day=day, solved=sum(marks), total=RUN
    )
    return f"🎲 {said} {ticks(marks)}"
