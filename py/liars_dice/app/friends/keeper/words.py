"""What the keeper says."""

from liars_dice.app.core.state import State
from liars_dice.app.friends.keeper.evening import Evening, Standing, recalled, standing
from liars_dice.app.friends.keeper.outcomes import Outcome
from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.ui.names import Company, company
from liars_dice.app.ui.words import stake_words, stopped
from liars_dice.engine.bids import Call
from liars_dice.engine.setup import PERSON, Occupant

EVENING_MS = 3 * 3_600_000


def players(evening: Evening) -> Company:
    return company(tuple(Occupant(name, PERSON) for name in evening.names), False)


def in_play(now: Standing) -> str:
    return ngettext("{count} die in play", "{count} dice in play", now.dice)


def next_up(evening: Evening, now: Standing) -> str:
    name = players(evening)[now.opener].name
    if now.winner is not None:
        return _("{name} wins the table!", name=name)
    if now.palifico:
        return _("{name} opens a palifico round.", name=name)
    return _("{name} opens.", name=name)


def summary(evening: Evening) -> str:
    now = standing(evening)
    if len(now.playing) < 2 and now.winner is None:
        return ""
    count = [] if now.winner is not None else [stopped(in_play(now))]
    return sentences([*count, next_up(evening, now)])


def at_a_glance(state: State) -> str:
    """Empty unless this phone is keeping a table now."""
    evening = recalled(state.remembered)
    return summary(evening) if state.now.ms - evening.used_at < EVENING_MS else ""


def outcome(now: Standing, each: Outcome) -> str:
    if each.call is Call.CALZA:
        return _("Wrong calza") if each.surplus else _("Right calza")
    if not each.surplus:
        return _("Bid exactly right")
    if now.tally:
        return _("Lost the round")
    return _("Lost {dice}", dice=stake_words(now.rules, -each.surplus))
