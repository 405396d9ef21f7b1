"""Moving between screens, settings, and word from the browser."""

from typing import cast

from liars_dice.app.core import events as e
from liars_dice.app.core.effects import GoBack, LoadLanguage, ReloadPage, Remember
from liars_dice.app.core.messages import Event, Job, from_data
from liars_dice.app.core.routes import handles, hidden, show
from liars_dice.app.core.state import Outcome, Place, State, Step, also, notify
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.store import links
from liars_dice.app.store.settings import changed
from liars_dice.engine.phrase import phrase

RELOAD = ((phrase("Reload"), e.Reload()),)
TRY_AGAIN = phrase("Try again")
_NO_LANGUAGE = phrase("That language has not arrived. {cause}")


def remember(state: State, key: str, value: str) -> Step:
    return state._replace(remembered={**state.remembered, key: value}), [Remember(key, value)]


def remember_all(state: State, words: dict[str, str]) -> Step:
    state = state._replace(remembered={**state.remembered, **words})
    return state, [Remember(key, value) for key, value in words.items()]


def _leave(state: State) -> State:
    """A notice with nothing to press belongs to the screen that raised it."""
    return state if state.notice and state.notice.remedies else state._replace(notice=None)


@handles(e.Go)
def _go(state: State, event: e.Go) -> Step:
    return show(_leave(state), event.screen)


@handles(e.Back)
def _back(state: State, event: e.Back) -> Step:
    return state, [GoBack("table")]


@handles(e.Returned)
def _returned(state: State, event: e.Returned) -> Step:
    place: Place = event.place
    screen = cast(ScreenName, place["screen"])
    # A reload returns from the first screen, and what was said on opening has not been read yet.
    return show(state if state.screen == "home" else _leave(state), screen, place)


def odds_shown(state: State) -> Outcome:
    """For wherever a game that has been played with no odds could come to show them."""
    marked = state.in_hand and state.in_hand.marked("no-odds")
    return [e.OddsShown()] if marked and state.settings.priced else []


@handles(e.Set)
def _set(state: State, event: e.Set) -> Step:
    word = event.word or event.text
    state = state._replace(settings=changed(state.settings, {event.key: word}))
    return also(remember(state, event.key, word), *odds_shown(state))


@handles(e.ChooseLanguage)
def _choose_language(state: State, event: e.ChooseLanguage) -> Step:
    code = event.code or event.text
    # Left in the address, a link's language would come back at a reload.
    state = state._replace(fragment=links.without(state.fragment, "lang"))
    return also(remember(state, "language", code), LoadLanguage(code))


@handles(e.LanguageLoaded)
def _language_loaded(state: State, event: e.LanguageLoaded) -> Step:
    if state.notice and state.notice.phrases[0].message == _NO_LANGUAGE.message:
        state = state._replace(notice=None)
    return state._replace(language=event.code), []


@handles(e.LanguageMissing)
def _language_missing(state: State, event: e.LanguageMissing) -> Step:
    again = ((TRY_AGAIN, e.ChooseLanguage(event.code)),)
    return notify(state, _NO_LANGUAGE._replace(values={"cause": event.cause}), remedies=again)


@handles(e.PlayRuleset)
def _play_ruleset(state: State, event: e.PlayRuleset) -> Step:
    plan = state.plan._replace(preset=event.preset, house=())
    return also(remember(state._replace(plan=plan), "table", links.write(plan)), e.Play())


@handles(e.RememberedElsewhere)
def _remembered_elsewhere(state: State, event: e.RememberedElsewhere) -> Step:
    return state._replace(remembered={**state.remembered, **event.words}), []


@handles(e.PageHidden)
def _page_hidden(state: State, event: e.PageHidden) -> Step:
    return hidden(state), []


@handles(e.Dismiss)
def _dismiss(state: State, event: e.Dismiss) -> Step:
    return state._replace(notice=None, dismissed=state.dismissed + 1), []


@handles(e.Reload)
def _reload(state: State, event: e.Reload) -> Step:
    return state, [ReloadPage()]


@handles(e.Copied)
def _copied(state: State, event: e.Copied) -> Step:
    if not event.done:
        by_hand = phrase("The clipboard is not available. Copy this by hand:")
        return notify(state, by_hand, copy=event.text)
    if event.text.startswith(f"{links.SINGLE_FILE}#"):
        paste = phrase("Copied. To open it, paste it into History in any copy of the game.")
        return notify(state, paste)
    return notify(state, phrase("Copied to the clipboard."))


@handles(e.OfflineCopy)
def _offline_copy(state: State, event: e.OfflineCopy) -> Step:
    if event.status != "new-release":
        return state._replace(offline=event.status), []
    if state.screen != "home":
        return state, []
    return notify(state, phrase("A new release is ready."), remedies=RELOAD)


@handles(e.StorageLasts)
def _storage_lasts(state: State, event: e.StorageLasts) -> Step:
    return state._replace(lasting=event.lasting), []


@handles(e.MotionPreferred)
def _motion_preferred(state: State, event: e.MotionPreferred) -> Step:
    return state._replace(reduced_motion=event.reduced), []


class Again(Event):
    """Put a notice away, and send once more the event that could not be handled."""

    event: object


@handles(e.FeaturesMissing)
def _features_missing(state: State, event: e.FeaturesMissing) -> Step:
    said = phrase("That part of the game has not arrived. {cause}", cause=event.cause)
    again = ((TRY_AGAIN, Again(event.waiting)),) if event.waiting else ()
    return notify(state, said, remedies=again)


@handles(Again)
def _again(state: State, event: Again) -> Step:
    return state._replace(notice=None), [cast(Event, from_data(event.event))]


@handles(e.WorkerRestarted)
def _worker_restarted(state: State, event: e.WorkerRestarted) -> Step:
    said = phrase("The work in the background stopped. It is starting again, and nothing is lost.")
    return notify(state, said)


@handles(e.JobFailed)
def _job_failed(state: State, event: e.JobFailed) -> Step:
    # The feature says what failed, so a promise that it is starting again must go.
    return _leave(state), [cast(Job, from_data(event.job)).failed(event.cause)]


@handles(e.JobSlow)
def _job_slow(state: State, event: e.JobSlow) -> Step:
    told = cast(Job, from_data(event.job)).slow()
    return state, [told] if told else []


@handles(e.FileUnreadable)
def _file_unreadable(state: State, event: e.FileUnreadable) -> Step:
    return notify(state, phrase("That file could not be read."))


@handles(e.Crashed)
def _crashed(state: State, event: e.Crashed) -> Step:
    said = phrase("Something went wrong, and that step was not taken: {cause}", cause=event.cause)
    # The step may have been the answer to a write, which will not come again.
    state = state._replace(writes=state.writes._replace(under_way=None))
    return notify(state, said, remedies=RELOAD)
