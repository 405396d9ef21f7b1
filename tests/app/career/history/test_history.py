import json

import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.career.history import archive, events
from liars_dice.app.core import events as core
from liars_dice.app.store import game_links, saves
from sitting import TAVERN, TODAY, Device, Sitting

DATE = "15 January 2027"

SHORT = f"{TAVERN}&dice=2"


def on_paper(seed, *actions, kind="bold"):
    seats = [("", "person"), ("", kind)]
    hands = [(2, 2), (3, 3)]
    game = Game.start(Rules.preset("ld2"), hands=hands, opener=0, seats=seats, seed=seed)
    for action in actions:
        game = game.play(action)
    return game


# A sure bid, two bluffs that get through, and a right call. Then a bluff that is caught.
WON = on_paper("won", Bid(1, 2), Bid(1, 3), Bid(2, 4), Bid(2, 5), Bid(3, 4), Bid(3, 6), Call.LIAR)
LOST = on_paper("lost", Bid(4, 5), Call.LIAR, kind="easy")


def entry(game, updated=0, *marks):
    return saves.entry(saves.Save(game, f"id{updated}", TODAY, frozenset(marks), updated=updated))


def history_of(*entries):
    return Sitting("", Device(json.loads(json.dumps(entries)))).go("history")


def test_the_figures_of_games_worked_out_on_paper():
    unfinished = on_paper("later", Bid(1, 2))
    sitting = history_of(entry(WON, 1), entry(LOST, 2), entry(unfinished, 3))
    assert sitting.texts("#record .figures div") == [
        "1 of 2 games won 50%",
        "1 of 1 call right 100%",
        "2 of 3 bluffs worked 67%",
    ]
    assert sitting.texts("#record tbody tr") == ["Easy 1 0%", "Bold 1 100%"]
    assert [chart.name for chart in sitting.all("#dealt figure svg") if chart.name] == [
        "Dealt to you, from ones to sixes: 0, 4, 0, 0, 0, 0",
        "Dealt to the bots, from ones to sixes: 0, 0, 4, 0, 0, 0",
    ]
    assert sitting.texts("#games li") == [
        f"In round 1 {DATE} · Bold Resume",
        f"You lost the duel {DATE} · Easy Review",
        f"You won {DATE} · Bold Review",
    ]


@pytest.mark.parametrize("mark", ["replayed", "guided", "imported"])
def test_a_game_that_says_nothing_fair_is_not_counted(mark):
    sitting = history_of(entry(WON, 1, mark), entry(LOST, 2))
    assert sitting.texts("#record .figures div")[0] == "0 of 1 game won 0%"


@pytest.mark.parametrize(
    "damage",
    [
        {"seats": []},
        {"place": 7},
        {"calls": [1]},
        {"calls": [-1, 1]},
        {"winner": 2},
        {"rounds": "x"},
    ],
)
def test_a_damaged_summary_is_counted_as_unreadable(damage):
    good = entry(WON, 1)
    sitting = history_of(good | {"summary": good["summary"] | damage}, {"id": "x"}, entry(LOST, 2))
    assert sitting.text("#games h2") == "1 game" and "2 saves could not" in sitting.text("#moving")


def knocked_out():
    sitting = Sitting(f"{SHORT}&players=4").play()
    while sitting.game.dice[0]:
        sitting.press(
            "Next round" if sitting.phase == "reveal" else "Liar" if sitting.game.bids else "Bid"
        )
    assert sitting.game.winner is None
    return sitting


@pytest.mark.parametrize("version_1", [False, True])
def test_a_game_left_after_being_knocked_out_is_a_loss_that_can_be_reviewed(version_1):
    sitting = knocked_out()
    left = sitting.entry
    if version_1:
        left["summary"] = {key: left["summary"][key] for key in ("seats", "rounds", "winner")}
    sitting.go("menu").press("New game").go("history")
    assert sitting.texts("#record .figures div")[0] == "0 of 1 game won 0%"
    assert sitting.texts("#games li b")[1] == "4th of 4"
    assert "Your chance of winning went from ≈25% to 0%" in sitting.press("Review").text("#luck")


def test_a_friends_game_is_not_spoken_of_as_the_readers():
    sitting = Sitting(game_links.to_game(WON))
    assert sitting.text("#step") == "Round 1: Player 1 bids one two."
    assert not {"You", "you", "Your"} & {*sitting.text("#review-page").split()}
    assert sitting.go("history").texts("#games li b") == ["Player 1 won"]


def test_ones_own_game_by_its_link_is_ones_own():
    sitting = history_of(entry(WON, 1)).follow(game_links.to_game(WON))
    assert sitting.text("#step") == "Round 1: you bid one two." and len(sitting.device.games) == 1


def test_a_game_that_came_by_its_link_gives_way_to_the_real_one_in_either_order():
    old_phone, new_phone = history_of(entry(WON, 1)), Sitting(game_links.to_game(WON))
    only_the_link = new_phone.export()
    assert new_phone.open_file(old_phone.export()).texts("#games li b") == ["You won"]
    assert "1 of 1 game won" in new_phone.text("#record")
    assert old_phone.open_file(only_the_link).notice == "Imported 0 games; 1 already here."


def test_one_deal_played_on_two_devices_counts_once():
    lost = on_paper("won", Bid(4, 5), Call.LIAR)
    sitting = history_of(entry(lost, 1)).open_file(
        history_of(entry(WON, 2) | {"id": "id1"}).export()
    )
    assert sitting.texts("#record .figures div")[0] == "0 of 1 game won 0%"
    assert [row.split(f" {DATE}")[0] for row in sitting.texts("#games li")] == [
        "You won Replay",
        "You lost the duel",
    ]


def test_an_import_that_takes_the_game_in_hand_further_reaches_the_table():
    here = Sitting().play()
    there = Sitting("pace=instant", Device([here.entry], game=here.entry["id"])).press("Bid")
    assert here.open_file(there.export()).screen == "history"
    assert here.go("table").game == there.game
    assert not here.press("Liar").notice and len(here.device.games) == 1
    here.open_file(there.press("Liar").finish().export())
    assert not here.go("home").button("Resume") and here.go("table").phase == "over"


def merged(incoming, stored):
    return list(archive.merge(archive.export(json.dumps(incoming)), json.dumps(stored)))[-1]


def test_import_never_duplicates_and_never_loses():
    sitting = Sitting().play()
    early = sitting.entry | {"revision": 4}
    other_way = Sitting("", Device([early], game=early["id"])).press("Liar").entry
    late = sitting.press("Bid").entry
    assert merged([late, late], [])["known"] == 1
    assert merged([early], [late])["entries"] == []
    continued = merged([late], [early])
    assert [entry["record"] for entry in continued["entries"]] == [late["record"]]
    assert continued["revisions"] == {late["id"]: 4}
    [forked] = merged([other_way], [late])["entries"]
    assert forked["id"] != late["id"]
    assert merged([other_way], [late, forked])["entries"] == []


def test_a_backup_mends_a_damaged_summary_and_leaves_a_damaged_record_alone():
    good = Sitting().play().entry
    assert merged([good], [good | {"summary": None}])["entries"][0]["id"] == good["id"]
    assert merged([good], [good | {"record": "x"}])["entries"][0]["id"] != good["id"]


def test_an_import_reports_what_it_could_not_read():
    games = [entry(WON, 1), 5, entry(LOST, 2) | {"record": "x"}]
    sitting = Sitting("").open_file(archive.export(json.dumps(games)))
    assert sitting.notice == (
        "Imported 1 game; 0 already here. 2 could not be read, the first being game 2. It is not a "
        "saved game."
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"kind": "liars-dice history",\n "games": [', "Line 2: The file is cut off"),
        ('{"kind": "liars-dice history", "version": 1, "games": [{"id": "a', "is cut off"),
        ('{"kind": "liars-dice history", "version": 2, "games": []}', "newer release"),
        ('{"kind": "chess", "version": 1, "games": []}', "not an exported history"),
        ("liars-dice record 1\nrules", "Line 2: The record is cut off"),
        ("here/#rules=poker", "no ruleset 'poker'"),
        ("here/#pace=fast", "sets up no table"),
        ("", "empty"),
    ],
)
def test_a_bad_import_says_why_and_changes_nothing_until_a_good_one(text, words):
    sitting = Sitting("").paste(text)
    assert sitting.notice.startswith("Nothing was imported.") and words in sitting.notice
    assert not sitting.device.games and not sitting.all("progress")
    assert sitting.text("textarea") == " ".join(text.split())
    assert not sitting.paste("#seed=tavern&players=2").notice


def test_an_import_that_cannot_be_finished_says_why():
    text, sitting = history_of(entry(WON, 1)).export(), Sitting("").go("history")
    assert "at most 50 MB" in sitting.do(events.OpenFile(archive.MAX_SIZE + 1)).notice
    sitting.tab.worker_error = "No numpy."
    assert sitting.open_file(text).notice == "Nothing was imported. No numpy."
    sitting.tab.worker_error, sitting.device.trouble = None, "full"
    assert sitting.open_file(text).notice == "Nothing was imported. Storage is full."
    assert not sitting.all("progress")
    assert sitting.do(core.FileUnreadable()).notice == "That file could not be read."


def test_calls_that_were_wrong_count_against_the_player():
    wrong = on_paper("wrong", Bid(1, 2), Bid(1, 3), Call.LIAR)
    while wrong.winner is None:
        wrong = wrong.play(Call.LIAR if wrong.bids else Bid(sum(wrong.dice), 6))
    right = [reveal.caller_was_right for reveal in wrong.reveals if reveal.caller == 0]
    shown = history_of(entry(wrong)).texts("#record .figures div")[1]
    assert not all(right) and shown.startswith(f"{sum(right)} of {len(right)} call")


def test_an_unfinished_or_shared_game_does_not_make_a_replay_of_a_later_result():
    begun = on_paper("won", Bid(1, 2))
    sitting = history_of(entry(begun, 1), entry(WON, 2, "imported"), entry(WON, 3))
    assert sitting.texts("#record .figures div")[0] == "1 of 1 game won 100%"


def test_another_persons_game_of_the_same_deal_is_imported_beside_ones_own():
    theirs = entry(on_paper("won", Bid(4, 5), Call.LIAR), 2, "imported")
    assert len(merged([theirs], [entry(WON, 1)])["entries"]) == 1
    assert merged([entry(WON, 1)], [theirs])["deleted"] == []


def test_a_long_import_shows_its_progress():
    text = archive.export(json.dumps([entry(WON, n) for n in range(50)]))
    sitting = Sitting("").go("history").enter("Or paste", text).tap("Open what I pasted")
    shown = []
    while sitting.tab.due:
        shown += [bar.attributes["value"] for bar in sitting.all("progress")]
        sitting.step()
    assert list(dict.fromkeys(shown)) == ["0.000", "0.500", "1.000"]


def test_storage_that_cannot_be_read_is_not_taken_for_an_empty_one():
    device = Device()
    device.trouble = "blocked"
    assert "will not let the game read" in Sitting("", device).go("history").notice


def test_an_old_record_whose_seed_may_have_been_changed_opens_with_a_warning():
    record = Game.start(Rules(), seed="ann’s").record()
    old = "\n".join(line for line in record.split("\n") if not line.startswith("#"))
    sitting = Sitting("").paste(old)
    assert sitting.screen == "review" and 'The seed "ann’s" may have had' in sitting.notice


def test_an_import_that_is_asked_for_twice_is_made_once():
    text = Sitting().play().export()
    sitting = Sitting("").go("history").enter("Or paste", text).tap("Open what I pasted")
    assert sitting.press("Open what I pasted").notice == "Imported 1 game; 0 already here."
