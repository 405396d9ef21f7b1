"""The rulesets by name."""

from liars_dice.app.locales import ngettext, say
from liars_dice.app.store.plan import Plan
from liars_dice.engine.phrase import Phrase, phrase

# Each one's title, and a line about it.
PRESETS: dict[str, tuple[Phrase, Phrase]] = {
    "classic": (phrase("Classic"), phrase("Wild aces, raise on any face, one die at stake.")),
    "ld1": (
        phrase("Traditional Dudo"),
        phrase("Raise the number or the face, not both. Calza and palifico."),
    ),
    "ld2": (
        phrase("Sudden Dudo"),
        phrase("Lose as many dice as you were off by. Short and sharp."),
    ),
    "ld3": (
        phrase("Modern Dudo"),
        phrase("Free raises and palifico, with calza only in the first half."),
    ),
    "family": (phrase("Family table"), phrase("Never open on aces. Calza, and one palifico each.")),
    "saloon": (phrase("Saloon"), phrase("Nothing is wild, and a right calza costs everyone else.")),
}


def ruleset_title(plan: Plan) -> str:
    title = say(PRESETS[plan.preset][0])
    if not plan.house:
        return title
    return ngettext(
        "{ruleset}, with {count} house rule",
        "{ruleset}, with {count} house rules",
        len(plan.house),
        ruleset=title,
    )
