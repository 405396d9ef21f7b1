"""What the review says."""

from liars_dice.analysis.results import Decision, Grade, Summary
from liars_dice.app.locales import _, ngettext
from liars_dice.app.review.state import Review
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.words import about, bid_words
from liars_dice.engine.bids import Action, Bid, Call
from liars_dice.engine.phrase import Phrase, phrase

GRADES: dict[Grade, Phrase] = {
    "best": phrase("Best move"),
    "fine": phrase("Fine"),
    "forced": phrase("Only move"),
    "inaccuracy": phrase("Inaccuracy"),
    "mistake": phrase("Mistake"),
}
ESTIMATES = phrase(
    "Figures with ≈ are the expert’s estimates, from what this seat could know at the time. "
    "The plain odds are exact. Against the bots, luck tends to read low."
)


def action_words(action: Action) -> str:
    if isinstance(action, Bid):
        return bid_words(action)
    return _("Liar") if action is Call.LIAR else _("Calza")


def step(review: Review) -> str:
    seat, action = review.game.moves[review.move]
    if isinstance(action, Bid):
        forms = (
            phrase("Round {round}: you bid {move}."),
            phrase("Round {round}: {name} bids {move}."),
        )
    else:
        forms = (
            phrase("Round {round}: you call {move}."),
            phrase("Round {round}: {name} calls {move}."),
        )
    number = review.positions[review.move].round
    return company_of(review.save)[seat].told(*forms, round=number, move=action_words(action))


def points(share: float) -> str:
    """A change in the chance of winning the table."""
    change = f"{100 * share:+.1f}".replace("-", "−")
    return _("{change} points", change="0" if change[1:] == "0.0" else change)


def cost(decision: Decision) -> str:
    if decision["grade"] == "best" or decision["grade"] == "forced":
        return _("No other move was better.")
    lost, noise = 100 * decision["cost"], 100 * decision["noise"]
    if lost <= noise:
        return _(
            "The gap to the best move is within the noise of ±{noise:.1f} points.", noise=noise
        )
    return _(
        "It cost about {lost:.1f} points of winning chance, give or take {noise:.1f}.",
        lost=lost,
        noise=noise,
    )


def overall(review: Review, summary: Summary) -> str:
    return company_of(review.save)[review.seat].told(
        phrase("Your chance of winning went from {start} to {result:.0%}, over {decisions}."),
        phrase("{name}’s chance of winning went from {start} to {result:.0%}, over {decisions}."),
        start=about(summary["start"]),
        result=summary["result"],
        decisions=ngettext("{count:,} decision", "{count:,} decisions", summary["decisions"]),
    )
