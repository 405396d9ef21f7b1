"""Why an action or a record is refused."""

from enum import Enum

from liars_dice.engine.phrase import Phrase, phrase, verbatim


class Reason(Enum):
    """Why an action is illegal. The value is the sentence that a traceback shows."""

    GAME_OVER = phrase("The game is over.").message
    NOT_YOUR_TURN = phrase("It is another player's turn.").message
    NOT_AN_ACTION = phrase("A move is a bid of a whole quantity and a face, or a call.").message
    NO_SUCH_FACE = phrase("A die has faces 1 to 6.").message
    TOO_FEW = phrase("A bid claims at least one die.").message
    TOO_MANY = phrase("A bid cannot claim more dice than are on the table.").message
    NO_OPENING_ACES = phrase("A round cannot open on aces.").message
    ACES_NEED_ONE_DIE = phrase("Only a player with one die left may open on aces.").message
    NOT_HIGHER = phrase("A bid must be higher than the one before it.").message
    LOWER_FACE = phrase("Under these rules the face cannot go down.").message
    ONE_CHANGE = phrase("Under these rules you raise the quantity or the face, never both.").message
    ACES_NEED_HALF = phrase("Going to aces takes at least half the quantity, rounded up.").message
    ACES_NEED_OVER_HALF = phrase("Going to aces takes more than half the quantity.").message
    LEAVING_NEEDS_DOUBLE = phrase("Leaving aces takes at least double the quantity.").message
    LEAVING_NEEDS_OVER_DOUBLE = phrase(
        "Leaving aces takes at least double the quantity, plus one."
    ).message
    FACE_LOCKED = phrase("In a palifico round you may raise only the quantity.").message
    MUST_OPEN = phrase("There is no bid to call yet: the opener must bid.").message
    NO_CALZA = phrase("These rules have no calza.").message
    CALZA_TOO_LATE = phrase(
        "Calza can be called only while more than half of the dice are in play."
    ).message
    CALZA_IN_PALIFICO = phrase("There is no calza during a palifico round.").message

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.value, "", {})

    def __str__(self) -> str:
        return str(self.value)


class IllegalAction(ValueError):
    """An action that the rules forbid. The game is unchanged."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason, self.cause = reason, reason.phrase


class RecordError(ValueError):
    """A record that cannot be read. `line` counts from 1, and is None for the whole text."""

    def __init__(self, cause: str | Phrase, line: int | None = None) -> None:
        said = cause if isinstance(cause, Phrase) else verbatim(cause)
        if line is not None:
            said = phrase("Line {line}: {cause}", line=line, cause=said)
        super().__init__(str(said))
        self.cause, self.line = said, line
