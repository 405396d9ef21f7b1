import json

import pytest

from liars_dice import Game, Rules, bots
from liars_dice.app.core.effects import HeardApart
from liars_dice.app.locales import say
from liars_dice.app.store import links
from liars_dice.app.workshop import example, faults, packing, running, trial
from liars_dice.app.workshop.drafts import DRAFTS
from liars_dice.app.workshop.questions import question
from liars_dice.app.workshop.state import workshop_in
from liars_dice.arena.games import play_game
from liars_dice.engine.game import positions
from liars_dice.engine.view import view_from_data
from liars_dice.site.assets import SOURCES
from liars_dice.site.folder_bot import gather
from sitting import Device, Sitting
from written_bots import LOOPS, RAISES, bot, open_file, played_by, the_example

TABLE = "seed=tavern&pace=instant&dice=1&players=3"
LOWEST = bot("return view.legal_actions()[0]")


def workshop(code=None, fragment=TABLE):
    sitting = Sitting(fragment).go("more").press("Your own bot")
    return sitting if code is None else sitting.enter("Code", code)


def test_the_example_plays_a_whole_game_across_a_reload_and_it_is_unrated():
    sitting = workshop(fragment=f"{TABLE}&dice=2").press("Seat it")
    sitting = sitting.finish(lambda tab: tab.game.round == 2).reload().finish()
    assert [seat.kind for seat in sitting.game.seats] == ["person", "own", "steady"]
    assert played_by(sitting.game, 1, the_example())
    for again in ("Replay this game", "New game"):
        sitting.finish()
        assert sitting.press(again).game.seats[1] == ("Cautious", "own")
    sitting.go("history")
    assert sitting.texts(".tag").count("Unrated") == 3 and not sitting.all("#record")


def test_the_sandbox_is_told_only_what_the_seat_may_know():
    sitting = workshop(fragment="pace=instant&dice=2").press("Duel").finish()
    jobs = [job for _, job in sitting.asked("AskApart", "job")]
    views = [view_from_data(job["question"]["view"]) for job in jobs if job["question"]]
    assert views == [game.view(1) for game in positions(sitting.game) if game.turn == 1]
    assert sitting.game.seed not in json.dumps(jobs)
    assert not sitting.asked("RunJob", "job")


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (LOOPS, "It was stopped after 3 seconds. Line 4: while True: pass"),
        (RAISES, "It raised IndexError: tuple index out of range. Line 5: return hand[99]"),
        (bot("raise SystemExit"), "It raised SystemExit. Line 4: raise SystemExit"),
        (bot("chance(view, Bid(1, 9))"), "A die has faces 1 to 6, not 9. Line 4: chance("),
        (
            bot("if view:", "    return Bid(99, 2)", "return Call.LIAR"),
            "face=2), was illegal. A bid cannot claim more dice than are on the table. Line 5: ",
        ),
        (bot("'<b>{x}</b>'"), "Its move, None, was illegal."),
    ],
    ids=["loops", "raises", "exits", "raises within the game", "illegal", "returns nothing"],
)
def test_a_fault_is_told_with_its_line_and_the_table_goes_on(code, told, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 0 if code == LOOPS else 60)
    monkeypatch.setattr(running.OwnBot, "load", _load_at_leisure(running.OwnBot.load))
    sitting = workshop(code, f"{TABLE}&dice=2").press("Duel").finish()
    assert told in sitting.notice and played_by(sitting.game, 1, "steady")
    assert len(sitting.asked("AskApart", "job")) == 2
    assert told in sitting.press("Mend it").text("#fault p")


def _load_at_leisure(load):
    def at_leisure(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(running, "SECONDS", 60)
            load(self)

    return at_leisure


def test_a_mended_bot_takes_its_seat_again():
    sitting = workshop(RAISES, f"{TABLE}&dice=3").press("Duel").finish(lambda tab: tab.notice)
    asked = len(sitting.asked("AskApart", "job"))
    sitting.press("Mend it").enter("Code", LOWEST).go("table").finish()
    assert len(sitting.asked("AskApart", "job")) > asked and not sitting.notice


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("x = 1\nif x\n", "It raised SyntaxError: expected ':'. Line 2: if x"),
        ("\nimport absent", "No module named 'absent'. Line 2: import absent"),
        ("bot = 3", "No bot was found."),
    ],
)
def test_code_that_does_not_load_starts_no_game(code, told):
    sitting = workshop(code).press("Seat it")
    assert told in sitting.text("#fault p") and not sitting.device.games


def test_it_may_call_out_of_turn():
    code = LOWEST + "    def interrupt(self, view, rng):\n        return view.legal_actions()[0]\n"
    game = workshop(code, f"{TABLE}&interrupts=any").press("Seat it").finish().game
    movers = zip(positions(game), game.moves, strict=False)
    assert any(seat == 1 and before.turn != 1 for before, (seat, _) in movers)


@pytest.mark.parametrize(
    "forged",
    [
        *("", "[]", '{"action": null, "fault": null}', '{"action": "cheat", "fault": null}'),
        '{"fault": {"kind": "illegal", "reason": "X"}}',
        '{"fault": {"kind": "weights", "cause": ["{x}", "", {}]}}',
        '{"fault": {"kind": "slow", "file": "", "code": "", "line": 1e999}}',
    ],
)
def test_a_forged_answer_is_a_fault(forged):
    reply = faults.read(HeardApart(text=forged), must_move=True)
    assert say(*reply.why) == "Its answer could not be read."


def test_no_link_or_saved_game_carries_the_code():
    sitting = workshop(f"{LOWEST}# my secret", f"{TABLE}&dice=2").press("Duel").finish()
    deal, game = (sitting.copied(f"Copy link to this {what}") for what in ("deal", "game"))
    assert links.read(deal.partition("#")[2]).plan.seats[1].kind == "steady"
    export = json.dumps(json.loads(sitting.press("New game").export()) | {"profile": None})
    assert "secret" not in export + deal + game
    assert "no kind of player 'own'" in Sitting("seat1=own").notice
    other = Sitting(game.partition("#")[2]).open_file(export).press("Resume").finish()
    handed = [job["bot"] for _, job in other.asked("AskApart", "job") if job["bot"]]
    assert handed == [packing.from_code(example.NAME, example.CODE)]

    renamed = open_file(workshop(), "other.py", LOWEST.encode()).open_file(export)
    renamed.press("Resume").finish()
    assert "begun with Cautious, which is not loaded" in renamed.notice
    assert not renamed.asked("AskApart", "job")


def test_a_file_takes_the_editor_and_the_last_code_can_be_brought_back():
    windows = b"\xef\xbb\xbf" + LOWEST.replace("\n", "\r\n").encode()
    sitting = open_file(workshop(RAISES), "My <b>bot.v2.py", windows)
    assert sitting.text("#bot h2") == "My <b>bot.v2"
    assert sitting.reload().press("Save as a file").asked("Download", "text") == [LOWEST]
    assert sitting.press("Bring back", "Save as a file").asked("Download", "text") == [RAISES]


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b" \n", "is empty"),
        (LOWEST.encode("utf-16"), "UTF-8"),
        (b"#" * 100_001, "at most 100 kB"),
        (b"#" * 1_000_001, "at most 1 MB"),
    ],
    ids=["empty", "utf-16", "long", "huge"],
)
def test_a_bad_file_names_its_cause_and_leaves_the_bot(data, told):
    sitting = open_file(workshop(LOWEST), "bad.py", data)
    assert told in sitting.text("#fault") and code_in(sitting.reload()) == LOWEST


def test_the_duels_are_those_of_the_arena_and_a_loss_can_be_reviewed(monkeypatch):
    monkeypatch.setattr(trial, "rivals", lambda: ("easy", "reader"))
    sitting = workshop(fragment="rules=track&dice=2").press("Run the duels")
    seed, rules = workshop_in(sitting.state).trial.seed, Rules.preset("track", dice=2)
    games = [
        play_game(rules, [the_example(), bots.named(("easy", "reader")[n % 2])], f"{seed}/{n}")
        for n in range(20)
    ]
    wins = [sum(game.winner == 0 for game in games[first::2]) for first in (0, 1)]
    assert sitting.texts("#duels span") == [f"{won} of 10" for won in wins]
    assert sitting.text("#tally") == f"Cautious won {sum(wins)} of 20 duels."
    assert seed not in json.dumps(sitting.asked("AskApart", "job"))
    assert sitting.tap("Review a loss").settle().screen == "review"
    [entry] = sitting.device.games.values()
    assert Game.from_record(entry["record"]).moves in [g.moves for g in games if g.winner == 1]


def test_the_duels_show_progress_and_end_at_stop_or_a_fault():
    sitting = workshop().tap("Run the duels")
    while not sitting.all("#tally"):
        sitting.step()
    assert 0 < float(sitting.all("progress")[0].attributes["value"]) < 0.1
    assert sitting.press("Stop").text("#tally").endswith("of 1 duel.")
    assert "Line 5" in sitting.enter("Code", RAISES).press("Run the duels").text("#trial #fault")
    assert not sitting.all("progress")


def test_a_folder_is_read_at_each_load_and_leaves_the_editor_alone(tmp_path):
    def serve(helper):
        (tmp_path / "helper.py").write_text(helper)
        device.folder = json.dumps({"bot": gather("mine:Mine", tmp_path)})

    device = Device(**{"bot-code": RAISES})
    (tmp_path / "place.txt").write_text("0")
    (tmp_path / "mine.py").write_text(bot("import helper", "return helper.pick(view)"))
    serve("def pick(view):\n    return view.legal_actions()[int(open('place.txt').read())]")
    sitting = Sitting(f"{TABLE}&dice=3&workshop=folder", device)
    sitting.go("setup").enter("In a pub").go("workshop").press("Duel")
    assert not sitting.finish(lambda tab: tab.game.round == 2).notice
    serve("def pick(view):\n    return 1 / 0")
    assert "Line 2 of helper.py: return 1 / 0" in sitting.reload().finish().notice
    assert [draft.code for draft in DRAFTS.read(device.journal)] == [RAISES]
    assert "No folder is being served" in Sitting("workshop=folder").text("#fault")


def test_a_class_is_made_afresh_for_each_game():
    code = bot("self.moves = getattr(self, 'moves', 0) + 1", "return Bid(self.moves, 2)")
    game = Game.start(Rules(), opener=0)
    running.ask(packing.from_code("counting", code), None)
    bids = [running.ask(None, question(label, game, 0)) for label in ("one", "one", "two")]
    assert bids == [[1, 2], [2, 2], [1, 2]]


def test_the_example_is_the_one_in_the_manual():
    assert f"```python\n{example.CODE}```" in (SOURCES / "docs/python.md").read_text("utf-8")


MINE = f"{LOWEST}# An evening's work\n"


def code_in(sitting):
    return sitting.go("workshop").press("Save as a file").asked("Download", "text")[-1]


def test_typed_code_outlives_the_example_a_file_and_a_reload():
    sitting = open_file(workshop(MINE), "other.py", RAISES.encode())
    sitting = sitting.press("Start from the example").reload()
    assert sitting.texts("#earlier b") == ["other", "Cautious"]
    assert code_in(sitting.press("Bring back: Cautious")) == MINE
    assert sitting.texts("#earlier b") == ["other"]


def test_typing_keeps_no_draft_for_each_keystroke():
    sitting = workshop("b").enter("Code", "bo").enter("Code", "bot")
    assert [draft.code for draft in DRAFTS.read(sitting.device.journal)] == ["bot"]


def test_a_keystroke_in_a_second_tab_loses_nothing():
    one = workshop()
    other = Sitting("workshop", one.device)
    one.enter("Code", MINE)
    other.enter("Code", f"{example.CODE}x")
    assert code_in(other.reload().press("Bring back")) == MINE


def test_full_storage_is_told_and_an_export_carries_the_bot():
    sitting = workshop()
    sitting.device.trouble = "full"
    assert "your bot is not being saved" in sitting.enter("Code", MINE).text("#kept")
    assert "saved on this device" not in sitting.html
    elsewhere = Sitting("").open_file(sitting.export())
    assert "A bot came too" in elsewhere.notice and code_in(elsewhere) == MINE


def test_each_line_has_its_number_and_a_fault_goes_when_the_code_changes():
    sitting = workshop(RAISES).press("Run the duels")
    numbers = sitting.all(".editor span")[0].children[0].split()
    assert numbers == [str(n) for n in range(1, RAISES.count("\n") + 2)]
    assert "Line 5: return hand[99]" in sitting.text("#fault")
    assert sitting.enter("Name", "Ada").all("#fault")
    assert not sitting.enter("Code", LOWEST).all("#fault")


@pytest.mark.parametrize(("typed", "seated"), [("<b>Ada ", "<b>Ada"), (" ", "own_bot")])
def test_the_bot_is_seated_and_saved_under_the_name_that_is_typed(typed, seated):
    sitting = workshop(LOWEST).enter("Name", "A").enter("Name", typed).reload()
    assert [(each.name, each.code) for each in DRAFTS.read(sitting.state.journal)] == [
        (typed, LOWEST)
    ]
    assert sitting.press("Save as a file").asked("Download", "name") == [f"{seated}.py"]
    assert sitting.press("Duel").game.seats[1] == (seated, "own")
