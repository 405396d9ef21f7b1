"""What a hint and a review give, as JSON carries it. docs/review.md explains each field.

The page reads these before numpy has loaded, so nothing here imports it.
"""

from typing import Literal, NotRequired, TypedDict

from liars_dice.engine.view import ActionData

Grade = Literal["forced", "best", "fine", "inaccuracy", "mistake"]


class Odds(TypedDict):
    """For the bid made and the bid that stood: its chance, plain and with the bids read."""

    plain: float | None
    read: float | None
    standing_plain: float | None
    standing_read: float | None


class Hint(Odds):
    action: ActionData
    win: float
    exact_read: float | None


class Option(TypedDict):
    action: ActionData
    win: float


class Judgement(Odds):
    played: ActionData
    win: float
    best: list[Option]
    cost: float
    noise: float
    grade: Grade


class Decision(Judgement):
    move: int
    round: int


class Chances(TypedDict):
    move: int
    seats: list[float]


class Summary(TypedDict):
    decisions: int
    cost: float
    luck: float
    start: float
    result: float


class ReviewItem(TypedDict):
    """Has one of the last three fields."""

    progress: float
    decision: NotRequired[Decision]
    chances: NotRequired[Chances]
    summary: NotRequired[Summary]
