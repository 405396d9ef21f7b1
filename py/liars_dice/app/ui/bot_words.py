"""The opponents that ship, as a player reads of them."""

from liars_dice.app.locales import _, say
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.setup import FRIEND, OWN_BOT

# Each one's title and style.
BOTS: dict[str, tuple[Phrase, Phrase]] = {
    "easy": (phrase("Easy"), phrase("A beginner: bids what it holds, and calls on a hunch.")),
    "caller": (phrase("Caller"), phrase("Calls Liar on anything that is not clearly likely.")),
    "bluffer": (phrase("Bluffer"), phrase("Bids on the faces it does not hold, whenever it can.")),
    "honest": (
        phrase("Honest"),
        phrase("Never bluffs: bids what it holds and believes, or calls."),
    ),
    "bold": (phrase("Bold"), phrase("Jumps to the highest bid it believes, and sometimes bluffs.")),
    "steady": (phrase("Steady"), phrase("Makes the safest raise, and calls below one in three.")),
    "reader": (phrase("Reader"), phrase("Takes your bids at their word, and counts on them.")),
    "counter": (phrase("Counter"), phrase("Plays exactly by the seven lines of the count.")),
    "expert": (
        phrase("Expert"),
        phrase("Reads your bids, learns your habits, and bluffs when it pays."),
    ),
}


def bot_title(kind: str) -> str:
    """A record from elsewhere may name a bot that does not ship, or none."""
    if kind == OWN_BOT:
        return _("Own bot")
    if kind == FRIEND:
        return _("Friend")
    if kind in CHARACTERS:
        return say(CHARACTERS[kind].name)
    return say(BOTS[kind][0]) if kind in BOTS else kind or _("Unknown")
