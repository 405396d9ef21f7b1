"""The rating and the streak, in words."""

from liars_dice.analysis.rating import Form
from liars_dice.app.locales import ngettext


def soundness(form: Form) -> str:
    return ngettext(
        "The expert approves of {sound} of {count} move.",
        "The expert approves of {sound} of {count} moves.",
        form.decisions,
        sound=form.decisions - form.errors,
    )


def streak_words(days: int) -> str:
    return ngettext("{count} day running", "{count} days running", days)
