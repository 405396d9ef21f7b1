"""What the drills ask, and why each answer is right."""

from liars_dice.app.coach import sums
from liars_dice.app.learn.drills.questions import Drill, in_one_cup
from liars_dice.app.learn.drills.state import Drilling
from liars_dice.app.locales import _, sentences
from liars_dice.app.ui.names import company
from liars_dice.app.ui.words import bid_words, face_words
from liars_dice.bots.counter import BOT as CARD
from liars_dice.engine.phrase import Phrase, phrase

TITLES: dict[Drill, Phrase] = {
    "how-many": phrase("How many are there?"),
    "call-or-raise": phrase("Call or raise?"),
    "her-hand": phrase("What does that bid say?"),
    "opening": phrase("What to open with?"),
}


def asked(drilling: Drilling) -> str:
    question = drilling.question
    view = question.view
    face = face_words(question.about.face, view.rules).lower()
    wild = _("Aces are wild.") if view.wild else _("Aces are not wild.")
    if drilling.drill == "how-many":
        said = _("How many {faces} do you count on the whole table?", faces=face)
    elif drilling.drill == "her-hand":
        name = company(question.game.seats)[question.rival].name
        said = _("How many {faces} do you count in the cup of {name}?", faces=face, name=name)
    elif drilling.drill == "opening":
        said = _("You open, and are not bluffing. What do you bid?")
    else:
        said = _(
            "The bid is {bid}. Do you call or raise?", bid=bid_words(question.about, view.rules)
        )
    return sentences([wild, said])


def marked(drilling: Drilling) -> str:
    return _("Right.") if drilling.right else _("Not this time.")


def because(drilling: Drilling) -> str:
    question, number = drilling.question, sums.dice_number
    view, about = question.view, question.about
    if drilling.drill == "her-hand":
        share, heard = in_one_cup(view, question.rival, about)
        return _(
            "Before any bid that cup counts {share}. The latest bid adds {heard}, "
            "which makes {total}.",
            share=number(share),
            heard=number(heard),
            total=number(share + heard),
        )
    said = [sums.in_words(view, about)]
    if drilling.drill == "opening":
        said.append(_("Open on your best face, at what the whole table holds on average."))
    elif drilling.drill == "call-or-raise":
        best, spare = CARD.best(CARD.choices(view)), sums.spare(view, about)
        raised = bid_words(best.raises[0], view.rules)
        said += [
            _(
                "The best raise, {raised}, is {margin}.",
                raised=raised,
                margin=sums.margin(best.spare),
            ),
            _(
                "With the bid’s {spare}, that makes {total}. The card calls below {limit}.",
                spare=number(spare),
                total=number(spare + best.spare),
                limit=number(CARD.limit(view)),
            ),
        ]
    return sentences(said)
