"""Opening the page, moving between screens, links, settings, and word from the browser."""

from typing import Literal, cast

from liars_dice.app.core import events as e
from liars_dice.app.core import saving
from liars_dice.app.core.effects import GoBack, LoadLanguage, ReloadPage, Remember
from liars_dice.app.core.messages import Event, Job, from_data
from liars_dice.app.core.routes import handles, hidden, show, update
from liars_dice.app.core.state import Outcome, Place, ScreenName, State, Step, also, notify
from liars_dice.app.store import links
from liars_dice.app.store.plan import USUAL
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


class LeadOn(Event):
    """To the cup, puzzle or game that a link carries."""

    fragment: str


@handles(LeadOn)
def _lead_on(state: State, event: LeadOn) -> Step:
    """Left in the address, it would open again at every reload.

    It goes in the same step as its feature takes it, so a failed download does not lose it.
    """
    link = links.read(event.fragment)
    kept = links.without(links.without(link.fragment, "game"), "puzzle")
    onward: Event = e.ReviewLink(link.game or "")
    if link.cup:
        onward, kept = e.JoinTable(link.fragment), link.language and f"lang={link.language}"
    elif link.puzzle is not None:
        onward = e.PuzzleLink(link.puzzle)
    return update(state._replace(fragment=kept), onward, state.now)


def _follow(state: State, link: links.Link, *, reloaded: bool = False) -> Step:
    leads_on = link.cup or link.game is not None or link.puzzle is not None
    outcome: Outcome = [LeadOn(link.fragment)] if leads_on else []
    if link.cup:
        # Its rules are for the table of friends, and not for Play.
        link = link._replace(plan=None)
    if link.language and link.language != state.language:
        outcome.append(LoadLanguage(link.language))
    if link.workshop is not None:
        outcome.append(e.OpenWorkshop(go=not reloaded, folder=link.workshop == "folder"))
    state = state._replace(
        fragment=link.fragment,
        settings=changed(state.settings, {"pace": link.pace}),
        plan=link.plan or state.plan,
        linked=link.plan is not None,
    )
    if link.problems:
        lead = phrase("Part of this link could not be used.")
        return also(notify(state, lead, *link.problems, *link.doubts), *outcome)
    return also(notify(state, *link.doubts), *outcome) if link.doubts else (state, outcome)


@handles(e.Opened)
def _opened(state: State, event: e.Opened) -> Step:
    set_up = links.read(event.remembered.get("table", "")).plan or USUAL
    state = state._replace(
        address=event.address,
        share_sheet=event.share_sheet,
        remembered=event.remembered,
        language=event.language,
        settings=changed(state.settings, event.remembered),
        plan=set_up,
    )
    link = links.read(event.fragment)
    state, outcome = _follow(state, link, reloaded=bool(event.place))
    if event.place and state.plan._replace(seed="") == set_up:
        # The set-up screen wrote this fragment.
        state = state._replace(linked=False)
    leads_on = link.cup or link.game is not None or link.puzzle is not None
    place = None if leads_on else event.place
    go: Literal["always", "if-under-way", "never"] = "never"
    if place and place["screen"] == "table":
        go = "always"
    elif not place and not leads_on and link.workshop is None:
        go = "if-under-way"
    recall: Outcome = [] if event.saved is None else [e.Recall(event.saved, go)]
    if go == "always" and event.saved is None:
        return also(notify(state, saving.why_missing(event.refused)), *outcome)
    return state, [*recall, *outcome, *([e.Returned(place)] if place and go == "never" else [])]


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


@handles(e.Linked)
def _linked(state: State, event: e.Linked) -> Step:
    return _follow(state._replace(screen="home", notice=None), links.read(event.fragment))


@handles(e.LinkPasted)
def _link_pasted(state: State, event: e.LinkPasted) -> Step:
    from liars_dice.app.store.pasted_links import link_within

    link = link_within(event.text)
    assert link is not None
    state = state._replace(notice=None)
    return _follow(show(state, "home")[0] if link.game is None else state, link)


@handles(e.Set)
def _set(state: State, event: e.Set) -> Step:
    word = event.word or event.text
    return remember(
        state._replace(settings=changed(state.settings, {event.key: word})), event.key, word
    )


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
    """All of a browser's tabs remember the same. The profile is merged, and not replaced."""
    words = {key: word for key, word in event.words.items() if key != "profile"}
    state = state._replace(remembered={**state.remembered, **words})
    outcome: Outcome = []
    if "profile" in event.words:
        from liars_dice.app.core.progress import heard

        state, outcome = heard(state, event.words["profile"])
    return state, outcome


@handles(e.ProfileRefused)
def _profile_refused(state: State, event: e.ProfileRefused) -> Step:
    """Said once a visit. Each later write holds the whole profile, and so tries again."""
    if state.profile_refused:
        return state, []
    said = phrase("Storage is full or blocked, so your progress is not being saved.")
    export = ((phrase("Export"), e.Export()),)
    return notify(state._replace(profile_refused=True), said, remedies=export)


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
