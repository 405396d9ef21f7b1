"""The dice lab, and the credits."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.lab import events as e
from liars_dice.app.lab.state import Lab, lab_in
from liars_dice.app.locales import _, say
from liars_dice.app.ui import charts
from liars_dice.app.ui.markup import Html, el, join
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


def _outcome(result: Mapping[str, Any], source: str) -> Html:
    unit = EXPERIMENTS[result["name"]].unit
    fit = ""
    if result.get("p") is not None and result.get("chi_square") is not None:
        fit = f" χ² = {result['chi_square']:,.2f}, p = {result['p']:.3g}."
    size = f"{result['size']:,} {unit}"
    basis = _("{source}: {size}, seed {seed}.", source=source, size=size, seed=result["seed"])
    return join(
        el("p.answer", result["answer"], id="answer"),
        result["chart"] and charts.draw(result["chart"], result["answer"]),
        el("p.aside", basis, fit),
    )


def _experiment(lab: Lab) -> Html:
    experiment = EXPERIMENTS[lab.name]
    titles = {name: each.title for name, each in EXPERIMENTS.items()}
    if lab.result:
        partial = _("Measured here, {share:.0%} of the way through", share=lab.progress)
        outcome = _outcome(
            lab.result, _("Measured here") if lab.result["progress"] >= 1 else partial
        )
    elif lab.run:
        outcome = el("p.answer", _("Starting the lab…"))
    else:
        outcome = _outcome(_published()[lab.name], _("Measured for this release"))
    size = text_input(lab.size, e.TypeSize(), placeholder=f"{experiment.size:,}")
    seed = text_input(lab.seed, e.TypeSeed(), placeholder=_("A fresh one"))
    label, event = (_("Stop"), e.Stop()) if lab.run else (_("Run it yourself"), e.Run())
    how_many = _("How many {units}", units=experiment.unit)
    return card(
        _("Put them to the test"),
        field(_("Experiment"), select(titles, lab.name, e.Choose())),
        el("p.question", experiment.question),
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
            el("div.fields", field(how_many, size), field(_("Seed"), seed)),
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
            el("p.aside", _twins(thrown)[2] if thrown else "", role="status", id="nudge"),
            el("div.row", button("", label, e.ThrowTwins(), id="throw"), id="thrower"),
        ),
        row(button("plain", _("Credits and sources"), Go("credits"))),
    )
    if not thrown:
        return sheet
    felt = Felt(f"twins {thrown}", (), TWINS_SECONDS, twins=_twins(thrown)[:2])
    return sheet._replace(focus=("throw", str(thrown)), felt=felt)


def _credits(state: State) -> Sheet:
    entries, tally = provenance.entries(), provenance.tally()
    groups = (
        el(
            "details",
            el("summary", f"{tag} ({tally[tag]})"),
            el("p.aside", meaning),
            el(
                "ul.entries",
                (el("li", c.text, " ", el("small", c.source)) for c in entries if c.tag == tag),
            ),
        )
        for tag, meaning in provenance.TAGS.items()
    )
    counts = figures((tag, str(count)) for tag, count in tally.items())
    return page(
        state,
        _("Credits and sources"),
        (card(title, (el("p", text) for text in texts)) for title, texts in provenance.sections()),
        card(_("Where each figure comes from"), counts, groups),
        row(button("", _("Save the licence texts"), e.SaveLicences())),
    )


def draw(state: State) -> Sheet:
    return _credits(state) if state.screen == "credits" else _lab(state)
