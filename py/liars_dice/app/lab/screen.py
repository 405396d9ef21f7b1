"""The dice lab, and the credits."""

import re
from collections.abc import Sequence
from functools import lru_cache

from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.lab import events as e
from liars_dice.app.lab.state import Lab, lab_in
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui import charts
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.pieces import (
    button,
    card,
    field,
    figures,
    problem,
    progress,
    row,
    select,
    text_input,
)
from liars_dice.app.ui.sheet import Felt, Sheet, page
from liars_dice.engine.phrase import phrase
from liars_dice.lab import provenance, published
from liars_dice.lab.catalogue import EXPERIMENTS
from liars_dice.lab.results import Result, finding
from liars_dice.lab.twins import twins

_twins = lru_cache(maxsize=1)(twins)
_published = lru_cache(maxsize=1)(published.results)

TWINS_SECONDS = 7.0
SHORT_ANSWER = phrase(
    "Yes. Every hand is drawn from the game’s seed before anyone bids, the same way for every "
    "seat, and no opponent sees your dice. The throw you watch is real physics, with the pips "
    "placed so that the die lands on the value drawn."
)
TWINS = phrase(
    "Two dice leave the hand a hair apart. They fly as one, and each bounce multiplies the "
    "difference. That is why nobody can foretell a throw."
)


def _basis(result: Result, lab: Lab) -> str:
    """Where a result came from. All of its numbers are of the same moment."""
    amount = EXPERIMENTS[result["name"]].amount
    facts = {"size": amount(result["size"]), "done": result["done"], "seed": result["seed"]}
    if result is not lab.result:
        return _("Measured for this release: {size}, seed {seed}.", **facts)
    if result["progress"] >= 1:
        return _("Measured here: {size}, seed {seed}.", **facts)
    if lab.run:
        return _("Measuring here: {done:,} of {size} so far, seed {seed}.", **facts)
    return _("Stopped early, after {done:,} of {size}, seed {seed}.", **facts)


def _test(result: Result) -> str:
    """The figures behind the verdict, if there is one."""
    p, found = result["finding_p"], result["figures"]
    if p is None:
        return ""
    if p != found["p"]:
        return _("Over all its tests, p = {p:.3g}.", p=p)
    return _("χ² = {chi_square:,.2f}, p = {p:.3g}.", chi_square=found["chi_square"], p=p)


def _outcome(result: Result, lab: Lab) -> Html:
    answer, chart = say(*finding(result)), result["chart"]
    return join(
        el("p.answer", answer, id="answer"),
        charts.draw(chart, answer) if chart else None,
        el("p.aside", sentences([_basis(result, lab), _test(result)]), id="basis"),
    )


def _experiment(lab: Lab) -> Html:
    experiment = EXPERIMENTS[lab.name]
    titles = {name: say(each.title) for name, each in EXPERIMENTS.items()}
    if lab.run and not lab.result:
        outcome = el("p.answer", _("Starting the lab…"))
    else:
        outcome = _outcome(lab.result or _published()[lab.name], lab)
    usual = say(experiment.amount(experiment.size))
    size = text_input(lab.size, e.TypeSize(), placeholder=usual, inputmode="numeric")
    seed = text_input(lab.seed, e.TypeSeed(), placeholder=_("A fresh one"), inputmode="numeric")
    label, event = (_("Stop"), e.Stop()) if lab.run else (_("Run it yourself"), e.Run())
    return card(
        _("Put them to the test"),
        field(_("Experiment"), select(titles, lab.name, e.Choose())),
        el("p.question", say(experiment.question)),
        row(
            button("primary", label, event, id="run"),
            bool(lab.run) and progress(_("Progress of the experiment"), lab.progress),
        ),
        problem(lab.problem),
        el("div.stack", outcome, id="outcome"),
        el(
            "details",
            el("summary", _("Method, size and seed")),
            el("p", experiment.method),
            el("div.fields", field(_("Size"), size), field(_("Seed"), seed)),
            id="method",
        ),
    )


def _lab(state: State) -> Sheet:
    lab = lab_in(state)
    thrown = lab.twins
    label = _("Throw again") if thrown else _("Throw in slow motion")
    stage = el("div.hand", id="hand"), el("canvas", id="felt", aria_hidden=True)
    sheet = page(
        state,
        _("Are the dice fair?"),
        card(_("The short answer"), el("p", say(SHORT_ANSWER))),
        _experiment(lab),
        card(
            _("One throw and its twin"),
            el("p", say(TWINS)),
            thrown > 0 and el("div.felt.twins", stage, id="twins"),
            el("p.aside", say(_twins(thrown)[2]) if thrown else "", role="status", id="nudge"),
            el("div.row", button("", label, e.ThrowTwins(), id="throw"), id="thrower"),
        ),
        row(button("plain", _("Credits and sources"), Go("credits"))),
    )
    if not thrown:
        return sheet
    felt = Felt(f"twins {thrown}", (), TWINS_SECONDS, twins=_twins(thrown)[:2])
    return sheet._replace(focus=("throw", str(thrown)), felt=felt)


def _linked(text: str) -> Child:
    """With its addresses as links. They open in a new tab, so that the game stays."""
    return [
        el("a", part, href=part, target="_blank", rel="noreferrer") if number % 2 else part
        for number, part in enumerate(re.split(r"(https?://\S*[^\s.,;:)])", text))
    ]


def _entry(entry: provenance.Entry) -> Html:
    return el("li", entry.text, " ", el("small", _linked(entry.source)))


def _section(title: str, texts: Sequence[str]) -> Html:
    return card(title, (el("p", _linked(text)) for text in texts))


def _credits(state: State) -> Sheet:
    entries, tally = provenance.entries(), provenance.tally()
    groups = (
        el(
            "details",
            el("summary", f"{tag} ({tally[tag]})"),
            el("p.aside", meaning),
            el("ul.entries", (_entry(entry) for entry in entries if entry.tag == tag)),
        )
        for tag, meaning in provenance.TAGS.items()
    )
    counts = figures((tag, str(count)) for tag, count in tally.items())
    return page(
        state,
        _("Credits and sources"),
        (_section(*section) for section in provenance.sections()),
        card(_("Where each figure comes from"), counts, groups),
        row(button("", _("Save the licence texts"), e.SaveLicences())),
    )


def draw(state: State) -> Sheet:
    return _credits(state) if state.screen == "credits" else _lab(state)
