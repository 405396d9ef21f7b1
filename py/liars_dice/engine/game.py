"""A game as an immutable value."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from liars_dice.engine import legality, records, sight
from liars_dice.engine.bids import Action, Call, Hand, Move, Reroll
from liars_dice.engine.dealing import bot_key, deal_hand, first_opener
from liars_dice.engine.errors import IllegalAction, Reason, RecordError
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.round import UNSTATED, Bids, Moves, Round, agreeing, new_round
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import next_opener, next_seat, palifico_seat, reveal_of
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
    lives: tuple[int, ...] = ()
    """Each seat's, if the rules have lives."""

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
        """Each seat's standing: the lives, or else the dice, that it has left to lose."""
        return self.lives or self.dice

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
            sight.own_dice(self.this_round, self.hands[seat]),
            self.dice,
            self.bids,
            self.palifico,
            self.turn,
            self.reveals,
            self.this_round,
            sight.others_dice(self.this_round, self.hands, seat),
            self.lives,
        )

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.dice):
            last = len(self.dice) - 1
            raise ValueError(
                phrase("The seats are 0 to {last}, not {given}.", last=last, given=repr(seat))
            )

    def legal_actions(self) -> tuple[Action, ...]:
        """For the seat on turn: bids, weakest first, then re-rolls, other moves and calls."""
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
        current = self.this_round
        if seat == self.turn:
            hidden = self.hands[seat][len(current.shown_by(seat)) :]
            reason = legality.action_fault(current, self.dice, seat, hidden, action)
        else:
            reason = legality.interrupt_fault(current, self.dice, seat, action)
        if reason:
            raise IllegalAction(reason)
        if isinstance(action, Call):
            return self._settle(reveal_of(current, self.hands, self.left, seat, action))
        current = current.after(seat, action)
        hands = self._thrown(seat, current) if isinstance(action, Reroll) else self.hands
        # The opener's choices come before the opening bid, which is still theirs to make.
        stays = isinstance(action, Move) and action is not Move.PASS
        turn = seat if stays else next_seat(self.dice, seat, current.direction)
        return _table(self.setup, hands, self.lives, turn, current, self.reveals)

    def _thrown(self, seat: int, current: Round) -> tuple[Hand, ...]:
        """The hands after a re-roll. A hand keeps its dice on show at the front."""
        shown, throws = current.shown_by(seat), sum(owner == seat for owner, _ in current.shown)
        hand = shown + deal_hand(self.seed, self.round, seat, self.dice[seat] - len(shown), throws)
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def _settle(self, reveal: Reveal) -> "Game":
        rules, reveals = self.rules, (*self.reveals, reveal)
        left = tuple(had + change for had, change in zip(self.left, reveal.changes, strict=True))
        lives = left if rules.lives else ()
        dice = [self.dice[seat] if n else 0 for seat, n in enumerate(lives)] or left
        hands = _deal(self.seed, len(reveals) + 1, dice)
        if left.count(0) == len(left) - 1:
            return _table(self.setup, hands, lives, None, new_round(rules), reveals)
        fallen = palifico_seat(rules, left, reveals)
        opener = next_opener(rules, left, reveal) if fallen is None else fallen
        current = new_round(rules, palifico=fallen is not None)
        return _table(self.setup, hands, lives, opener, current, reveals)


def _table(
    setup: Setup,
    hands: tuple[Hand, ...],
    lives: tuple[int, ...],
    turn: int | None,
    current: Round,
    reveals: tuple[Reveal, ...],
) -> Game:
    dice = tuple(map(len, hands))
    return Game(setup, hands, dice, turn, current.bids, current.palifico, reveals, current, lives)


def _deal(seed: str, round_number: int, dice: Sequence[int]) -> tuple[Hand, ...]:
    return tuple(deal_hand(seed, round_number, seat, held) for seat, held in enumerate(dice))


def begin(setup: Setup) -> Game:
    """Round 1 of a setup that has been checked."""
    players = len(setup.seats)
    hands = setup.hands or _deal(setup.seed, 1, [setup.rules.dice] * players)
    opener = first_opener(setup.seed, players) if setup.opener is None else setup.opener
    lives = (setup.rules.lives,) * players if setup.rules.lives else ()
    return _table(setup, hands, lives, opener, new_round(setup.rules), ())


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
    current, players = game.this_round, len(game.dice)
    if game.turn is None or game.rules.interrupts == "off":
        return []
    seats = ((game.turn + step * current.direction) % players for step in range(1, players))
    return [seat for seat in seats if legality.interrupts(current, game.dice, seat)]


def turn_key(game: Game, seat: int | None = None) -> int:
    """Seeds the generator of the bot on turn, or at `seat`: the same moves get the same answers."""
    assert game.turn is not None
    asked = game.turn if seat is None else seat
    return bot_key(game.seed, game.round, asked, len(game.this_round.moves))
