import pytest

from journals import old_device
from liars_dice.app.coach.findings import tallied
from liars_dice.app.coach.review.state import Review
from sitting import Device, Sitting


def after_games(*errors):
    """Each has 10 early decisions and 2 late. One error is a costly overbid, the rest cheap."""
    games = {
        f"game {99 - n}": {
            "at": n,
            "stages": {"early": [count, 10], "late": [0, 2]},
            "causes": {"missed-call": [count - 1, 0.01], "overbid": [1, 0.2]},
            "tells": {"longest": [7, 3.5, 8], "bluffs": [1, 1.2, 8], "calls": [0, 2, 4]},
        }
        for n, count in enumerate(errors)
    }
    return Sitting("", old_device(games=games)).go("habits")


def test_nothing_is_said_before_there_are_enough_games():
    sitting = after_games(3, 3, 3, 3)
    assert "Finish 1 more game to" in sitting.text("#soon") and not sitting.all("table")


def test_errors_by_cause_and_stage_and_the_tells():
    sitting = after_games(3, 3, 3, 3, 3)
    assert sitting.texts("#errors dd") == ["5", "60", "25%"]
    assert sitting.texts("#causes tbody tr") == [
        "Making a riskier bid than was needed 5 8.3%",
        "Raising when the call was better 10 16.7%",
    ]
    assert sitting.texts("#stages td") == ["50", "30%", "0", "Too few", "10", "Too few"]
    assert sitting.texts("#tells p") == [
        "35 times of 40, or 88%. In your place the expert’s rate is ≈44%. You do it more than "
        "the expert.",
        "5 times of 40, or 12%. In your place the expert’s rate is ≈15%. The gap could be chance.",
        "There is too little to go on yet.",
    ]
    assert "Finish 5 more games" in sitting.text("#trend")
    assert sitting.tap("Practise the costliest").screen == "puzzle"


@pytest.mark.parametrize(
    ("errors", "said"),
    [
        ([6] * 5 + [1] * 5, "Errors are down, from 50% of decisions to 8%."),
        ([1] * 5 + [6] * 5, "Errors are up, from 8% of decisions to 50%."),
        ([3] * 5 + [2] * 5, "No clear change: errors were 25% of decisions, and lately 17%."),
    ],
)
def test_a_trend_is_claimed_only_beyond_chance(errors, said):
    assert after_games(*errors).texts("#trend p")[0] == said


def test_each_counted_game_is_tallied_once_and_as_its_review_has_it():
    sitting = Sitting("seed=tavern&pace=instant&dice=2&players=2").play().finish()
    first = sitting.entry["id"]
    sitting.press("Replay this game").finish().press("New game").finish().press("Review")
    reviewed, summary = sitting.entry["id"], sitting.state.of(Review).summary
    assert {*tallied(sitting.device.journal)} == {reviewed}
    causes = tallied(sitting.device.journal)[reviewed].causes.values()
    assert sum(cost for _, cost in causes) == pytest.approx(summary["cost"], abs=0.001)
    sitting.go("habits").go("menu").go("habits")
    assert {*tallied(sitting.device.journal)} == {
        first,
        reviewed,
    }
    studies = [job for name, job in sitting.asked("RunJob", "job") if name.endswith("study")]
    assert [[entry["id"] for entry in job["games"]] for job in studies] == [[first]]


def test_the_screens_about_the_player_lead_to_each_other():
    sitting = Sitting("seed=tavern&dice=1&players=2&pace=instant").play().finish().go("ladder")
    route = ("Your play", "History", "Your progress", "History", "Your play", "Your progress")
    seen = [sitting.press(name).screen for name in route]
    assert seen == ["habits", "history", "ladder", "history", "habits", "ladder"]


def test_your_play_tallies_a_game_as_its_review_does_and_works_out_no_luck(monkeypatch):
    played = Sitting("seed=tavern&pace=instant&dice=2&players=3").play().finish()
    elsewhere = Sitting("", Device([played.entry]))
    [reviewed] = tallied(played.press("Review").device.journal).values()
    monkeypatch.setattr("liars_dice.analysis.review.lucks", None)
    [studied] = tallied(elsewhere.go("habits").device.journal).values()
    assert studied[1:] == reviewed[1:] and studied.stages
