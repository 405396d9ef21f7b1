"""What the review says."""

from liars_dice.analysis.results import Decision, Judgement, Summary
from liars_dice.app.coach import advice
from liars_dice.app.coach.review.state import Review
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.ui.moves import NAMES, move_words
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.words import about, bid_words
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.phrase import phrase

ESTIMATES = phrase(
    "The basic odds are exact, and ignore the bids. Figures with ≈ or “about” are the expert’s "
    "estimates, from what this seat could know at the time. A point is one in 100 of the chance "
    "of winning the table."
)
# The most errors in a decision for each word. docs/measurements.md has the bots' rates.
PLAY = (
    (0.0, phrase("Flawless play.")),
    (0.1, phrase("Strong play.")),
    (0.25, phrase("Decent play.")),
    (1.0, phrase("Loose play.")),
)
EVEN_LUCK = 0.05


def step(review: Review) -> str:
    seat, action = review.game.moves[review.move]
    before, company = review.positions[review.move], company_of(review.save)
    if not isinstance(action, Call):
        after = review.positions[review.move + 1].this_round
        if not isinstance(action, Bid) or before.rules.plain_ones != "never":
            return _("Round {round}: {move}", round=before.round, move=move_words(company, after))
        forms = (
            phrase("Round {round}: you bid {move}."),
            phrase("Round {round}: {name} bids {move}."),
        )
    elif before.this_round.passer is not None:
        forms = (
            phrase("Round {round}: you call {move} on the pass."),
            phrase("Round {round}: {name} calls {move} on the pass."),
        )
    elif seat != before.turn:
        forms = (
            phrase("Round {round}: you call {move} out of turn."),
            phrase("Round {round}: {name} calls {move} out of turn."),
        )
    else:
        forms = (
            phrase("Round {round}: you call {move}."),
            phrase("Round {round}: {name} calls {move}."),
        )
    move = say(NAMES[action]) if isinstance(action, Call) else bid_words(action, review.game.rules)
    return company[seat].told(*forms, round=before.round, move=move)


def points(share: float) -> str:
    """A change in the chance of winning the table, without its sign."""
    if abs(share) < 0.0005:
        return _("under 0.1 points")
    return _("about {points:.1f} points", points=100 * abs(share))


def cost(decision: Decision) -> str:
    if decision["cause"]:
        return _("It cost {points}.", points=points(decision["cost"]))
    if decision["grade"] == "fine":
        return _("It is as good as the expert’s play, so it cost nothing.")
    return _("It cost nothing.")


def _play(summary: Summary) -> tuple[str, str]:
    errors, decisions = summary["errors"], summary["decisions"]
    word = next(word for most, word in PLAY if errors <= most * decisions)
    made = ngettext("{count:,} decision", "{count:,} decisions", decisions)
    if not errors:
        return say(word), _("No error in {decisions}.", decisions=made)
    return say(word), ngettext(
        "{count:,} error in {decisions} cost {points}.",
        "{count:,} errors in {decisions} cost {points}.",
        errors,
        decisions=made,
        points=points(summary["cost"]),
    )


def _luck(luck: float) -> tuple[str, str]:
    word = _("Even luck.") if abs(luck) < EVEN_LUCK else _("Lucky.") if luck > 0 else _("Unlucky.")
    if luck >= 0:
        return word, _("The dice gave {points} at the reveals.", points=points(luck))
    return word, _("The dice took {points} at the reveals.", points=points(luck))


def verdict(summary: Summary) -> list[tuple[str, str]]:
    """How well, how lucky, and the habit that cost most: each a heading and a sentence."""
    if not summary["decisions"]:
        return [(_("Nothing to judge."), _("This seat made no move.")), _luck(summary["luck"])]
    worst = _("No habit to mend."), _("Try a harder table.")
    if habit := summary["habit"]:
        worst = (
            _("{habit}.", habit=say(advice.HABITS[habit["cause"]])),
            ngettext(
                "This cost most: {points}, in {count:,} move.",
                "This cost most: {points}, over {count:,} moves.",
                habit["errors"],
                points=points(habit["cost"]),
            ),
        )
    return [_play(summary), _luck(summary["luck"]), worst]


def attempt(review: Review, tried: Judgement) -> str:
    if not tried["cause"]:
        return _("Yes, that is a good move.")
    fault = advice.fault(company_of(review.save), review.view, tried)
    return _("Not that one. {fault}", fault=fault)


def overall(review: Review, summary: Summary) -> str:
    return company_of(review.save)[review.seat].told(
        phrase("Your chance of winning went from {start} to {result:.0%}, over {decisions}."),
        phrase("{name}’s chance of winning went from {start} to {result:.0%}, over {decisions}."),
        start=about(summary["start"]),
        result=summary["result"],
        decisions=ngettext("{count:,} decision", "{count:,} decisions", summary["decisions"]),
    )
