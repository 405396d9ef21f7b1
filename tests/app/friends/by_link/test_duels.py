"""Whole duels, and each kind of link that a browser may be given."""

import itertools
import json

import pytest

from by_link import Friend, exchange, friend, invited, liar, played_out
from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.career.friend_games import LINK_GAMES
from liars_dice.app.core import events as core
from liars_dice.app.friends.by_link import chain
from liars_dice.app.friends.by_link.packing import unpack
from liars_dice.engine.rules import PRESETS
from sitting import Device


def after(steps, **table):
    return next(itertools.islice(exchange(*invited(**table), liar), steps - 1, None))


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "track"])
def test_both_friends_end_with_the_same_record_of_the_dice_that_they_saw(preset):
    seen = {}

    def looking(view):
        seen[len(view.reveals), view.seat] = view.hand
        return liar(view)

    ann, bo = played_out(*invited(preset, "2"), looking)
    [hers], [his] = (
        [Game.from_record(e["record"]) for e in p.device.games.values()] for p in (ann, bo)
    )
    assert hers.rules == Rules.preset(preset, dice=2) and hers.reveals == his.reveals
    assert seen and all(hers.reveals[n].hands[seat] == hand for (n, seat), hand in seen.items())
    assert his.seats == (("Ann", "friend"), ("Bo", "person"))
    winner, loser = (ann, bo) if hers.winner == 0 else (bo, ann)
    name = hers.seats[hers.winner].name
    assert winner.text("#outcome") == "You win the table!"
    assert (loser.text("#outcome"), loser.text("#score")) == (
        f"{name} wins the duel",
        f"You 0, {name} 1",
    )


def test_rules_that_need_a_dealer_are_not_offered():
    offered = friend("Ann", "friend&rules=ld1&interrupts=any&opens=next").texts("option")
    assert "Show and re-roll" not in offered and "Cacho" in offered
    assert offered[-1] == "Traditional Dudo, with 1 house rule"


def test_nobody_has_dice_until_their_half_cannot_be_changed():
    ann, bo = invited()
    assert ann.all("#blind") and bo.all("#blind") and ann.game.rules == Rules(dice=3)
    assert ann.opens(bo.link).text("#hand").startswith("Your dice: ")


def test_a_link_plays_the_reveal_and_then_what_the_friend_has_bid():
    ann, bo = after(1)
    bo = bo.opens(ann.link).press("Liar")
    assert bo.text("#status") == "Send your call. The cups lift with the reply."
    assert not bo.all("#found") and bo.all("#mine .shout")
    ann.device.remembered["pace"] = "normal"
    ann = ann.opens(bo.link)
    assert ann.asked("Sound", "name").count("count") == 2 and ann.phase == "reveal"
    bo = bo.opens(ann.turn().link)
    assert bo.phase == "reveal" and bo.text("#found") == f"Found {ann.game.reveals[0].count}"
    assert bo.game.reveals == ann.game.reveals and bo.press("Next round").game.bids == ann.game.bids


def test_sending_is_one_press_and_its_words_spoil_nothing():
    lines = set()
    for sender, _other in exchange(*invited(), liar):
        if sender.all("#link"):
            line, link = sender.copied("Copy the link").split("\n")
            assert link == sender.link
            lines.add(line)
    assert lines == {"🎲 Your turn in our game of Liar’s Dice:"}


def test_an_earlier_link_or_ones_own_shows_the_game_as_it_stands():
    ann, bo = invited()
    links = [ann.link, bo.link]
    for last, _other in itertools.islice(exchange(ann, bo, liar), 4):
        links.append(last.link)
    journal = last.device.journal
    for link in links:
        again = last.opens(link).turn()
        assert (again.link, again.notice, again.device.journal) == (last.link, "", journal)
    assert last.reload().turn().link == last.link and len(LINK_GAMES.read(journal)) == 1


def test_reopening_an_invitation_gives_the_same_acceptance_and_no_dice():
    ann = friend("Ann").press("Invite")
    bo = friend("Bo").opens(ann.link)
    second_tab, accepted = bo.opens(ann.link), bo.reload().press("Accept")
    assert second_tab.hear().do(core.Go("friend")).all("#link-games")
    again = bo.opens(ann.link)
    assert again.link == accepted.link and not again.button("Accept") and again.all("#blind")


def test_a_second_acceptance_is_refused_and_gets_an_invitation_of_its_own():
    ann, bo = invited()
    first, cy = ann.link, friend("Cy").opens(ann.link).press("Accept")
    under_way = ann.opens(bo.link).turn().link
    ann = ann.opens(cy.link)
    assert "accepted already" in ann.notice and ann.link == under_way
    assert "another acceptance" in cy.opens(under_way).notice and cy.reload().all("#blind")
    assert ann.press("Invite them anew").link not in (first, under_way)
    assert len(ann.go("friend").all("#link-games li")) == 2


def test_a_browser_without_the_secret_shows_what_is_public_and_where_to_go():
    sender, other = after(1)
    watcher = friend("").opens(sender.link).reload()
    assert watcher.text("#public").startswith(
        "A game between Ann and Bo Ann3 dice Bo3 dice Ann bids"
    )
    assert "home screen" in watcher.html and "dice:" not in watcher.html
    assert not watcher.device.journal and not watcher.button("Accept")
    copied = watcher.copied("Copy the link")
    assert other.go("friends").enter("Paste a link", copied).phase == "turn"


def test_a_cut_or_altered_link_says_so_and_is_never_another_game():
    sender, other = after(3)
    address, _, letters = sender.link.partition("=")
    cut = [letters[:length] for length in range(1, len(letters) - 1)]
    changed = [
        letters[:n] + "ab"[letters[n] == "a"] + letters[n + 1 :] for n in range(len(letters) - 1)
    ]
    for damaged in (*cut, *changed):
        try:
            # All that a short cut can lose is zeros.
            assert unpack(damaged) == unpack(letters) and damaged in cut[-2:]
        except ValueError as refusal:
            assert "cut off or has been changed" in str(refusal)
    journal = other.device.journal
    assert "cut off" in other.opens(f"{address}={letters[:-9]}").notice
    assert other.device.journal == journal


@pytest.mark.parametrize(
    "chat",
    [
        "Your turn! {}. See you on Friday at 7",
        "[{0}]({0})",
        "> <{}>\r\n\r\nSent from my phone",
        "「{}」好的",
        lambda link: link.upper(),
        lambda link: "\n> ".join(link[n : n + 19] for n in range(0, len(link), 19)),
        lambda link: link.replace("=", "%3D"),
        lambda link: (
            f"https://scanner.example/?u={link.replace('#', '%23').replace('=', '%3D')}&x=1"
        ),
        lambda link: f"{link[:60]}\u200b{link[60:]}&utm_source=chat",
    ],
)
def test_a_link_survives_a_chat_and_can_be_pasted_anywhere(chat):
    sender, other = after(1)
    text = chat(sender.link) if callable(chat) else chat.format(sender.link)
    other.go("help").do(core.LinkPasted(text))
    assert other.phase == "turn" and other.game.bids == sender.game.bids and not other.notice


def test_the_longest_game_with_the_longest_names_stays_within_300_characters():
    def least(view):
        raises = [action for action in view.legal_actions() if isinstance(action, Bid)]
        return raises[0] if raises else Call.LIAR

    ann, bo = invited("saloon", "5", ("安" * 8, "W" * 24))
    left_out = 0
    for sender, _other in exchange(ann, bo, least):
        assert not sender.notice and len(sender.link.removeprefix("here/")) <= 300
        if (left_out := unpack(sender.link.partition("=")[2]).left_out) > 12:
            break
    assert left_out > 12 and "does not have this game" in friend("").opens(sender.link).html
    assert "too long for a link" in friend("安" * 9).press("Invite").notice


def test_an_export_carries_a_game_to_a_new_phone_and_says_that_it_holds_secrets():
    sender, other = after(3)
    file = other.export()
    assert "secrets of your games" in other.notice
    phone = friend("").open_file(file)
    assert "Games by link: 1 (was 0)" in phone.notice
    ends = [phone, sender] if other.side.seat == 0 else [sender, phone]
    *_, (last, _) = exchange(phone, sender, liar)
    assert last.phase == "over" and all(each.device.games for each in ends)
    # The older file, imported later, does not take the game back.
    final = friend("").open_file(Friend("", phone.device).export())
    assert len(final.open_file(file).go("friend").all("#link-games li")) == 1
    assert "Your turn" not in final.html


def test_no_link_is_shown_for_a_move_that_could_not_be_stored():
    sender, other = after(1)
    other = other.opens(sender.link)
    other.device.trouble = "full"
    assert not other.press("Liar").all("#link") and "would be lost" in other.html


def test_a_tab_that_is_behind_cannot_make_a_second_move():
    sender, other = after(1)
    stale, fresh = other.opens(sender.link), other.opens(sender.link).press("Liar")
    assert "another tab" in stale.hear().press("Bid").notice and stale.link == fresh.link


def test_the_first_screen_says_whose_turn_it_is_and_the_game_against_bots_is_undisturbed():
    ann, bo = invited()
    cy = friend("Cy").opens(ann.go("friend").press("Invite").link).press("Accept")
    ann.opens(cy.link).turn()
    ann.opens(bo.link)
    home = Friend("seed=tavern", ann.device).play().go("home")
    assert home.texts("#turns button") == ["Your turn against Bo", "Waiting for Cy"]
    in_hand = home.state.in_hand
    assert home.press("Your turn against Bo", "Bid").all("#link") and home.state.in_hand == in_hand


def test_a_resignation_a_rematch_and_a_game_put_away():
    ann, bo = after(1)
    ann.press("About this game", "Resign", "Keep playing", "Resign", "Yes, resign")
    bo = bo.opens(ann.link)
    assert (bo.text("#outcome"), bo.text("#score")) == ("Ann has resigned.", "You 1, Ann 0")
    # Ann opened the first game, so Bo opens the next, whoever asks for it.
    ann.press("Rematch")
    bo = bo.opens(ann.link).press("Accept")
    ann = ann.opens(bo.link)
    assert ann.text("#status") == "Send this, so that Bo can open."
    bo = bo.opens(ann.link).turn()
    assert len(ann.press("About this game", "Put this game away").all("#link-games li")) == 1
    assert len(ann.opens(bo.link).go("friend").all("#link-games li")) == 2


def test_a_finished_game_is_reviewed_from_either_seat_and_shows_its_throws():
    _ann, bo = played_out(*invited(dice="2"), liar)
    rounds = len(bo.game.reveals)
    assert f"each of {rounds} rounds follow" in bo.press("Were the dice fair?").text("#fairness")
    first = ", ".join(map(str, sorted(bo.game.reveals[0].hands[0])))
    assert bo.reload().all("#fairness .dice")[0].name == f"Ann’s dice: {first}"
    review = bo.press("Return to the table", "Review")
    assert review.tab.history[-1]["place"]["seat"] == "1" and review.all("#verdict .lines")
    assert len(bo.device.games) == 1 and "Unrated" in bo.go("history").text("#games")


def test_nothing_that_one_player_has_depends_on_the_others_hidden_dice(monkeypatch):
    """Ann's hidden dice need her next key. Bo never has it, and never works out such a hand."""
    ann, bo = invited()
    start, links, keys = bo.device.journal, [], []
    for sender, _other in exchange(ann, bo, liar):
        if sender.side.seat == 0 and sender.all("#link"):
            links.append(sender.link)
            last = chain.last_key(sender.side.secret)
            keys.append(chain.earlier(last, sender.side.duel.keys[0].number + 1))
    hand, device = chain.hand, Device(pace="instant")
    device.journal = start

    def only_shown(own, other, round_number, seat, dice):
        assert seat == 1 or round_number < hidden.number
        return hand(own, other, round_number, seat, dice)

    monkeypatch.setattr(chain, "hand", only_shown)
    for link, hidden in zip(links, keys, strict=True):
        tab = Friend(link.partition("#")[2], device).turn(liar)
        everything = tab.html + json.dumps([tab.tab.effects, device.journal, device.games]) + link
        assert ann.side.secret not in everything and hidden.value.hex() not in everything
        assert tab.side.duel.keys[0].number < hidden.number
        assert not tab.game.hands[0]
    assert len(links) > 2
