"""One player's side of a duel: their secret, their moves, and the links that they will take."""

from typing import NamedTuple

from liars_dice.app.friends.by_link import chain
from liars_dice.app.friends.by_link.chain import SEAL, Key
from liars_dice.app.friends.by_link.duel import (
    GUEST,
    HOST,
    ID_BYTES,
    WRONG_KEY,
    Duel,
    Refused,
    table_of,
)
from liars_dice.app.friends.by_link.packing import Letter, digest_of
from liars_dice.engine.bids import Action, Call, Hand
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules

NOT_MADE_HERE = phrase(
    "It has a move of yours that this browser did not make. If you played on another device, "
    "export from there and import here."
)


class AcceptedTwice(Refused):
    """One chain used in two games would show one friend the dice of the other's game."""


class Side(NamedTuple):
    seat: int
    secret: str
    duel: Duel

    @property
    def friend(self) -> str:
        return self.duel.names[1 - self.seat]

    @property
    def to_move(self) -> bool:
        duel = self.duel
        return duel.dealt and duel.resigned is None and table_of(duel).turn == self.seat

    @property
    def hand(self) -> Hand:
        """Empty until the friend has shown their half of it."""
        table, seat = table_of(self.duel), self.seat
        if not self.duel.dealt or table.over:
            return ()
        own, other = chain.last_key(self.secret), self.duel.keys[1 - seat]
        return chain.hand(own, other, table.round, seat, table.dice[seat])

    def _showing(self, number: int) -> "Side":
        keys = [*self.duel.keys]
        keys[self.seat] = _key(self.secret, number)
        return self._replace(duel=self.duel._replace(keys=tuple(keys)))

    def play(self, action: Action) -> "Side":
        """A legal move. A call shows the player's own key for the round."""
        side = self._replace(duel=self.duel._replace(moves=(*self.duel.moves, action)))
        return side._showing(table_of(self.duel).round) if isinstance(action, Call) else side

    def resign(self) -> "Side":
        return self._replace(duel=self.duel._replace(resigned=self.seat))

    def take(self, letter: Letter) -> "Side":
        """With what the link adds, if anything. Refused unless that is the friend's to add."""
        mine, theirs = self.duel, _restored(letter, self.duel)
        _check_same_game(self, theirs)
        for number, (own, given) in enumerate(zip(mine.moves, theirs.moves, strict=False), 1):
            if own != given:
                raise Refused(phrase("It differs from your copy at move {move}.", move=number))
        added = table_of(theirs).moves[len(mine.moves) :]
        if mine.winner is not None:
            return self
        ahead = [key.number for key in theirs.keys[self.seat :]][:1] > [mine.keys[self.seat].number]
        if ahead or self.seat in (theirs.resigned, *(seat for seat, _action in added)):
            raise Refused(NOT_MADE_HERE)
        keys = (*map(max, mine.keys, theirs.keys), *(mine.keys[1:] or theirs.keys[1:]))[:2]
        names, moves = (
            (mine if mine.accepted else theirs).names,
            max(mine.moves, theirs.moves, key=len),
        )
        side = self._replace(duel=mine._replace(names=names, keys=keys, moves=moves))._answered()
        if side.duel.winner is not None:
            return side
        return side._replace(duel=side.duel._replace(resigned=theirs.resigned))

    def _answered(self) -> "Side":
        """An acceptance and a call are each answered with a key. There is nothing to decide."""
        table = table_of(self.duel)
        if table.called and table.called[0] != self.seat:
            return self._showing(table.round)
        waits = self.seat == HOST and self.duel.accepted and not self.duel.dealt
        return self._showing(0) if waits else self


def _key(secret: str, number: int) -> Key:
    return chain.earlier(chain.last_key(secret), number)


def invite(secret: str, rules: Rules, name: str, opener: int = HOST) -> Side:
    """It shows only the seal, so the guest cannot try acceptances until the dice suit them."""
    seal = _key(secret, SEAL)
    return Side(HOST, secret, Duel(seal.value[:ID_BYTES], rules, opener, (name, ""), (seal,)))


def accept(secret: str, invitation: Duel, name: str) -> Side:
    names, keys = (invitation.names[HOST], name), (*invitation.keys, _key(secret, 0))
    return Side(GUEST, secret, invitation._replace(names=names, keys=keys))


def _restored(letter: Letter, mine: Duel) -> Duel:
    duel, left_out, digest, _text = letter
    if left_out > len(mine.moves):
        raise Refused(NOT_MADE_HERE)
    if left_out and digest_of(mine.moves[:left_out]) != digest:
        raise Refused(phrase("It differs from your copy by move {move}.", move=left_out))
    return duel._replace(moves=mine.moves[:left_out] + duel.moves)


def _check_same_game(side: Side, theirs: Duel) -> None:
    mine = side.duel
    if not chain.fit(mine.keys[HOST], theirs.keys[HOST]):
        raise Refused(WRONG_KEY)
    both = mine.accepted and theirs.accepted
    if both and not chain.fit(mine.keys[GUEST], theirs.keys[GUEST]):
        if side.seat == HOST and not theirs.dealt:
            raise AcceptedTwice(
                phrase("This invitation has been accepted already, and is good for one game.")
            )
        if side.seat == GUEST and mine.keys[GUEST].number == 0 and not mine.dealt:
            raise Refused(phrase("It belongs to another acceptance of the same invitation."))
        raise Refused(WRONG_KEY)
    terms = [(d.rules, d.opener, d.names if both else d.names[HOST]) for d in (mine, theirs)]
    if terms[0] != terms[1]:
        raise Refused(phrase("Its rules or names are not those that were agreed."))
