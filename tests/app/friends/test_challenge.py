"""A deal sent with its result, and the two games side by side."""

import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.analysis.review import review
from liars_dice.app.friends.challenge.partings import partings
from liars_dice.app.ui.words import ordinal
from liars_dice.engine.standings import places
from sitting import Device, Sitting

TABLE = "seed=tavern&dice=2&players=3&pace=instant"


def calling(sitting):
    while sitting.phase != "over":
        moves = ("Liar",) if sitting.game.bids else ("Bid",)
        sitting.press(*(("Next round",) if sitting.phase == "reveal" else moves))
    return sitting


@pytest.fixture
def ann():
    return Sitting(TABLE, Device(name="Ann")).play().finish()


def challenged(ann):
    return Sitting(ann.copied("Copy link to this deal").partition("#")[2], Device(pace="instant"))


def test_the_friend_plays_the_same_deal_and_then_sees_both_games(ann):
    bo, hers = challenged(ann), ordinal(places(ann.game)[0])
    dare = f"Ann finished {hers} with this deal. Can you do better?"
    assert bo.text("#challenge") == ("Ann won with this deal. Can you?" if hers == "1st" else dare)
    assert bo.loop.shown.marks["regular"] == "", "a newcomer still needs the rules"
    assert "challenge" not in bo.state.fragment and not bo.notice
    assert bo.play().go("compare").screen == "table", "her game shows every hand"
    calling(bo.reload())
    bo = Sitting("", bo.device).go("table")
    assert bo.game.setup == ann.game.setup and bo.texts(".primary") == ["Compare with Ann"]
    cells = bo.press("Compare").reload().texts("#results td")
    assert cells[:2] == [ordinal(places(bo.game)[0]), hers]
    for cell, game in zip(cells[2:], (bo.game, ann.game), strict=True):
        summary = [*review(game, 0)][-1]["summary"]
        made = summary["decisions"]
        assert cell.endswith(f"Sound moves: {made - summary['errors']} of {made}")
    first = next(partings(bo.game, ann.game, 0))
    assert first.actions[0] is Call.LIAR and bo.texts("#partings td")[0].startswith("Liar")


def test_only_the_same_turn_is_compared():
    start = Game.start(Rules(), players=2, opener=0, seed="x")

    def game(*moves):
        played = start
        for move in moves:
            played = played.play(move)
        return played

    yours = game(Bid(1, 2), Bid(2, 2), Bid(3, 2), Bid(4, 2), Call.LIAR)
    theirs = game(Bid(1, 2), Bid(2, 2), Bid(3, 3), Bid(4, 2), Bid(9, 6))
    [parting] = partings(yours, theirs, 0)
    assert (parting.actions, parting.moves) == ((Bid(3, 2), Bid(3, 3)), (2, 2))
    assert not [*partings(yours, yours, 0)]


def test_a_replay_makes_no_challenge_and_a_damaged_one_still_deals(ann):
    link = ann.copied("Copy link to this deal").partition("#")[2]
    bo = Sitting(link[:40] + link[50:])
    assert "result could not be read" in bo.notice and bo.play().game.setup == ann.game.setup
    assert "challenge" not in ann.press("Replay").finish().copied("Copy link to this deal")
