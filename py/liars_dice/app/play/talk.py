"""Table talk. It is drawn from a reveal, where every die is face up, so it can give none away."""

from typing import NamedTuple

from liars_dice import bots
from liars_dice.app.career import memory
from liars_dice.app.career.memory_words import NOTICED
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say
from liars_dice.app.play.state import Table
from liars_dice.engine.bids import Call
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.reveal import Reveal


class Voice(NamedTuple):
    held: Phrase
    """Their bid was called, and was true."""
    caught: Phrase
    right: Phrase
    """They called Liar, and won."""
    wrong: Phrase


VOICES: dict[str, Voice] = {
    "tuppence": Voice(
        phrase("See? I wouldn’t make it up!"),
        phrase("Oh dear. I was hoping someone had more."),
        phrase("I was right? I was right!"),
        phrase("Sorry. It did sound like a lot."),
    ),
    "dabble": Voice(
        phrase("Ha! Count them and weep!"),
        phrase("Who asked you to count?"),
        phrase("Knew it! Knew it! Knew it!"),
        phrase("Fine. I’d shout it again."),
    ),
    "barnaby": Voice(
        phrase("Safety in numbers."),
        phrase("It seemed such a popular face."),
        phrase("Even I wouldn’t follow that one."),
        phrase("That’s what comes of thinking for myself."),
    ),
    "truffle": Voice(
        phrase("Only the finest, as promised."),
        phrase("A slight exaggeration of the menu."),
        phrase("I can smell a cheap bid."),
        phrase("How very indigestible."),
    ),
    "bramble": Voice(
        phrase("I say what I mean."),
        phrase("That was no lie. It was a disappointment."),
        phrase("Fibbing gets you nowhere."),
        phrase("I beg your pardon. It was true."),
    ),
    "morwen": Voice(
        phrase("Poke a badger, lose a finger."),
        phrase("It was meant to scare you off."),
        phrase("I dug, and there was nothing there."),
        phrase("Hmph. Beginner’s luck."),
    ),
    "rusty": Voice(
        phrase("All present and correct."),
        phrase("Some must have strayed."),
        phrase("I know a short flock when I see one."),
        phrase("Well. I must have miscounted."),
    ),
    "rascal": Voice(
        phrase("True, and nobody is more surprised than me."),
        phrase("Those dice were like that when I got here."),
        phrase("Never try to rob a robber."),
        phrase("An honest bid? At this table?"),
    ),
    "mochi": Voice(
        phrase("There was no need to get up."),
        phrase("Ah well. More time for lunch."),
        phrase("I did give you every chance."),
        phrase("This is why I don’t like to make a fuss."),
    ),
    "greta": Voice(
        phrase("I don’t howl for nothing."),
        phrase("Well hunted."),
        phrase("You strayed too far from the path."),
        phrase("A false trail. I won’t take it twice."),
    ),
    "saffron": Voice(
        phrase("You walked right into the long grass."),
        phrase("Enjoy that. It won’t happen again."),
        phrase("I was only waiting to pounce."),
        phrase("I leapt too soon."),
    ),
    "corvina": Voice(
        phrase("I hoped that you would say that."),
        phrase("A fair price for keeping you guessing."),
        phrase("I have heard that story before."),
        phrase("Interesting. I shall make a note."),
    ),
}


def _fitting(game: Game, reveal: Reveal) -> list[tuple[int, Phrase]]:
    """What the bidder and the caller might say."""
    said = []
    if reveal.call is Call.LIAR and reveal.passer is None:
        if voice := VOICES.get(game.seats[reveal.bidder].kind):
            said.append((reveal.bidder, voice.caught if reveal.caller_was_right else voice.held))
        if voice := VOICES.get(game.seats[reveal.caller].kind):
            said.append((reveal.caller, voice.right if reveal.caller_was_right else voice.wrong))
    return said


def _of_the_reveal(game: Game) -> tuple[int, Phrase] | None:
    """Nobody says the same thing twice in a game."""
    heard: list[tuple[int, Phrase]] = []
    fresh = None
    for number, reveal in enumerate(game.reveals):
        unsaid = [line for line in _fitting(game, reveal) if line not in heard]
        if fresh := unsaid[number % len(unsaid)] if unsaid else None:
            heard.append(fresh)
    return fresh


def remark(state: State, table: Table) -> tuple[int, str] | None:
    """Who speaks at the reveal that is on the table, and what they say."""
    game = table.game
    if state.settings.talk == "off":
        return None
    kinds = (bots.CHARACTERS.get(seat.kind) for seat in game.seats)
    seats = [seat for seat, kind in enumerate(kinds) if kind and kind.remembers]
    if seats and len(game.reveals) == 1:
        noticed = memory.noticed(memory.habits_for(state.journal, table.save))
        if noticed:
            habit = noticed[sum(map(ord, table.save.id)) % len(noticed)].habit
            return seats[-1], _("I remember you. {habit}", habit=NOTICED[habit])
    line = _of_the_reveal(game)
    return line and (line[0], say(line[1]))
