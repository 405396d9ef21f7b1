"""A guest's briefing, and the phone that keeps the table."""

import random

import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.friends.keeper.evening import recalled, standing
from liars_dice.engine.rules import PRESETS
from sitting import Device, Sitting


def keeper(players, rules="classic", device=None):
    return Sitting(f"rules={rules}", device).go("keeper").press(str(players), "Done")


def now(sitting):
    return standing(recalled(sitting.device.remembered))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_guest_is_taught_this_tables_rules_once_and_can_read_them_again(preset):
    link, rules = f"cup=1&rules={preset}", Rules.preset(preset)
    guest = Sitting(link)
    said = guest.text("#briefing")
    # Twenty seconds, at 240 words a minute.
    assert 20 < len(said.split()) <= 80
    for word, holds in (
        ("Palifico", rules.palifico),
        ("Calza", rules.calza != "off"),
        ("not wild", rules.aces == "plain"),
        ("a life", rules.lives),
        ("A pass", rules.passing),
        ("throw the rest", rules.reroll),
    ):
        assert (word in said) == bool(holds)
    assert guest.press("To my cup").button("Throw") and not guest.follow(link).all("#briefing")
    assert guest.press("Rules").text("#briefing") == said


def enter(sitting, reveal):
    """What a person would press, having watched that reveal."""

    def name(seat):
        return f"Player {seat + 1}"

    rules, other = reveal.this_round.rules, None
    if reveal.call is Call.CALZA:
        seat, said = reveal.caller, "Right calza" if reveal.caller_was_right else "Wrong calza"
    elif rules.loss == "difference" and reveal.count == reveal.bid.quantity:
        seat, said, other = reveal.bidder, "Bid exactly right", reveal.caller
    else:
        seat = reveal.bidder if reveal.caller_was_right else reveal.caller
        said, other = f"Lost {-reveal.changes[seat]}", reveal.bidder + reveal.caller - seat
    if said != "Lost 1":
        sitting.press(f"More for {name(seat)}")
    sitting.press(f"{name(seat)}: {said}")
    if sitting.button("Cancel"):
        sitting.press(f"It was {name(other)}")


@pytest.mark.parametrize("rules", [*PRESETS, "ld2&opens=loser&palifico=1", "ld3&opens=next&dice=2"])
def test_the_keeper_agrees_with_a_real_game_after_every_round(rules):
    sitting, rng = keeper(4, rules), random.Random(rules)
    game = Game.start(now(sitting).rules, players=4, opener=0, seed=rules)
    while game.winner is None:
        legal = game.legal_actions()
        calls, bids = ([a for a in legal if isinstance(a, kind)] for kind in (Call, Bid))
        before, game = game, game.play(rng.choice(calls * 8 + bids[:25] or legal))
        if len(game.reveals) > len(before.reveals):
            enter(sitting, game.reveals[-1])
            assert now(sitting).left == game.left
            if game.turn is not None:
                opens = "opens a palifico round" if game.palifico else "opens"
                assert sitting.text("#next-up") == f"Player {game.turn + 1} {opens}."
                assert sitting.text("#in-play") == f"{sum(game.dice)} dice in play"
    assert sitting.text("#next-up") == f"Player {game.winner + 1} wins the table!"
    lost = sum(reveal.changes[game.winner] < 0 for reveal in game.reveals)
    assert sitting.texts("#evening tbody tr")[0] == f"Player {game.winner + 1} 1 {lost}"


def test_twelve_play_and_undo_outlasts_a_reload():
    sitting = keeper(12).press("Players and rules").enter("Name for seat 12", "<b>Zoë")
    assert (
        not sitting.button("Add a player")
        and sitting.press("Done").text("#in-play") == "60 dice in play"
    )
    pages = [sitting.tab.regions["screen"]]
    for step in ("<b>Zoë: Lost 1", "Player 3: Lost 1", "New game", "Begin a new evening"):
        pages.append(sitting.press(step).tab.regions["screen"])
    assert "<b>Zoë" not in sitting.html
    sitting = sitting.reload()
    for page in reversed(pages[:-1]):
        assert sitting.press("Undo").tab.regions["screen"] == page


def test_a_latecomer_waits_for_the_next_game_and_a_leaver_takes_their_dice():
    sitting = keeper(3).press("Player 2: Lost 1", "Players and rules", "Add a player")
    sitting.press("Player 2 has left", "Done")
    assert (sitting.text("#in-play"), sitting.text("#next-up")) == (
        "10 dice in play",
        "Player 3 opens.",
    )
    assert now(sitting.press("New game")).left == (5, 0, 5, 5)


def test_the_keepers_phone_is_a_cup_too():
    sitting = Sitting("cup&rules=ld1").press("Rules", "Keep score", "8", "Done")
    assert now(sitting).rules == Rules.preset("ld1")
    sitting.press("Player 5: Lost 1", "My cup", "Throw")
    assert sitting.text("#kept") == "39 dice in play. Player 5 opens."
    assert sitting.press("39 dice").screen == "keeper"


@pytest.mark.parametrize("stored", ["{", "[]", '{"names": [], "log": [["join"]], "used_at": 0}'])
def test_a_damaged_evening_starts_afresh(stored):
    assert keeper(2, device=Device(keeper=stored)).text("#in-play") == "10 dice in play"
