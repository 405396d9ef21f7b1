"""The characters, as a player reads of them."""

from typing import NamedTuple

from liars_dice.engine.phrase import Phrase, phrase


class Words(NamedTuple):
    name: Phrase
    line: Phrase
    tell: Phrase
    """How to read them. tests/support/readers.py holds each of these to its word."""


CHARACTERS: dict[str, Words] = {
    "tuppence": Words(
        phrase("Tuppence"),
        phrase("A mouse at her first table, whose whiskers hide nothing."),
        phrase("Tuppence bids only the face that she holds most of. Count on her having it."),
    ),
    "dabble": Words(
        phrase("Dabble"),
        phrase("A duck who would rather shout than count."),
        phrase(
            "Dabble calls any bid above a third of the dice, unless he can see that it is true. "
            "When you hold plenty, bid just above that."
        ),
    ),
    "barnaby": Words(
        phrase("Barnaby"),
        phrase("A sheep who is happy to go where the bidding goes."),
        phrase(
            "Barnaby raises whichever face was bid last. "
            "Open on one that you lack, and call him when he follows."
        ),
    ),
    "truffle": Words(
        phrase("Truffle"),
        phrase("A pig with expensive tastes and one favourite fib."),
        phrase(
            "Truffle opens on sixes when he is short of them, and never when he has plenty. "
            "Doubt that opening."
        ),
    ),
    "bramble": Words(
        phrase("Bramble"),
        phrase("A hedgehog: prickly, careful and painfully truthful."),
        phrase("Bramble bids only what she holds and believes. Build on her bids before you call."),
    ),
    "morwen": Words(
        phrase("Morwen"),
        phrase("A badger who growls loudest when she is worried."),
        phrase(
            "Morwen opens above a third of the dice only on a poor hand. "
            "Doubt a high opening, and respect a low one."
        ),
    ),
    "rusty": Words(
        phrase("Rusty"),
        phrase("A retired sheepdog who still counts everything."),
        phrase(
            "Rusty opens with what he holds plus a third of the other dice. "
            "Take that third away, and you know how many he has."
        ),
    ),
    "rascal": Words(
        phrase("Rascal"),
        phrase("A raccoon who never uses the front door."),
        phrase("Rascal opens on the face that he holds least of. Count on none from him."),
    ),
    "mochi": Words(
        phrase("Mochi"),
        phrase("A panda who thinks deeply and hates a scene."),
        phrase(
            "Mochi lets a bid go by if it has one chance in four. "
            "Bid a little too high, and call his raise."
        ),
    ),
    "greta": Words(
        phrase("Greta"),
        phrase("A wolf who leads from the front and forgets nothing."),
        phrase("Greta opens on the face that she holds most of. Believe her opening bid."),
    ),
    "saffron": Words(
        phrase("Saffron"),
        phrase("A tiger who likes to play with her food."),
        phrase(
            "Saffron will not call an opening bid unless it is hopeless. "
            "Open too high, and call her raise."
        ),
    ),
    "corvina": Words(
        phrase("Corvina"),
        phrase("A raven who has seen every trick, and admires only her own."),
        phrase(
            "Corvina hates to call a jump on the face that she opened. "
            "Raise it by two or more, and call her answer."
        ),
    ),
}
