"""A position worked through, one short step at a time. Every number comes from the position."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from liars_dice.app.coach import sums
from liars_dice.app.coach.sums import dice_number, spare
from liars_dice.app.learn.lessons import course, words
from liars_dice.app.learn.lessons.course import Lesson, best_raise
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui.words import bid_words, face_words, listed
from liars_dice.bots.counter import BOT as CARD
from liars_dice.bots.counting import count
from liars_dice.engine.bids import ACE, Bid, Call
from liars_dice.engine.view import View, legal_bids


class Step(NamedTuple):
    text: str
    bid: Bid | None = None
    """The bid whose count is drawn as dice."""
    terms: int | None = None
    """How many terms of that sum have been reached, if not all."""


def _faces(view: View, bid: Bid) -> str:
    return face_words(bid.face, view.rules).lower()


def _margin(view: View, bid: Bid) -> str:
    left, named = spare(view, bid), bid_words(bid, view.rules)
    if left < 0:
        return _("A bid of {bid} is {number} short.", bid=named, number=dice_number(-left))
    return _("A bid of {bid} has {number} to spare.", bid=named, number=dice_number(left))


def _weighed(lead: str, view: View, bid: Bid) -> Step:
    return Step(sentences([lead, sums.in_words(view, bid), _margin(view, bid)]), bid)


def _best_besides(view: View, face: int) -> Bid:
    return CARD.best([each for each in CARD.choices(view) if each.raises[0].face != face]).raises[0]


def _most_to_spare(view: View) -> Step:
    best = best_raise(view)
    return Step(
        _("No other raise does as well, so bid {bid}.", bid=bid_words(best, view.rules)), best
    )


def _height(view: View, bid: Bid) -> Step:
    said = _(
        "There are {dice} dice on the table, and a third of them, rounded down, is {third}.",
        dice=sum(view.dice),
        third=bid.quantity,
    )
    return Step(said)


def _both_spares(view: View, standing: Bid) -> Step:
    best, limit = best_raise(view), CARD.limit(view)
    last, own = spare(view, standing), spare(view, best)
    added = _(
        "Add the two spares: {last} and {own} make {total}.",
        last=dice_number(last),
        own=dice_number(own),
        total=dice_number(last + own),
    )
    if CARD.honestly(view) is Call.LIAR:
        calls = _("That is below {limit}, so call Liar.", limit=dice_number(limit))
        return Step(sentences([added, calls]), standing)
    raises = _(
        "That is not below {limit}, so bid {bid}.",
        limit=dice_number(limit),
        bid=bid_words(best, view.rules),
    )
    return Step(sentences([added, raises]), best)


def _counting(view: View) -> Iterator[Step]:
    bid = course.whole_count(view)
    found, faces = count(view, bid), _faces(view, bid)
    own = _(
        "Start with your own cup. Aces are wild, so {faces} and aces both count: that is {held}.",
        faces=faces,
        held=found.held,
    )
    yield Step(own, bid, 1)
    hidden = _(
        "There are {hidden} hidden dice. Two sides in six count, so add a third of them: {share}.",
        hidden=found.hidden,
        share=dice_number(found.share),
    )
    yield Step(hidden, bid, 2)
    total = _(
        "That makes {total}. A bid of {bid} is likely true, and any more is likely false.",
        total=dice_number(found.total),
        bid=bid_words(bid, view.rules),
    )
    yield Step(total, bid)


def _opening(view: View) -> Iterator[Step]:
    bid = CARD.honestly(view)
    assert isinstance(bid, Bid)
    yield Step(sentences([_("Take your best face."), sums.in_words(view, bid)]), bid, 2)
    yield _height(view, bid)
    opened = _("So open with {bid}.", bid=bid_words(bid, view.rules))
    yield Step(sentences([opened, _margin(view, bid)]), bid)


def _reading(view: View) -> Iterator[Step]:
    """It sets the face that the hand favours against the one that the bids favour."""
    best = best_raise(view)
    least = (each.raises[0] for each in CARD.choices(view))
    others = (bid for bid in least if bid.face not in (ACE, best.face))
    if count(view, best).heard:
        other = max(others, key=lambda bid: spare(view, bid) - sum(count(view, bid).heard.values()))
    else:
        other = max(others, key=lambda bid: (bool(count(view, bid).heard), spare(view, bid)))
    for bid in (other, best):
        lead = _("Try {faces}.", faces=_faces(view, bid))
        if heard := count(view, bid).heard:
            listen = _(
                "Listen to {names}, and add {heard} to your count of {faces}.",
                names=listed([words.players(view)[seat].name for seat in heard]),
                heard=dice_number(sum(heard.values())),
                faces=_faces(view, bid),
            )
            yield Step(listen, bid, 3)
            lead = ""
        yield _weighed(lead, view, bid)
    yield _most_to_spare(view)


def _calling(view: View) -> Iterator[Step]:
    assert view.standing is not None
    yield _weighed(_("Start with the last bid."), view, view.standing)
    yield _weighed(_("Now your best raise."), view, best_raise(view))
    yield _both_spares(view, view.standing)


def _aces(view: View) -> Iterator[Step]:
    assert view.standing is not None
    aces = next(bid for bid in legal_bids(view) if bid.face == ACE)
    yield _weighed(_("Find your best raise without aces."), view, _best_besides(view, ACE))
    halved = _(
        "For aces, halve the number and round up. After {standing}, you may bid {bid}.",
        standing=bid_words(view.standing, view.rules),
        bid=bid_words(aces, view.rules),
    )
    yield Step(halved)
    yield _weighed("", view, aces)
    yield _most_to_spare(view)


def _bluffing(view: View) -> Iterator[Step]:
    bid, safe = course.bluffs(view)[0], CARD.honestly(view)
    assert isinstance(safe, Bid)
    yield Step(_("You hold no {faces} and no aces.", faces=_faces(view, bid)), bid, 1)
    yield _height(view, bid)
    opened = _("So open with {bid}.", bid=bid_words(bid, view.rules))
    trap = _("A rival who listens will count a die that you do not have, and may bid too high.")
    yield Step(sentences([opened, trap]), bid)
    honest = _(
        "On the other half of your openings, make the safe choice. Here that is {bid}.",
        bid=bid_words(safe, view.rules),
    )
    yield Step(honest, safe)


def _last_dice(view: View) -> Iterator[Step]:
    said = _(
        "Only {number} dice are in play. So your rival’s bid adds ½ in place of 1, and you call "
        "below 0.",
        number=sum(view.dice),
    )
    yield Step(said, view.standing, 3)
    yield from _calling(view)


def _calza(view: View) -> Iterator[Step]:
    assert view.standing is not None
    few, on_the_bid, cornered = signs = course.signs_of_calza(view)

    def sign(step: Step, shows: bool) -> Step:
        verdict = _("That sign is there.") if shows else _("That sign is missing.")
        return step._replace(text=sentences([step.text, verdict]))

    hidden = _("First sign: four hidden dice or fewer. Here it is {number}.", number=view.unseen)
    yield sign(Step(hidden), few)
    second = _("Second sign: the last bid has from 0 to ½ to spare.")
    yield sign(_weighed(second, view, view.standing), on_the_bid)
    third = _("Third sign: your best raise is more than ½ short.")
    yield sign(_weighed(third, view, best_raise(view)), cornered)
    if all(signs):
        yield Step(_("All three signs are there, so call Calza."), view.standing)
    else:
        usual = _both_spares(view, view.standing)
        yield usual._replace(text=sentences([_("So do not call Calza."), usual.text]))


def _palifico(view: View) -> Iterator[Step]:
    assert view.standing is not None
    said = _(
        "Only {faces} count in this round, and aces do not. Your own cup counts {held}.",
        faces=_faces(view, view.standing),
        held=count(view, view.standing).held,
    )
    yield Step(said, view.standing, 1)
    yield from _calling(view)


_WORKINGS: dict[Lesson, Callable[[View], Iterator[Step]]] = {
    "counting": _counting,
    "opening": _opening,
    "reading": _reading,
    "calling": _calling,
    "aces": _aces,
    "bluffing": _bluffing,
    "last-dice": _last_dice,
    "calza": _calza,
    "palifico": _palifico,
}


def working(lesson: Lesson, view: View) -> list[Step]:
    return [*_WORKINGS[lesson](view)]


def worked_example(lesson: Lesson, view: View) -> list[Step]:
    return [Step(say(words.WORDS[lesson].idea)), *working(lesson, view)]
