"""What the review says."""

from liars_dice.analysis.results import Decision, Grade, Summary
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.review.state import Review
from liars_dice.app.ui.moves import NAMES, move_words
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.words import about, bid_words
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.phrase import Phrase, phrase

GRADES: dict[Grade, Phrase] = {
    "best": phrase("Best move"),
    "fine": phrase("Fine"),
    "forced": phrase("Only move"),
    "inaccuracy": phrase("Inaccuracy"),
    "mistake": phrase("Mistake"),
}
NOT_JUDGED = phrase(
    "The expert cannot yet judge play under these rules, so no move has a grade. You can step "
    "through the game with every hand face up, and see the exact odds of each bid."
)
ESTIMATES = phrase(
    "Figures with ≈ are the expert’s estimates, from what this seat could know at the time. "
    "The plain odds are exact. Against the bots, luck tends to read low."
)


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
    move = say(NAMES[action]) if isinstance(action, Call) else bid_words(action)
    return company[seat].told(*forms, round=before.round, move=move)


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
