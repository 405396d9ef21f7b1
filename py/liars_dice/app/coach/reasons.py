"""What stands behind a grade: the moves that are equally good, and the reading of each cup."""

from liars_dice.analysis.claims import mean
from liars_dice.analysis.results import Claim, Grade, Holdings, Judgement
from liars_dice.app.coach import advice
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, figure, ngettext, say
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.pieces import grid
from liars_dice.app.ui.words import about, face_words, faces_words
from liars_dice.engine.bids import Bid
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, action_from_data

GRADES: dict[Grade, Phrase] = {
    "best": phrase("Best move"),
    "fine": phrase("Fine"),
    "forced": phrase("Only move"),
    "inaccuracy": phrase("Inaccuracy"),
    "mistake": phrase("Mistake"),
}
LISTED = 4
BAR, TALLEST = 11, 26


def grade_tag(grade: Grade) -> Html:
    return el(f"span.tag.{grade}", say(GRADES[grade]))


def _share(share: float) -> str:
    if not share:
        return _("Never")
    return "<1%" if share < 0.005 else f"{share:.0%}"


def good_moves(judged: Judgement, rules: Rules) -> Child:
    """The commonest few, and the move played if it is among the rest."""
    good, played = judged["good"], judged["played"]
    shown = [move for rank, move in enumerate(good) if rank < LISTED or move["action"] == played]
    tag = el("span.tag", _("Played"))
    rows = (
        (
            join(
                move_chip(action_from_data(move["action"]), rules),
                " ",
                move["action"] == played and tag,
            ),
            _share(move["share"]),
            about(move["win"]),
        )
        for move in shown
    )
    others = len(good) - len(shown)
    more = ngettext("It mixes in {count} rarer move.", "It mixes in {count} rarer moves.", others)
    return bool(good) and el(
        "div.stack",
        grid((_("Good moves"), _("The expert plays it"), _("Wins the table")), rows),
        others > 0 and el("p.aside", more),
        id="good",
    )


def _bars(holding: list[float], worths: int, tallest: float, style: str, sign: str) -> Html:
    """The chance of holding 0, 1, ... with the mean beside it."""
    shapes = []
    for worth in range(worths):
        height = TALLEST * (holding[worth] if worth < len(holding) else 0) / tallest
        box = f"M{BAR * worth + 1} {TALLEST}v{-height:.1f}h{BAR - 2}V{TALLEST}z"
        shapes += [el(style, d=box), el("text", worth, x=BAR * (worth + 0.5), y=TALLEST + 11)]
    picture = el("svg", shapes, width=BAR * worths, height=TALLEST + 13, aria_hidden=True)
    return el("span.spread", picture, el("b", sign + figure(mean(holding), ".1f")))


def _held(company: Company, game: Game, bid: Bid, seats: list[int]) -> Child:
    current = game.this_round
    known = (seat for seat in seats if (game.round, seat) not in game.setup.guessed)
    hidden = {seat: game.hands[seat][len(current.shown_by(seat)) :] for seat in known}
    rows = (
        (el("bdi", company[seat].name), faces_words(dice), str(current.worth(dice, bid)))
        for seat, dice in hidden.items()
    )
    return bool(hidden) and el(
        "details",
        el("summary", _("What they did hold")),
        grid((_("Player"), _("Hidden dice"), _("Worth")), rows),
        # An id for each position, so that it is closed again at the next.
        id=f"held-{game.round}-{len(current.moves)}",
    )


def reading(company: Company, game: Game | View, found: Holdings | None) -> Child:
    """`game` stands at the decision. If it has the hands, they are there to be opened."""
    if found is None or not found["seats"]:
        return None
    bid, seats = action_from_data(found["bid"]), found["seats"]
    assert isinstance(bid, Bid)
    spreads = [each[when] for each in seats for when in ("before", "after")]
    worths, tallest = max(map(len, spreads)), max(map(max, spreads))
    rows = (
        (
            el("bdi", company[each["seat"]].name),
            _bars(each["before"], worths, tallest, "path.before", "≈"),
            _bars(each["after"], worths, tallest, "path.after", "≈"),
        )
        for each in seats
    )
    current = game.this_round
    heading = _("{face} likely to be in each cup", face=face_words(bid.face, game.rules))
    if current.wild_for(bid) and bid.face != 1:
        heading = _(
            "{face} likely to be in each cup, with wild aces", face=face_words(bid.face, game.rules)
        )
    return el(
        "div.stack.reading",
        el("h3", heading),
        grid((_("Player"), _("Before the bids"), _("After them")), rows),
        isinstance(game, Game) and _held(company, game, bid, [each["seat"] for each in seats]),
        id="reading",
    )


def folded(state: State, *tables: Child) -> Child:
    """The figures are a press away, unless the player has turned the odds off."""
    shown = state.settings.priced and any(tables)
    return shown and el("details.figures-behind", el("summary", _("The figures behind it")), tables)


def explained(company: Company, view: View, judged: Judgement) -> Child:
    """The count for the better move as dice, and the words. A good move shows its own count."""
    if (grounds := judged["grounds"]) is None:
        own = Claim(action=judged["played"], plain=None, read=None, swayed_by=[])
        return advice.picture(company, view, own)
    return el("p", advice.why(company, view, judged), id="why"), advice.picture(
        company, view, grounds["better"]
    )
