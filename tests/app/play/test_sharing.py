from liars_dice.app.core import events as core
from liars_dice.app.store import game_links
from sitting import TAVERN, Sitting


def test_a_link_to_the_deal_seats_the_same_bots_and_carries_the_result():
    sitting = Sitting(f"{TAVERN}&calza=on&dice=1&seat0=person:Ann&seat2=bold").play().finish()
    challenge, _, deal = sitting.copied("Copy link to this deal").partition("&")
    assert deal == "seed=tavern&rules=classic&dice=1&calza=on&seat2=bold&players=4"
    assert game_links.unpack(challenge.removeprefix("here/#challenge=")) == sitting.game
    assert sitting.notice == "Copied to the clipboard."
    packed = sitting.copied("Copy link to this game").removeprefix("here/#game=")
    assert game_links.unpack(packed) == sitting.game


def test_a_copy_that_is_refused_or_made_in_the_single_file_says_what_to_do():
    sitting = Sitting("").do(core.Copied("a <link>", done=False))
    assert sitting.field("Text to copy").attributes["value"] == "a <link>"
    assert "paste it into History" in sitting.do(core.Copied("liars-dice.html#x", True)).notice


def test_rules_that_the_first_release_has_are_shared_in_its_words():
    sitting = Sitting("rules=track&reroll=off&players=2&dice=1&seed=tavern&pace=instant")
    table = sitting.go("setup").copied("Copy link to this table")
    deal = sitting.play().finish().copied("Copy link to this deal")
    for link in (table, deal):
        assert "track" not in link and "reroll" not in link
        assert Sitting(link.partition("#")[2]).play().game.setup == sitting.game.setup
