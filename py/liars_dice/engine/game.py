"""A game as an immutable value."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from liars_dice.engine import legality, records
from liars_dice.engine.bids import Action, Call, Hand, count_table
from liars_dice.engine.dealing import bot_key, deal_hand, first_opener
from liars_dice.engine.errors import IllegalAction, Reason, RecordError
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.round import UNSTATED, Bids, Moves, Round, agreeing, new_round
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import call_changes, next_opener, next_seat, palifico_seat
from liars_dice.engine.setup import Seat, Setup, check_seed, make_setup
from liars_dice.engine.view import Reveal, View


@dataclass(frozen=True, slots=True)
class Game:
    """The whole table, hidden dice included. Make one with `start` or `from_record`."""

    setup: Setup
    hands: tuple[Hand, ...]
    dice: tuple[int, ...]
    turn: int | None
    bids: Bids
    palifico: bool
    reveals: tuple[Reveal, ...] = field(repr=False)
    this_round: Round = field(default=UNSTATED, repr=False)

    def __post_init__(self) -> None:
        current = agreeing(self.this_round, self.setup.rules, self.palifico, self.bids)
        object.__setattr__(self, "this_round", current)

    @classmethod
    def start(
        cls,
        rules: Rules,
        *,
        players: int | None = None,
        seed: str | None = None,
        opener: int | None = None,
        hands: Sequence[Sequence[int]] | None = None,
        seats: Sequence[tuple[str, str]] | None = None,
    ) -> "Game":
        """Deal round 1. `hands` sets that round's dice; `seats` gives (name, kind) pairs."""
        return begin(make_setup(rules, players, seed, opener, hands, seats))

    @classmethod
    def from_record(cls, record: str | bytes) -> "Game":
        """Play a record's moves again. RecordError names the line that cannot be read."""
        return open_record(record)[0]

    def record(self) -> str:
        """The game as text, in the format of docs/format.md."""
        return records.write(self.setup, self.moves)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def seed(self) -> str:
        return self.setup.seed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def round(self) -> int:
        """Counts from 1, and stays at the last round once the game is over."""
        return len(self.reveals) + (self.turn is not None)

    @property
    def left(self) -> tuple[int, ...]:
        """Each seat's standing: what it has left to lose. A seat with nothing left is out."""
        return self.dice

    @property
    def winner(self) -> int | None:
        return self.left.index(max(self.left)) if self.turn is None else None

    @property
    def moves(self) -> Moves:
        """Every (seat, action) so far."""
        past: list[tuple[int, Action]] = []
        for reveal in self.reveals:
            past += [*reveal.this_round.moves, (reveal.caller, reveal.call)]
        return (*past, *self.this_round.moves)

    def view(self, seat: int) -> View:
        """All that `seat` may know."""
        self._check_seat(seat)
        return View(
            self.setup.rules,
            seat,
            self.hands[seat],
            self.dice,
            self.bids,
            self.palifico,
            self.turn,
            self.reveals,
            self.this_round,
        )

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.dice):
            last = len(self.dice) - 1
            raise ValueError(
                phrase("The seats are 0 to {last}, not {given}.", last=last, given=repr(seat))
            )

    def legal_actions(self) -> tuple[Action, ...]:
        """Bids, weakest first, then calls. Empty once the game is over."""
        return () if self.turn is None else self.view(self.turn).legal_actions()

    def play(self, action: Action, seat: int | None = None) -> "Game":
        """The game after `seat`, or else the player on turn, takes `action`.

        A call also deals the next round.
        """
        if self.turn is None:
            raise IllegalAction(Reason.GAME_OVER)
        if seat is None:
            seat = self.turn
        self._check_seat(seat)
        if seat != self.turn:
            raise IllegalAction(Reason.NOT_YOUR_TURN)
        if reason := legality.action_fault(self.this_round, self.dice, seat, action):
            raise IllegalAction(reason)
        if isinstance(action, Call):
            return self._settle(self._reveal(seat, action))
        current = self.this_round.after(seat, action)
        turn = next_seat(self.dice, seat, current.direction)
        return _table(self.setup, self.hands, turn, current, self.reveals)

    def _reveal(self, caller: int, call: Call) -> Reveal:
        current = self.this_round
        bidder, bid = current.bids[-1]
        count = count_table(self.hands, bid.face, current.wild)
        changes = call_changes(self.rules, self.left, bidder, caller, call, count - bid.quantity)
        return Reveal(self.bids, caller, call, self.hands, count, changes, self.palifico, current)

    def _settle(self, reveal: Reveal) -> "Game":
        rules, reveals = self.rules, (*self.reveals, reveal)
        left = tuple(had + change for had, change in zip(self.left, reveal.changes, strict=True))
        hands = _deal(self.seed, len(reveals) + 1, left)
        if left.count(0) == len(left) - 1:
            return _table(self.setup, hands, None, new_round(rules), reveals)
        fallen = palifico_seat(rules, left, reveals)
        opener = next_opener(rules, left, reveal) if fallen is None else fallen
        return _table(self.setup, hands, opener, new_round(rules, fallen is not None), reveals)


def _table(
    setup: Setup,
    hands: tuple[Hand, ...],
    turn: int | None,
    current: Round,
    reveals: tuple[Reveal, ...],
) -> Game:
    dice = tuple(map(len, hands))
    return Game(setup, hands, dice, turn, current.bids, current.palifico, reveals, current)


def _deal(seed: str, round_number: int, dice: Sequence[int]) -> tuple[Hand, ...]:
    return tuple(deal_hand(seed, round_number, seat, held) for seat, held in enumerate(dice))


def begin(setup: Setup) -> Game:
    """Round 1 of a setup that has been checked."""
    players = len(setup.seats)
    hands = setup.hands or _deal(setup.seed, 1, [setup.rules.dice] * players)
    opener = first_opener(setup.seed, players) if setup.opener is None else setup.opener
    return _table(setup, hands, opener, new_round(setup.rules), ())


def open_record(record: str | bytes) -> tuple[Game, Phrase | None]:
    """The game, and a warning where it may not be the one that was played.

    Only a record with no seed-check can leave a doubt. Its moves usually settle it, since they
    soon go out of turn with other dice.
    """
    written = records.read(record)
    if not written.other_seeds:
        return _replay(written.setup, written), None
    seed, games = written.setup.seed, []
    for reading in (seed, *written.other_seeds):
        with suppress(ValueError):
            games.append(_replay(replace(written.setup, seed=check_seed(reading)), written))
    if len(games) == 1:
        return games[0], None
    doubt = phrase(
        'The seed "{seed}" may have had its punctuation or spaces changed on the way here, '
        "which would deal other dice. Compare it with the original.",
        seed=seed,
    )
    # A seed may have been typed with a curly quote, and a save of that game must still open.
    if games and games[0].seed == seed and written.untouched:
        return games[0], doubt
    raise RecordError(doubt, written.seed_line)


def _replay(setup: Setup, written: records.Written) -> Game:
    game = begin(setup)
    for line, seat, action in written.moves:
        if game.turn is not None and seat != game.turn:
            cause = phrase(
                "It is seat {turn}'s turn, not seat {seat}'s.", turn=game.turn, seat=seat
            )
            raise RecordError(cause, line)
        try:
            game = game.play(action)
        except IllegalAction as error:
            raise RecordError(error.cause, line) from None
    return game


def positions(game: Game) -> Iterator[Game]:
    """The game before each of its moves, and then as it stands."""
    position = begin(game.setup)
    yield position
    for seat, action in game.moves:
        position = position.play(action, seat)
        yield position


def turn_key(game: Game) -> int:
    """The seed of the generator for the bot on turn: the same moves get the same answers."""
    assert game.turn is not None
    return bot_key(game.seed, game.round, game.turn, len(game.this_round.moves))
