"""Opening the page, and following a link into whichever room it names."""

from functools import reduce
from typing import Literal

from liars_dice.app.career.history.old_settings import upgrade_due
from liars_dice.app.career.rated import RATED
from liars_dice.app.coach.odds.requests import OpenBoard
from liars_dice.app.coach.review.requests import ReviewLink
from liars_dice.app.core import events as e
from liars_dice.app.core import saving
from liars_dice.app.core.effects import LoadLanguage
from liars_dice.app.core.messages import Event
from liars_dice.app.core.noting import UNREAD
from liars_dice.app.core.routes import handles, show, update
from liars_dice.app.core.state import Outcome, State, Step, also, notify
from liars_dice.app.core.update import remember
from liars_dice.app.floor_plan import SCREEN_KEYS
from liars_dice.app.friends.by_link.requests import OpenLink
from liars_dice.app.friends.challenge.requests import TakeChallenge
from liars_dice.app.friends.cup.requests import JoinTable
from liars_dice.app.learn.puzzles.requests import PuzzleLink
from liars_dice.app.play.events import Recall
from liars_dice.app.store import links
from liars_dice.app.store.plan import USUAL
from liars_dice.app.store.settings import changed
from liars_dice.app.workshop.requests import OpenWorkshop
from liars_dice.engine.phrase import phrase


class LeadOn(Event):
    """To the screen that a link names, or to the cup, puzzle or game that it carries."""

    fragment: str


@handles(LeadOn)
def _lead_on(state: State, event: LeadOn) -> Step:
    """Left in the address, it would open again at every reload.

    It goes in the same step as its feature takes it, so a failed download does not lose it.
    """
    link = links.read(event.fragment)
    kept = reduce(links.without, ("game", "puzzle", "challenge", *SCREEN_KEYS), link.fragment)
    if "cup" in link.doors or "board" in link.doors:
        kept = link.language and f"lang={link.language}"
    onward = _onward(link)
    assert onward is not None
    return update(state._replace(fragment=kept), onward, state.now)


def _onward(link: links.Link) -> Event | None:
    if "cup" in link.doors:
        return JoinTable(link.fragment)
    if link.doors.get("friend"):
        return OpenLink(link.doors["friend"])
    if "board" in link.doors:
        return OpenBoard(link.fragment)
    if "challenge" in link.doors:
        return TakeChallenge(link.doors["challenge"])
    if "puzzle" in link.doors:
        return PuzzleLink(link.doors["puzzle"])
    if link.game is not None:
        return ReviewLink(link.game)
    return next((e.Go(screen) for screen in SCREEN_KEYS if screen in link.doors), None)


def _follow(state: State, link: links.Link, *, reloaded: bool = False) -> Step:
    outcome: Outcome = [LeadOn(link.fragment)] if _onward(link) else []
    if "cup" in link.doors or "board" in link.doors:
        # Its rules are for that table, and not for Play.
        link = link._replace(plan=None)
    if link.language and link.language != state.language:
        outcome.append(LoadLanguage(link.language))
    if (workshop := link.doors.get("workshop")) is not None:
        outcome.append(OpenWorkshop(go=not reloaded, folder=workshop.lower() == "folder"))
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
        journal=event.journal,
        journal_unread=event.journal_unread,
    )
    state, unread = notify(state, UNREAD) if state.journal_unread else (state, [])
    first = [*unread, *upgrade_due(state)]
    if state.journal.get(RATED.name) and not state.remembered.get("regular"):
        # Their games were played on another device, or with an earlier release.
        state, first = also(remember(state, "regular", "yes"), *first)
    link = links.read(event.fragment)
    state, outcome = _follow(state, link, reloaded=bool(event.place))
    if event.place and state.plan._replace(seed="") == set_up:
        # The set-up screen wrote this fragment.
        state = state._replace(linked=False)
    leads_on = _onward(link) is not None
    place = None if leads_on else event.place
    go: Literal["always", "if-under-way", "never"] = "never"
    if place and place["screen"] == "table":
        go = "always"
    elif not place and not leads_on and "workshop" not in link.doors:
        go = "if-under-way"
    recall: Outcome = [] if event.saved is None else [Recall(event.saved, go)]
    if go == "always" and event.saved is None:
        return also(notify(state, saving.why_missing(event.refused)), *first, *outcome)
    returned: Outcome = [e.Returned(place)] if place and go == "never" else []
    return state, [*first, *recall, *outcome, *returned]


@handles(e.Linked)
def _linked(state: State, event: e.Linked) -> Step:
    return _follow(state._replace(screen="home", notice=None), links.read(event.fragment))


@handles(e.LinkPasted)
def _link_pasted(state: State, event: e.LinkPasted) -> Step:
    from liars_dice.app.store.pasted_links import link_within

    link = link_within(event.text)
    if link is None:
        return notify(state, phrase("There is no link of this game in what you pasted."))
    state = state._replace(notice=None)
    return _follow(show(state, "home")[0] if link.game is None else state, link)
