"""A game as an immutable value."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from liars_dice.engine import records
from liars_dice.engine.bids import Action, Hand, Reroll
from liars_dice.engine.dealing import bot_key, deal_hand, first_opener
from liars_dice.engine.errors import IllegalAction, Reason, RecordError
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.round import Moves
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import Occupant, Setup, check_seed, make_setup
from liars_dice.engine.table import AtTable, Table
from liars_dice.engine.view import View, fault


@dataclass(frozen=True, slots=True)
class Game(AtTable):
    """A table, its hidden dice, and the setup whose seed deals them.

    Make one with `start` or `from_record`.
    """

    setup: Setup
    table: Table
    hands: tuple[Hand, ...]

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
        reached = self.setup.later_hands[: self.round - 1]
        guessed = frozenset(each for each in self.setup.guessed if each[0] <= len(reached) + 1)
        return records.write(replace(self.setup, later_hands=reached, guessed=guessed), self.moves)

    @property
    def seed(self) -> str:
        return self.setup.seed

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.setup.seats

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def winner(self) -> int | None:
        return self.table.winner

    @property
    def moves(self) -> Moves:
        return self.table.moves

    def view(self, seat: int) -> View:
        """All that `seat` may know."""
        self.table.check_seat(seat)
        return View.of(self.table, seat, self.hands)

    def legal_actions(self) -> tuple[Action, ...]:
        """For the seat on turn: bids, weakest first, then re-rolls, other moves and calls."""
        return () if self.turn is None else self.view(self.turn).legal_actions()

    def play(self, action: Action, seat: int | None = None) -> "Game":
        """The game after `seat`, or else the player on turn, takes `action`.

        A call also settles the round and deals the next.
        """
        if isinstance(action, Reroll) and self.turn is not None and seat in (None, self.turn):
            return self._reroll(action, self.turn if seat is None else seat)
        table = self.table.play(action, seat)
        if table.called is None:
            return Game(self.setup, table, self.hands)
        setup, table = self.setup, table.settle(self.hands)
        done = len(table.reveals)
        if guessed := frozenset(seat for number, seat in setup.guessed if number == done):
            last = replace(table.reveals[-1], guessed=guessed)
            table = table._replace(reveals=(*table.reveals[:-1], last))
        if done <= len(setup.later_hands):
            if tuple(map(len, hands := setup.later_hands[done - 1])) == table.dice:
                return Game(setup, table, hands)
            # Play has left the line that those hands were for.
            setup = replace(setup, later_hands=setup.later_hands[: done - 1])
        return Game(setup, table, _deal(self.seed, done + 1, table.dice))

    def _reroll(self, action: Reroll, seat: int) -> "Game":
        """The table cannot tell whether the seat holds what it shows, so that is checked here."""
        if reason := fault(self.view(seat), action):
            raise IllegalAction(reason)
        table = self.table.play(action, seat)
        shown = table.this_round.shown_by(seat)
        throws = sum(owner == seat for owner, _ in table.this_round.shown)
        # A hand keeps its dice on show at the front.
        hand = shown + deal_hand(self.seed, self.round, seat, self.dice[seat] - len(shown), throws)
        return Game(self.setup, table, (*self.hands[:seat], hand, *self.hands[seat + 1 :]))


def _deal(seed: str, round_number: int, dice: Sequence[int]) -> tuple[Hand, ...]:
    return tuple(deal_hand(seed, round_number, seat, held) for seat, held in enumerate(dice))


def begin(setup: Setup) -> Game:
    """Round 1 of a setup that has been checked."""
    players = len(setup.seats)
    hands = setup.hands or _deal(setup.seed, 1, [setup.rules.dice] * players)
    opener = first_opener(setup.seed, players) if setup.opener is None else setup.opener
    return Game(setup, Table.start(setup.rules, [*map(len, hands)], opener), hands)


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
        try:
            if game.turn is not None and seat >= len(game.dice):
                raise IllegalAction(Reason.NOT_YOUR_TURN)
            game = game.play(action, seat)
        except IllegalAction as error:
            cause = error.cause
            if error.reason is Reason.NOT_YOUR_TURN:
                cause = phrase(
                    "It is seat {turn}'s turn, not seat {seat}'s.", turn=game.turn, seat=seat
                )
            raise RecordError(cause, line) from None
    if (used := len(game.setup.later_hands[: game.round - 1])) < len(setup.later_hands):
        cause = phrase("The hands of round {round} do not fit the dice in play.", round=used + 2)
        raise RecordError(cause, written.hand_lines[used])
    return game


def positions(game: Game) -> Iterator[Game]:
    """The game before each of its moves, and then as it stands."""
    position = begin(game.setup)
    yield position
    for seat, action in game.moves:
        position = position.play(action, seat)
        yield position


def interrupters(game: Game) -> list[int]:
    """The seats that may now call out of turn, in the order of play."""
    return game.table.interrupters()


def turn_key(game: Game, seat: int | None = None) -> int:
    """Seeds the generator of the bot on turn, or at `seat`: the same moves get the same answers."""
    assert game.turn is not None
    asked = game.turn if seat is None else seat
    return bot_key(game.seed, game.round, asked, len(game.this_round.moves))
