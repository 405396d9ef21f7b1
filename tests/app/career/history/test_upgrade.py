"""What a release from before the journal stored. `shown.json` is what its own screens said."""

import json

import pytest

from journals import FIXTURES, export_of, later, old_device, old_profile
from liars_dice.app.career import rated
from liars_dice.app.career.history import profiles
from liars_dice.app.store import journal
from sitting import TODAY, Device, Sitting

EXPORT = (FIXTURES / "profile-1/export.json").read_text("utf-8")
SETTINGS, SHOWN = (
    json.loads((FIXTURES / f"profile-1/{name}.json").read_text("utf-8"))
    for name in ("settings", "shown")
)


def veteran():
    stored = json.loads(EXPORT)
    return Device(stored["games"], profile=json.dumps(stored["profile"]), **SETTINGS)


def shown(sitting):
    # The sample has the rating with its margin, which is a press below the headline.
    at = {"#rating-now": "#margin b"}
    return {
        screen: {each: sitting.go(screen).texts(at.get(each, each)) for each in selectors}
        for screen, selectors in SHOWN.items()
    }


WAYS = {
    "in place": lambda: Sitting("", veteran()),
    "imported": lambda: Sitting("").open_file(EXPORT),
    "both": lambda: Sitting("", veteran()).open_file(EXPORT).reload(),
    "exported again": lambda: Sitting("").open_file(Sitting("", veteran()).export()),
}


@pytest.mark.parametrize("way", WAYS)
def test_400_days_of_play_show_as_they_did(way):
    assert SHOWN["puzzles"]["#today dd"][1] == "400" and shown(WAYS[way]()) == SHOWN


def test_it_is_copied_once_and_left_as_it_was():
    device = veteran()
    before = device.remembered | {"regular": "yes"}
    assert Sitting("", device).go("workshop").text("#code") == "# Zoë's own bot = 1"
    assert not Sitting("", device).asked("WriteJournal", "changes") and device.remembered == before


def test_what_a_tab_of_the_old_release_adds_later_is_copied_too():
    device = Sitting("", old_device(lessons={"aces": {"at": 1}})).device
    device.remembered["profile"] = old_profile(lessons={"bluffing": {"at": 2}})
    assert Sitting("", device).go("puzzles").texts("#lessons small") == ["Done", "Done"]


def test_a_profile_that_had_dropped_games_claims_no_first_rating():
    sitting = Sitting("", veteran()).go("ladder")
    assert "From your latest 200 rated games" in sitting.text("#rating")
    assert "went from" not in sitting.html


def test_past_200_games_the_count_and_the_first_rating_are_true():
    sums = [4, 17, 2, 0.61, 4.5, 3.9, 5, 4, 2.9, 2610]
    games = [rated.RATED.add(rated.RatedGame(n, str(n), "finished", sums)) for n in range(700)]
    first = rated.latest(journal.changed({}, games[:1])).value
    sitting = Sitting("", Device().noting(*games)).go("ladder")
    assert "From 700 rated games" in sitting.text("#rating")
    assert f"went from {first} to" in sitting.html
    assert rated.latest(sitting.state.journal) == rated.course(sitting.state.journal)[-1][1]


def test_a_lesser_profile_from_a_second_phone_takes_nothing_away():
    late = 1_799_999_999_999
    second = old_profile(
        days={TODAY: {"at": late, "marks": [False], "streak": 0}},
        puzzles={"new": {"at": late, "solved": False, "rating": 979, "theme": "overbid"}},
        tables={later(-n): {"at": late, "place": 4, "late": True} for n in range(3)},
    )
    now = shown(Sitting("", veteran()).open_file(export_of(second)))
    assert now["ladder"] == SHOWN["ladder"]
    assert now["puzzles"]["#today dd"] == SHOWN["puzzles"]["#today dd"]
    # 64 steps to 979 put that puzzle at 1124, and a settled rating moves by steps of 32.
    was = int(SHOWN["puzzles"]["#practice dd"][0])
    assert int(now["puzzles"]["#practice dd"][0]) == was - round(
        32 / (1 + 10 ** ((1124 - was) / 400))
    )


def test_an_import_says_what_changed_and_a_second_that_nothing_did():
    sitting = Sitting("").open_file(EXPORT)
    assert "Days running with all five puzzles: 400 (was 0)." in sitting.notice
    assert "Rungs of the ladder passed: 4 (was 0)." in sitting.notice
    assert f"Puzzle rating: {SHOWN['puzzles']['#practice dd'][0]} (was –)." in sitting.notice
    assert sitting.open_file(EXPORT).notice == (
        "Imported 0 games; 6 already here. Your ratings, streaks and ladder are as they were."
    )


@pytest.mark.parametrize("key", ["profile", "profile-set-aside"])
@pytest.mark.parametrize("text", ['{"version":3,"sections":{}}', "{", "[]"])
def test_a_profile_that_cannot_be_read_is_told_of_once_kept_and_exported(key, text):
    sitting = Sitting("", Device(**{key: text}))
    assert "damaged or from a newer release" in sitting.notice and not sitting.reload().notice
    elsewhere = Sitting("").open_file(sitting.export())
    assert [entry.text for entry in profiles.SET_ASIDE.read(elsewhere.device.journal)] == [text]
    assert "progress are damaged" in Sitting("").open_file(export_of(json.dumps(text))).notice


def test_a_damaged_line_costs_no_other_and_is_exported():
    device = Device()
    device.journal = {"lessons": {"0": '[1,"aces"]\n[2,"blu\n[3,7]\n[4,"counting","new field"]'}}
    sitting = Sitting("", device).go("puzzles")
    assert sitting.texts("#lessons small") == ["Done", "Done"]
    assert '[2,"blu' in json.loads(sitting.export())["profile"]["sections"]["lessons"]
