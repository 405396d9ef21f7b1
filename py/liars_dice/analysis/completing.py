"""Makes a whole game of a position, by giving the rivals hands."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from liars_dice.analysis.position import Position
from liars_dice.engine.bids import FACES, Bid, Call, Hand
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.game import Game, begin
from liars_dice.engine.phrase import phrase
from liars_dice.engine.setup import FRIEND, PERSON, Occupant, Setup

SEEDS = 6000
"""Tried for a position with re-rolls, until one throws the dice that the position has."""


def _after_a_loss(setup: Setup) -> Game:
    """A record cannot begin with palifico, so a round is made up in which its opener falls."""
    assert setup.hands is not None and setup.opener is not None
    before = tuple(
        (2,) * (len(hand) + (seat == setup.opener)) for seat, hand in enumerate(setup.hands)
    )
    game = begin(replace(setup, hands=before, later_hands=(setup.hands,)))
    return game.play(Bid(1, 6)).play(Call.LIAR)


def _lines(
    position: Position, hands: Sequence[Hand], kinds: Sequence[str], seed: str
) -> Iterator[Game]:
    table, playing = position.table(), [seat for seat, held in enumerate(position.dice) if held]
    seats = tuple(Occupant("", kinds[seat]) for seat in playing)
    opener = playing.index(position.moves[0][0]) if position.moves else 0
    for number in range(SEEDS if table.this_round.shown else 1):
        setup = Setup(
            table.rules, seats, f"{seed}{number}", opener, tuple(hands[n] for n in playing)
        )
        with suppress(IllegalAction, ValueError):
            game = _after_a_loss(setup) if position.palifico else begin(setup)
            for seat, action in position.moves:
                game = game.play(action, playing.index(seat))
            yield game


def played_out(position: Position, hands: Sequence[Hand], kinds: Sequence[str], seed: str) -> Game:
    """Without the seats that are out, and with all its lives for each seat."""
    for game in _lines(position, hands, kinds, seed):
        if sorted(game.hands[0]) == sorted(hands[0]) and game.palifico == position.palifico:
            return game
    raise ValueError(phrase("No game under these rules could reach this position."))


def _guesses(
    position: Position, seen: Mapping[int, Hand], found: int | None, seed: str
) -> list[Hand]:
    """Dice for the hands that were not seen, which come to the count that was found."""
    current, rng = position.table().this_round, random.Random(seed)
    hands = [
        seen.get(seat) or tuple(rng.choices(FACES, k=n)) for seat, n in enumerate(position.dice)
    ]
    unseen = [seat for seat, held in enumerate(position.dice) if held and seat not in seen]
    assert current.standing is not None
    bid = current.standing

    def gap(these: Sequence[Hand]) -> int:
        return 0 if found is None else abs(sum(current.worth(hand, bid) for hand in these) - found)

    for _ in range(2000 if unseen else 0):
        if not gap(hands):
            break
        seat, tried = rng.choice(unseen), [*hands]
        tried[seat] = (*hands[seat][1:], rng.choice(FACES))
        hands = tried if gap(tried) <= gap(hands) else hands
    if gap(hands):
        raise ValueError(
            phrase("With the hands that were seen, the count cannot be {found}.", found=found)
        )
    return hands


def _check_lifted(position: Position, seen: Mapping[int, Hand], found: int | None) -> None:
    current = position.table().this_round
    if current.shown:
        raise ValueError(phrase("A round with re-rolls cannot be written down."))
    for seat, hand in seen.items():
        if len(hand) != position.dice[seat]:
            cause = phrase(
                "Seat {number} holds {held} dice, and {given} are entered.",
                number=seat + 1,
                held=position.dice[seat],
                given=len(hand),
            )
            raise ValueError(cause)
    if current.passer is not None and current.passer not in seen:
        raise ValueError(phrase("A call on a pass needs the hand of the player who passed."))
    whole = len(seen) == sum(map(bool, position.dice))
    if found is None and not whole and current.passer is None:
        raise ValueError(phrase("Enter how many were found, or else every hand."))


def with_round(
    game: Game | None, position: Position, seen: Mapping[int, Hand], found: int | None, seed: str
) -> Game:
    """A real game with one more round, which has ended in a call."""
    _check_lifted(position, seen, found)
    table, opener = position.table(), position.moves[0][0]
    hands = tuple(_guesses(position, seen, found, seed))
    number = game.round if game else 1
    guessed = {(number, seat) for seat, hand in enumerate(hands) if hand and seat not in seen}
    if game is None:
        if not all(position.dice) or position.palifico:
            raise ValueError(
                phrase("Begin with a round that is not palifico, and in which every seat has dice.")
            )
        seats = (Occupant("", PERSON), *[Occupant("", FRIEND)] * (len(hands) - 1))
        setup = Setup(table.rules, seats, seed, opener, hands)
    elif (game.dice, game.turn, game.palifico) != (position.dice, opener, position.palifico):
        raise ValueError(
            phrase("This round does not follow from the last: check the dice and who opened.")
        )
    else:
        setup = replace(game.setup, later_hands=(*game.setup.later_hands, hands))
    longer = begin(replace(setup, guessed=setup.guessed | guessed))
    for seat, action in (*(game.moves if game else ()), *position.moves):
        longer = longer.play(action, seat)
    return longer
