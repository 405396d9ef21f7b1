"""Errors by cause and by stage, their trend, and the player's tells."""

from liars_dice.analysis.results import Cause
from liars_dice.analysis.tally import Stage, Tally, Tell
from liars_dice.app.career.about_you import about_you
from liars_dice.app.career.habits import findings
from liars_dice.app.career.habits.findings import GAMES, OCCASIONS, TREND_GAMES, Lean, Rate
from liars_dice.app.career.habits.update import Studies
from liars_dice.app.coach.advice import HABITS
from liars_dice.app.coach.findings import tallies
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.learn.puzzles.requests import PractiseTheme
from liars_dice.app.locales import _, figure, ngettext, say, sentences
from liars_dice.app.ui import charts
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import button, card, figures, grid, problem, progress, row
from liars_dice.app.ui.sheet import Sheet
from liars_dice.app.ui.words import about
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.lab.results import Curves

STAGES: dict[Stage, Phrase] = {
    "early": phrase("Early in the game"),
    "middle": phrase("In the middle"),
    "late": phrase("With the last third left"),
}
TELLS: dict[Tell, Phrase] = {
    "longest": phrase("Your first bid of a round names the face that you hold most of"),
    "bluffs": phrase("Your bid is likelier false than true by the basic odds"),
    "calls": phrase("You call instead of raising"),
}
_AGAINST_THE_EXPERT: dict[Lean, Phrase] = {
    "more": phrase("You do it more than the expert."),
    "less": phrase("You do it less than the expert."),
    "alike": phrase("The gap could be chance."),
}
_TREND: dict[Lean, Phrase] = {
    "more": phrase("Errors are up, from {before} of decisions to {after}."),
    "less": phrase("Errors are down, from {before} of decisions to {after}."),
    "alike": phrase("No clear change: errors were {before} of decisions, and lately {after}."),
}
METHOD = phrase(
    "From your latest games against bots, leaving out replayed, guided, shared and unrated ones. "
    "The counts are exact, but what counts as an error is the expert’s estimate."
)


def _errors(games: list[Tally]) -> Html:
    whole, causes = findings.error_rate(games), findings.summed(game["causes"] for game in games)
    ranked: list[Cause] = sorted((c for c in HABITS if c in causes), key=lambda c: -causes[c][1])
    rows = (
        (
            say(HABITS[c]),
            f"{causes[c][0]:.0f}",
            figure(Rate(causes[c][0], whole.whole).share, ".1%"),
        )
        for c in ranked
    )
    stages = findings.summed(game["stages"] for game in games)
    rates = {name: Rate(*stages.get(stage, (0, 0))) for stage, name in _stage_names().items()}
    by_stage = (
        (
            name,
            f"{rate.whole:.0f}",
            f"{rate.share:.0%}" if rate.whole >= OCCASIONS else _("Too few"),
        )
        for name, rate in rates.items()
    )
    numbers = [
        (ngettext("game", "games", len(games)), str(len(games))),
        (ngettext("decision", "decisions", round(whole.whole)), figure(whole.whole, ",.0f")),
        (_("were errors"), f"{whole.share:.0%}"),
    ]
    return card(
        _("Your errors"),
        figures(numbers),
        bool(ranked)
        and el("div", grid((_("Costliest first"), _("Errors"), _("Rate")), rows), id="causes"),
        bool(ranked)
        and row(button("primary", _("Practise the costliest"), PractiseTheme(ranked[0]))),
        el("div", grid((_("Stage"), _("Decisions"), _("Errors")), by_stage), id="stages"),
        id="errors",
    )


def _stage_names() -> dict[Stage, str]:
    return {stage: say(name) for stage, name in STAGES.items()}


def _more_games(wanted: int) -> Html:
    said = ngettext(
        "Finish {count} more game to see this.", "Finish {count} more games to see this.", wanted
    )
    return el("p", said)


def _trend(games: list[Tally]) -> Html:
    if len(games) < TREND_GAMES:
        return card(_("The trend"), _more_games(TREND_GAMES - len(games)), id="trend")
    half = len(games) // 2
    before, after = findings.error_rate(games[:half]), findings.error_rate(games[half:])
    form = _TREND[findings.lean(after.share - before.share, before.error, after.error)]
    said = say(
        form._replace(values={"before": f"{before.share:.0%}", "after": f"{after.share:.0%}"})
    )
    chart: Curves = {
        "kind": "curves",
        "x_label": _("Game"),
        "y_label": _("Errors in 100 decisions"),
        "series": [{"name": _("Over five games"), "points": findings.blocks(games)}],
    }
    halves = el("p.aside", _("That compares the older half of these games with the newer."))
    return card(_("The trend"), el("p", said), halves, charts.draw(chart, said), id="trend")


def _tell(name: Phrase, did: float, would: float, could: float) -> Html:
    if could < OCCASIONS:
        return el("li", el("b", say(name)), el("p", _("There is too little to go on yet.")))
    yours = Rate(did, could)
    said = _(
        "{did:,.0f} times of {could:,.0f}, or {share:.0%}. In your place the expert’s rate is "
        "{expert}.",
        did=did,
        could=could,
        share=yours.share,
        expert=about(would / could),
    )
    gap = say(_AGAINST_THE_EXPERT[findings.lean(yours.share - would / could, yours.error)])
    return el("li", el("b", say(name)), el("p", sentences([said, gap])))


def _findings(games: list[Tally]) -> Child:
    if len(games) < GAMES:
        promise = el("p", _("This will show which errors you make most, and what gives you away."))
        puzzles = row(button("", _("Puzzles"), Go("puzzles")))
        return card(
            _("Too soon to say"), promise, _more_games(GAMES - len(games)), puzzles, id="soon"
        )
    seen = findings.summed(game["tells"] for game in games)
    tells = (_tell(name, *seen.get(tell, (0, 0, 0))) for tell, name in TELLS.items())
    return _errors(games), card(_("Your tells"), el("ul.lines", tells), id="tells"), _trend(games)


def draw(state: State) -> Sheet:
    studies = state.of(Studies) or Studies()
    under_way = studies.done < studies.total and el(
        "div.row",
        el("p", _("Judging your latest games…")),
        progress(_("Progress of the review"), studies.done / studies.total),
    )
    return about_you(
        state,
        studies.problem and problem(studies.problem),
        under_way,
        _findings(tallies(state.journal)),
        el("p.aside", say(METHOD)),
    )
