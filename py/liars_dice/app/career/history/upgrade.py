"""Copies into the journal what a release from before it left in the settings."""

from liars_dice.app.career.events import JudgeGames
from liars_dice.app.career.history import old_settings, profiles
from liars_dice.app.core.events import Export
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, also, notify
from liars_dice.app.store.journal import Change
from liars_dice.app.workshop import drafts, example
from liars_dice.engine.phrase import phrase

_UNREADABLE = phrase(
    "Some of your stored progress is damaged or from a newer release, so it is not shown. It is "
    "kept untouched, and is part of every export."
)


def _changes(state: State, key: str) -> list[Change] | None:
    text, now = state.remembered[key], state.now.ms
    if key == "bot-code":
        name = state.remembered.get("bot-name", example.NAME)
        return [drafts.DRAFTS.add(drafts.Draft(now, name, text))]
    if key == "bot-weights":
        name = state.remembered.get("bot-weights-name", "")
        return [drafts.WEIGHTS.add(drafts.Weights(now, name, text))]
    return profiles.read(text)


@handles(old_settings.Upgrade)
def _upgrade(state: State, event: old_settings.Upgrade) -> Step:
    changes, unreadable = [], False
    for key, digest in old_settings.not_copied(state).items():
        if (found := _changes(state, key)) is None:
            aside = profiles.SetAside(0, state.remembered[key])
            found, unreadable = [profiles.SET_ASIDE.add(aside)], True
        changes += [*found, old_settings.COPIED.add(old_settings.Copied(0, digest))]
    state, noted = also(note(state, *changes), JudgeGames())
    if unreadable:
        return also(notify(state, _UNREADABLE, remedies=((phrase("Export"), Export()),)), *noted)
    return state, noted
