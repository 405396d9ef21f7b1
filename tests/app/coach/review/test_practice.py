"""The verdict, the why, and trying again, from one blunder that any judge would see."""

import pytest

from liars_dice import Bid, Call
from liars_dice.app.coach.review import events, words
from liars_dice.app.coach.review.state import Review
from liars_dice.app.core.events import Back
from liars_dice.app.store import game_links
from sitting import Sitting
from stand_in import position

# Ann calls a bid that her own hand makes true.
BLUNDER = position([(4, 4, 4, 4, 1), (2, 3, 6)], Bid(3, 4), Call.LIAR, opener=1)


def reviewing():
    return Sitting(game_links.to_game(BLUNDER))


@pytest.mark.parametrize(
    ("errors", "level", "luck", "lines"),
    [
        (0, 1300, 0.049, ["played like Corvina. No error in 20 decisions. The moves suggest a rating of about 1300.", "Even luck. The dice added about 5 in 100"]),
        (2, 1084, 0.4, ["played like Rusty. 2 errors in 20 decisions cost about 15.0 points. The moves suggest a rating of about 1080.", "Lucky. The dice added about 40 in 100"]),
        (6, 700, 0.004, ["played like Tuppence.", "Even luck. The dice made almost no difference"]),
        (6, 700, -0.06, ["played like Tuppence.", "Unlucky. The dice took about 6 in 100 off"]),
    ],
)  # fmt: skip
def test_the_verdict_names_a_character_and_comes_first(errors, level, luck, lines):
    sitting = reviewing()
    habit = errors and {"cause": "overbid", "errors": 2, "cost": 0.081}
    summary = {"decisions": 20, "errors": errors, "cost": 0.15, "luck": luck, "habit": habit}
    item = {
        "progress": 1.0,
        "summary": summary | {"start": 1 / 3, "result": 1, "performance": level},
    }
    shown = sitting.do(events.Judged(sitting.state.of(Review).run, item)).texts("#verdict li")
    worst = "Making a riskier bid than was needed. This cost most: about 8.1 points, over 2 moves."
    wanted = [f"Ann {lines[0]}", lines[1], *[worst] * bool(errors)]
    assert [text[: len(start)] for text, start in zip(shown, wanted, strict=True)] == wanted
    assert sitting.texts(".card h2")[0] == "The verdict"
    assert "chance of winning went from ≈33% to 100%, over 20 decisions." in sitting.html


def test_an_error_says_why_and_draws_the_reading():
    sitting = reviewing()
    decision = sitting.state.of(Review).decisions[1]
    assert sitting.text("#grade") == f"Mistake It cost {words.points(decision['cost'])}."
    assert "Fours count 6½: 5 in sight, 1 for a third of the 3 hidden" in sitting.text("#why")
    terms = [term.children[1].children[0] for term in sitting.all(".term")]
    assert terms == ["5", "1", "½", "6½"] and sitting.text(".sum").endswith("2½ to spare.")
    [bo] = decision["reading"]["seats"]
    after = sum(count * share for count, share in enumerate(bo["after"]))
    assert sitting.texts("#reading td") == ["≈1.0", f"≈{after:.1f}", "2, 3, 6", "0"] and after > 1
    assert sitting.texts("#good td")[0] == f"{decision['good'][0]['share']:.0%}"


def test_trying_again_shows_only_your_dice_and_no_answer_until_you_have_one():
    sitting = reviewing().press("Learn from your mistakes")
    assert sitting.named("#position .dice") == "Bo: 3 dice hidden Ann’s dice: 1, 4, 4, 4, 4"
    assert (
        sitting.press("Liar").text("#attempt").startswith("Not that one. The call on Bo came too")
    )
    assert "2, 3, 6" not in sitting.html and "advice" not in sitting.html
    quantity, face = sitting.state.of(Review).decisions[1]["best"][0]["action"]
    sitting.do(events.Pick([quantity + 1, face])).press("One fewer", "Bid")
    assert sitting.text("#attempt") == "Yes, that is a good move." and sitting.all("#why")
    assert sitting.texts(".card p")[-3:-1] == [sitting.text("#attempt"), sitting.text("#played")]
    assert sitting.press("Back to the review").all("#verdict")


def test_the_answer_can_be_asked_for_and_a_failed_worker_says_so():
    sitting = reviewing().press("Learn from your mistakes")
    sitting.tab.worker_error = "Gone."
    assert sitting.press("Bid").text(".problem") == "The expert could not be asked: Gone."
    assert "The expert’s advice" in sitting.press("Show the answer").text("#why")


def test_the_browsers_back_leads_from_trying_again_to_the_review():
    sitting = reviewing().press("Learn from your mistakes")
    assert sitting.do(Back()).screen == "review" and sitting.all("#verdict")
