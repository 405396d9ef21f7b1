"""All that is public of a duel, which is what a link says, and the table that follows from it."""

from functools import lru_cache
from typing import NamedTuple

from liars_dice.app.friends.by_link import chain
from liars_dice.app.friends.by_link.chain import SEAL, Key
from liars_dice.engine.bids import Action
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.game import Game, begin
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import FRIEND, PERSON, Occupant, Setup
from liars_dice.engine.table import Table

HOST, GUEST = 0, 1
ID_BYTES = 8
WRONG_KEY = phrase("The secret in it does not fit the one that was sealed at the start.")


class Refused(ValueError):
    """Holds a phrase that says why a link cannot be taken."""


class Duel(NamedTuple):
    id: bytes
    """The start of the host's seal."""
    rules: Rules
    opener: int
    names: tuple[str, str]
    keys: tuple[Key, ...]
    """The latest that each seat has shown. An invitation has only the host's."""
    moves: tuple[Action, ...] = ()
    resigned: int | None = None

    @property
    def accepted(self) -> bool:
        return len(self.keys) == 2

    @property
    def dealt(self) -> bool:
        """Both players can see their first dice."""
        return self.accepted and self.keys[HOST].number > SEAL

    @property
    def winner(self) -> int | None:
        return table_of(self).winner if self.resigned is None else 1 - self.resigned

    @property
    def step(self) -> int:
        """Grows with everything that happens."""
        shown = sum(key.number - SEAL for key in self.keys)
        return len(self.moves) + shown + (self.resigned is not None)


def can_be_played(rules: Rules) -> bool:
    """Re-rolls, open palifico and calls out of turn need a dealer or a clock that both trust."""
    blind = rules.palifico_sight == "chosen" and rules.palifico > 0 and not rules.palifico_limited
    return not (rules.reroll or blind or rules.interrupts != "off")


def _lifted(duel: Duel, table: Table) -> Table:
    """Settled, if both have shown their keys for the round."""
    assert table.called is not None
    number, keys = table.round, duel.keys
    if keys[table.called[0]].number < number:
        raise Refused(
            phrase("The call in round {round} does not show the caller’s dice.", round=number)
        )
    if min(key.number for key in keys) < number:
        return table
    seats = enumerate(table.dice)
    return table.settle([chain.hand(keys[n], keys[1 - n], number, n, held) for n, held in seats])


@lru_cache(maxsize=8)
def table_of(duel: Duel) -> Table:
    """Refused unless two honest players could have got here."""
    if chain.earlier(duel.keys[HOST], SEAL).value[:ID_BYTES] != duel.id:
        raise Refused(WRONG_KEY)
    if duel.moves and not duel.dealt:
        raise Refused(phrase("It has a move from before the dice were dealt."))
    table = Table.start(duel.rules, [duel.rules.dice] * 2, duel.opener)
    for number, action in enumerate(duel.moves, 1):
        if table.called:
            raise Refused(
                phrase("It goes on without the reveal of round {round}.", round=table.round)
            )
        try:
            table = table.play(action)
        except IllegalAction as error:
            illegal = phrase("Move {move} is illegal. {cause}", move=number, cause=error.cause)
            raise Refused(illegal) from None
        if table.called:
            table = _lifted(duel, table)
    due = len(table.reveals) + (table.called is not None) if duel.accepted else SEAL
    if max(key.number for key in duel.keys) > due:
        raise Refused(phrase("It shows a secret before its time."))
    return table


def seats_of(duel: Duel, own: int | None) -> tuple[Occupant, ...]:
    kinds = (PERSON if own in (seat, None) else FRIEND for seat in (HOST, GUEST))
    return tuple(map(Occupant, duel.names, kinds))


def game_of(duel: Duel, own: int | None) -> Game:
    """Its finished rounds, of which there must be one, as a game with a record."""
    reveals = table_of(duel).reveals
    first, *later = (reveal.hands for reveal in reveals)
    seed = f"friend-{duel.id.hex()}"
    game = begin(Setup(duel.rules, seats_of(duel, own), seed, duel.opener, first, tuple(later)))
    for action in duel.moves[: sum(len(reveal.this_round.moves) + 1 for reveal in reveals)]:
        game = game.play(action)
    return game
