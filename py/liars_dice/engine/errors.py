"""Why an action or a record is refused."""

from enum import Enum

from liars_dice.engine.phrase import Phrase, phrase, verbatim


class Reason(Enum):
    """Why an action is illegal. The value is the sentence that a traceback shows."""

    GAME_OVER = phrase("The game is over.").message
    CALL_STANDS = phrase("A call has been made, so the cups must be lifted first.").message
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
    LIAR_OUT_OF_TURN = phrase("Under these rules only calza can be called out of turn.").message
    OWN_BID = phrase("You cannot call your own bid.").message
    INTERRUPTS_A_PASS = phrase("Only the next player may answer a pass.").message
    CALZA_BELOW_HALF = phrase(
        "Calza can be called only while half or more of the dice are in play."
    ).message
    CALZA_ON_A_PASS = phrase("After a pass you raise the bid, or call Liar on the pass.").message
    OPENING_TOO_LOW = phrase(
        "Open with at least as many aces as there are players, or one more of another face."
    ).message
    NO_PLAIN_BIDS = phrase("A bid cannot be marked plain in this round.").message
    WILD_NEEDS_DOUBLE = phrase(
        "Going from a plain bid to a wild one takes at least double the quantity."
    ).message
    NO_PASSING = phrase("These rules have no passing.").message
    NOTHING_TO_PASS = phrase("There is no bid to pass on yet: the opener must bid.").message
    ONE_PASS = phrase("There is only one pass a round.").message
    PASS_IN_PALIFICO = phrase("There is no passing during a palifico round.").message
    PASS_HEAD_TO_HEAD = phrase("There is no passing with two players left.").message
    PASS_NEEDS_FIVE = phrase("Only a player with five dice may pass.").message
    NO_REVERSING = phrase("Under these rules play always goes clockwise.").message
    REVERSE_TOO_LATE = phrase("The opener may reverse once, before the opening bid.").message
    MUST_OBLIGE = phrase("The opener must first choose an open round or a closed one.").message
    NO_OBLIGING = phrase("There is no choice of an open or a closed round to make now.").message
    NO_REROLLS = phrase("These rules have no re-rolls.").message
    SHOWS_UNHELD = phrase("You can show only dice that you still hold hidden.").message
    SHOW_AND_THROW = phrase(
        "A re-roll shows at least one hidden die, and throws at least one."
    ).message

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
