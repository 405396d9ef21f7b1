"""What each character says."""

from typing import NamedTuple

from liars_dice.engine.phrase import Phrase, phrase


class Voice(NamedTuple):
    held: Phrase
    """Their bid was called, and was true."""
    caught: Phrase
    right: Phrase
    """They called Liar, and won."""
    wrong: Phrase
    greeting: Phrase
    """On their own rung of the ladder."""
    out: Phrase
    won: Phrase


VOICES: dict[str, Voice] = {
    "tuppence": Voice(
        phrase("See? I wouldn’t make it up!"),
        phrase("Oh dear. I was hoping someone had more."),
        phrase("I was right? I was right!"),
        phrase("Sorry. It did sound like a lot."),
        phrase("Is it my go? Oh, hello! Be gentle."),
        phrase("Oh! Was that my last one?"),
        phrase("I won? Wait until I tell my sisters!"),
    ),
    "dabble": Voice(
        phrase("Ha! Count them and weep!"),
        phrase("Who asked you to count?"),
        phrase("Knew it! Knew it! Knew it!"),
        phrase("Fine. I’d shout it again."),
        phrase("Sit down! I don’t believe you already."),
        phrase("These dice are broken!"),
        phrase("Loudest wins! I always said so!"),
    ),
    "barnaby": Voice(
        phrase("Safety in numbers."),
        phrase("It seemed such a popular face."),
        phrase("Even I wouldn’t follow that one."),
        phrase("That’s what comes of thinking for myself."),
        phrase("You lead. I’ll be right behind you."),
        phrase("I’ll go and stand with the others."),
        phrase("First? But who do I follow now?"),
    ),
    "truffle": Voice(
        phrase("Only the finest, as promised."),
        phrase("A slight exaggeration of the menu."),
        phrase("I can smell a cheap bid."),
        phrase("How very indigestible."),
        phrase("Do sit. I recommend the sixes."),
        phrase("The bill, please."),
        phrase("Delicious. I shall have another."),
    ),
    "bramble": Voice(
        phrase("I say what I mean."),
        phrase("That was no lie. It was a disappointment."),
        phrase("Fibbing gets you nowhere."),
        phrase("I beg your pardon. It was true."),
        phrase("I shall not lie to you. See that you return the favour."),
        phrase("At least my conscience is clear."),
        phrase("There. Honesty pays."),
    ),
    "morwen": Voice(
        phrase("Poke a badger, lose a finger."),
        phrase("It was meant to scare you off."),
        phrase("I dug, and there was nothing there."),
        phrase("Hmph. Beginner’s luck."),
        phrase("This is my table. Tread softly."),
        phrase("I’m going back to my hole."),
        phrase("And stay out of my woods."),
    ),
    "rusty": Voice(
        phrase("All present and correct."),
        phrase("Some must have strayed."),
        phrase("I know a short flock when I see one."),
        phrase("Well. I must have miscounted."),
        phrase("Evening. I’ve counted you in."),
        phrase("That’s the last of my flock."),
        phrase("All safely in the pen."),
    ),
    "rascal": Voice(
        phrase("True, and nobody is more surprised than me."),
        phrase("Those dice were like that when I got here."),
        phrase("Never try to rob a robber."),
        phrase("An honest bid? At this table?"),
        phrase("Keep an eye on your dice, friend."),
        phrase("I’ll leave by the window."),
        phrase("Thanks for the dice. And your watch."),
    ),
    "mochi": Voice(
        phrase("There was no need to get up."),
        phrase("Ah well. More time for lunch."),
        phrase("I did give you every chance."),
        phrase("This is why I don’t like to make a fuss."),
        phrase("No hurry. There is tea."),
        phrase("Good. I was ready for a nap."),
        phrase("Oh, is it over? How peaceful."),
    ),
    "greta": Voice(
        phrase("I don’t howl for nothing."),
        phrase("Well hunted."),
        phrase("You strayed too far from the path."),
        phrase("A false trail. I won’t take it twice."),
        phrase("I caught your scent three rungs ago."),
        phrase("The pack will hear of this."),
        phrase("The hunt is over."),
    ),
    "saffron": Voice(
        phrase("You walked right into the long grass."),
        phrase("Enjoy that. It won’t happen again."),
        phrase("I was only waiting to pounce."),
        phrase("I leapt too soon."),
        phrase("Come closer. I have only just eaten."),
        phrase("So the mouse has teeth."),
        phrase("You were such fun to chase."),
    ),
    "corvina": Voice(
        phrase("I hoped that you would say that."),
        phrase("A fair price for keeping you guessing."),
        phrase("I have heard that story before."),
        phrase("Interesting. I shall make a note."),
        phrase("At last. Show me a trick that I don’t know."),
        phrase("That one was new. Thank you."),
        phrase("As I foresaw. Do come again."),
    ),
}
