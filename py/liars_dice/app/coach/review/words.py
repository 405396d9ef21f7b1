"""What the review says."""

from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.analysis.results import Claim, Decision, Judgement, Summary
from liars_dice.app.coach import advice
from liars_dice.app.coach.review.state import Review
from liars_dice.app.locales import _, ngettext, say, sentences
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.moves import NAMES, move_words
from liars_dice.app.ui.names import Who, company_of
from liars_dice.app.ui.words import about, bid_words
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import action_from_data

ESTIMATES = phrase(
    "The basic odds are exact, and ignore the bids. Figures with ≈ or “about” are the expert’s "
    "estimates, from what this seat could know at the time. A point is one in 100 of the chance "
    "of winning the table."
)
FEW_DECISIONS = 8
CLOSE = 0.25
"""A move is as good as the expert's when it is behind by less than this share of the margin."""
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
    if decision["grade"] != "fine":
        return _("It cost nothing.")
    first = decision["good"][0]
    if first["win"] - decision["win"] <= CLOSE * decision["noise"]:
        return _("It is as good as the expert’s play, so it cost nothing.")
    return _("It is a little behind the expert’s play, but too little to call an error.")


def feat(review: Review, decision: Decision) -> str:
    view, played = review.positions[decision["move"]].view(review.seat), decision["played"]
    made = Claim(action=played, plain=decision["plain"], read=decision["read"], swayed_by=[])
    what = _("A good raise.") if view.standing else _("A good opening.")
    if isinstance(action_from_data(played), Call):
        what = _("A good call.")
    elif advice.is_bluff(view, made):
        what = _("A bluff that was worth it.")
    ahead = _("It beat the obvious move by {points}.", points=points(decision["merit"]))
    return sentences([what, ahead])


def played_like(performance: int) -> str:
    """The name of the character whose rating is nearest."""
    return say(CHARACTERS[min(CHARACTERS, key=lambda kind: abs(RATINGS[kind] - performance))].name)


def _play(summary: Summary, who: Who, performance: int) -> tuple[str, str]:
    errors, decisions = summary["errors"], summary["decisions"]
    like = who.told(
        phrase("You played like {character}."),
        phrase("{name} played like {character}."),
        character=played_like(performance),
    )
    made = ngettext("{count:,} decision", "{count:,} decisions", decisions)
    found = _("No error in {decisions}.", decisions=made)
    if errors:
        found = ngettext(
            "{count:,} error in {decisions} cost {points}.",
            "{count:,} errors in {decisions} cost {points}.",
            errors,
            decisions=made,
            points=points(summary["cost"]),
        )
    level = _("The moves suggest a rating of about {rating}.", rating=str(round(performance, -1)))
    short = _("A game this short shows little.")
    return like, sentences([found, short if decisions < FEW_DECISIONS else level])


def _luck(luck: float) -> tuple[str, str]:
    word = _("Even luck.") if abs(luck) < EVEN_LUCK else _("Lucky.") if luck > 0 else _("Unlucky.")
    if not (number := round(100 * abs(luck))):
        return word, _("The dice made almost no difference at the reveals.")
    if luck >= 0:
        return word, _(
            "The dice added about {number} in 100 to the chance of winning, at the reveals.",
            number=number,
        )
    return word, _(
        "The dice took about {number} in 100 off the chance of winning, at the reveals.",
        number=number,
    )


def verdict(summary: Summary, who: Who) -> list[tuple[str, str]]:
    """How well, how lucky, and the habit that cost most: each a heading and a sentence."""
    if (performance := summary["performance"]) is None:
        return [(_("Nothing to judge."), _("This seat made no move.")), _luck(summary["luck"])]
    lines = [_play(summary, who, performance), _luck(summary["luck"])]
    if habit := summary["habit"]:
        cost = ngettext(
            "This cost most: {points}, in {count:,} move.",
            "This cost most: {points}, over {count:,} moves.",
            habit["errors"],
            points=points(habit["cost"]),
        )
        lines.append((_("{habit}.", habit=say(advice.HABITS[habit["cause"]])), cost))
    return lines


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
