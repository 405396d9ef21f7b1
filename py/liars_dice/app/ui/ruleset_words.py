"""The rulesets by name."""

from typing import NamedTuple

from liars_dice.app.locales import ngettext, say
from liars_dice.app.store.plan import Plan
from liars_dice.engine.phrase import Phrase, phrase


class Ruleset(NamedTuple):
    title: Phrase
    about: Phrase
    where: Phrase
    """Where it is played, and what else it is called there."""
    learned: Phrase
    """Answers “Where did you learn it?”"""


PRESETS = {
    "classic": Ruleset(
        phrase("Classic"),
        phrase("Wild aces, raise on any face, one die at stake."),
        phrase("Liar’s Dice, as most English speakers learn it"),
        phrase("With English speakers"),
    ),
    "ld1": Ruleset(
        phrase("Traditional Dudo"),
        phrase("Raise the number or the face, not both. Calza (spot on) and palifico."),
        phrase("Dudo or Cachito, in Peru and the Andes"),
        phrase("In Peru or the Andes"),
    ),
    "ld2": Ruleset(
        phrase("Sudden Dudo"),
        phrase("Lose as many dice as you were off by. Short and sharp."),
        phrase("Dudo, in games books and research"),
        phrase("From a games book"),
    ),
    "ld3": Ruleset(
        phrase("Modern Dudo"),
        phrase("Free raises and palifico, with calza only in the first half."),
        phrase("Dudo or Dadinho, across South America"),
        phrase("Elsewhere in South America"),
    ),
    "family": Ruleset(
        phrase("Family table"),
        phrase("Never open on aces. Calza, and one palifico each."),
        phrase("The rules known as Perudo, in Britain and France"),
        phrase("From a Perudo box"),
    ),
    "saloon": Ruleset(
        phrase("Saloon"),
        phrase("Nothing is wild, and a right calza (spot on) costs everyone else."),
        phrase("Liar’s Dice, in bars and video games"),
        phrase("In a pub or a video game"),
    ),
    "bar": Ruleset(
        phrase("Chinese bar dice (大话骰)"),
        phrase("Keep your dice and play for lives, with plain bids (斋, 飞) and hand bonuses."),
        phrase("Dahua shai or 吹牛, in China’s bars and karaoke rooms"),
        phrase("In China"),
    ),
    "cacho": Ruleset(
        phrase("Cacho"),
        phrase("Pass (paso), reverse, and play palifico open or closed (obligar)."),
        phrase("Cachos or Dudo, in Chile"),
        phrase("In Chile"),
    ),
    "track": Ruleset(
        phrase("Show and re-roll"),
        phrase("Bid, put some dice on show and throw the rest again. Lose the difference."),
        phrase("The board game with a track, in Germany and North America"),
        phrase("From a board game with a track"),
    ),
    "simple": Ruleset(
        phrase("Simple"),
        phrase("Aces are wild and rank lowest. Nothing is halved or doubled."),
        phrase("Liar’s Dice, at many English-speaking tables and online"),
        phrase("Online, or at a party"),
    ),
}


def ruleset_title(plan: Plan) -> str:
    title = say(PRESETS[plan.preset].title)
    if not plan.house:
        return title
    return ngettext(
        "{ruleset}, with {count} house rule",
        "{ruleset}, with {count} house rules",
        len(plan.house),
        ruleset=title,
    )
