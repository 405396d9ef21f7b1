"""What a hint, a review and a puzzle give, as JSON carries it. docs/review.md explains each field.

The page reads these before numpy has loaded, so nothing here imports it.
"""

from typing import Literal, NotRequired, TypedDict

from liars_dice.engine.view import ActionData

Grade = Literal["forced", "best", "fine", "inaccuracy", "mistake"]
ERRORS: tuple[Grade, ...] = ("inaccuracy", "mistake")

# Players store these names.
Cause = Literal[
    "called-backed",
    "called-early",
    "believed-bluffer",
    "missed-call",
    "ignored-bids",
    "overbid",
    "opened-low",
    "gave-away",
    "easy-answer",
    "rash-calza",
    "out-of-turn",
    "house-move",
]


class Odds(TypedDict):
    """For the bid made and the bid that stood: its chance, plain and with the bids read."""

    plain: float | None
    read: float | None
    standing_plain: float | None
    standing_read: float | None


class Claim(TypedDict):
    """A move, and the bid that it makes or calls. For a calza the chances are of an exact count."""

    action: ActionData
    plain: float | None
    read: float | None
    swayed_by: list[int]
    """The seats whose bids most moved `read` from `plain`."""
    doubt: NotRequired[float]
    """For a raise: the chance that the bid which stood is false, where that could be called."""
    share: NotRequired[float]
    """For a move that is advised: how often the expert makes it."""


class Hint(Odds):
    action: ActionData
    win: float
    exact_read: float | None
    claim: Claim


class Option(TypedDict):
    action: ActionData
    win: float


class GoodMove(Option):
    share: float
    """How often the expert makes it."""


class Grounds(TypedDict):
    """The figures behind an error."""

    played: Claim
    better: Claim | None
    """None where it was better to let the bid go by."""
    bluffs: list[int]
    """The last bidder's earlier bids on a face that they did not hold, and all their bids."""
    sound: NotRequired[bool]
    """Whether the move would have been no error against perfect players."""
    tell: NotRequired[str]
    """The character whose known tell bore on the turn."""


class Holding(TypedDict):
    """The chance that a seat's hidden dice are worth 0, 1, ... before its bids, and after."""

    seat: int
    before: list[float]
    after: list[float]


class Holdings(TypedDict):
    bid: ActionData
    seats: list[Holding]


class Judgement(Odds):
    played: ActionData
    win: float
    best: list[Option]
    good: list[GoodMove]
    cost: float
    noise: float
    merit: NotRequired[float]
    """For a good move that was far better than what the basic odds suggest: by how much."""
    grade: Grade
    cause: Cause | None
    grounds: Grounds | None
    reading: Holdings | None
    clear: bool
    """Whether one kind of move is so much the best that the position makes a puzzle."""


class Decision(Judgement):
    move: int
    round: int


class Chances(TypedDict):
    move: int
    seats: list[float]


class Habit(TypedDict):
    cause: Cause
    errors: int
    cost: float


class Summary(TypedDict):
    decisions: int
    errors: int
    cost: float
    luck: float
    start: float
    result: float
    habit: Habit | None
    """The cause that cost most."""
    performance: int | None
    """How well the moves were chosen, on the rating's scale. None if there were none."""


class ReviewItem(TypedDict):
    """Has one of the last three fields."""

    progress: float
    decision: NotRequired[Decision]
    chances: NotRequired[Chances]
    summary: NotRequired[Summary]


class Puzzle(TypedDict):
    record: str
    seat: int
    answers: list[ActionData]
    theme: Cause
    rating: int
    trap: Judgement
    """Of the wrong move that is most tempting."""


class Advice(TypedDict):
    """For a position with seat 0 on turn."""

    good: list[GoodMove]
    best: list[Option]
    claim: Claim
    """Of the expert's first choice."""
    standing_plain: float | None
    standing_read: float | None
    reading: Holdings | None


Reply = Literal["call", "same-face", "other-face", "aces", "other"]
"""In an opening, the same face is the best one in the hand."""


class KindOfHand(TypedDict):
    """What the expert does with the hands that hold so many of a face."""

    holding: int
    dealt: float
    """How often such a hand is dealt."""
    replies: dict[Reply, float]
    quantity: int
    """Of its commonest bid, or 0."""
