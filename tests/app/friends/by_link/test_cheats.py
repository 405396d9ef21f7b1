"""Links that a dishonest friend could make with other code. Their checksums are all right."""

import itertools
from collections import Counter

import pytest

from by_link import exchange, invited, liar
from liars_dice import Bid, Call, Rules
from liars_dice.app.friends.by_link import chain
from liars_dice.app.friends.by_link.packing import pack
from liars_dice.app.friends.by_link.side import accept, invite
from liars_dice.lab.statistics import fit


def with_key(duel, seat, key):
    return duel._replace(keys=tuple(key if n == seat else old for n, old in enumerate(duel.keys)))


def key_of(secret, number):
    return chain.earlier(chain.last_key(secret), number)


CHEATS = {
    "an altered secret": (
        lambda bo, duel: with_key(duel, 1, key_of("better dice", 1)),
        "does not fit the one that was sealed",
    ),
    "a secret put in the other's name": (
        lambda bo, duel: with_key(duel, 0, key_of("worse dice", 1)),
        "does not fit the one that was sealed",
    ),
    "a rewritten move": (
        lambda bo, duel: duel._replace(moves=(Bid(6, 6), Call.LIAR)),
        "differs from your copy at move 1",
    ),
    "a call with no reveal": (
        lambda bo, duel: with_key(duel, 1, key_of(bo.secret, 0)),
        "does not show the caller’s dice",
    ),
    "a bid before the reveal": (
        lambda bo, duel: duel._replace(moves=(*duel.moves, Bid(1, 2))),
        "without the reveal of round 1",
    ),
    "a move in the other's name": (
        lambda bo, duel: with_key(duel, 1, key_of(bo.secret, 0))._replace(
            moves=(duel.moves[0], Bid(5, 6), Bid(6, 6))
        ),
        "a move of yours that this browser did not make",
    ),
    "an illegal bid": (
        lambda bo, duel: duel._replace(moves=(duel.moves[0], Bid(7, 6))),
        "Move 2 is illegal",
    ),
    "a resignation in the other's name": (
        lambda bo, duel: duel._replace(resigned=0),
        "a move of yours",
    ),
    "other rules": (
        lambda bo, duel: duel._replace(rules=Rules(dice=3, aces="plain")),
        "not those that were agreed",
    ),
    "a secret from a later round": (
        lambda bo, duel: with_key(duel, 1, key_of(bo.secret, 2)),
        "before its time",
    ),
}


@pytest.mark.parametrize("cheat", CHEATS)
def test_a_cheat_is_refused_and_the_honest_copy_plays_on(cheat):
    forge, reason = CHEATS[cheat]
    (ann, _), (bo, _) = itertools.islice(exchange(*invited(), liar), 2)
    journal, link = ann.device.journal, ann.link
    ann = ann.opens(f"#friend={pack(forge(bo.side, bo.side.duel))}")
    assert reason in ann.notice and (ann.device.journal, ann.link) == (journal, link)
    assert ann.opens(bo.link).phase == "reveal"


def test_the_answer_to_a_call_cannot_skip_its_reveal():
    (ann, _), (bo, _), (ann, _) = itertools.islice(exchange(*invited(), liar), 3)
    dodging = with_key(ann.side.duel, 0, key_of(ann.side.secret, 0))
    dodging = dodging._replace(moves=(*dodging.moves[:2], Bid(1, 2)))
    assert "without the reveal" in bo.opens(f"#friend={pack(dodging)}").notice


def test_accepting_again_once_the_dice_are_known_is_refused():
    ann, bo = invited()
    invitation, ann = ann.side.duel, ann.opens(bo.link).turn()
    again = accept("chosen with Ann’s key in hand", invitation, "Bo").duel
    answering = with_key(again, 0, ann.side.duel.keys[0])._replace(moves=ann.side.duel.moves)
    for forged, reason in ((again, "accepted already"), (answering, "does not fit")):
        assert reason in ann.opens(f"#friend={pack(forged)}").notice
    assert ann.reload().link == ann.link


def test_a_hundred_thousand_dice_pass_the_labs_test():
    faces, pairs = Counter(), Counter()
    for game in range(5):
        keys = [chain.last_key(f"{game} {seat}") for seat in (0, 1)]
        for number in range(1, chain.LAST + 1):
            hers, his = (chain.hand(keys[n], keys[1 - n], number, n, 5) for n in (0, 1))
            faces.update(hers + his)
            pairs.update(zip(hers, his, strict=True))
    assert faces.total() == 100_000 and fit([*faces.values()]).p > 0.001
    assert fit([*pairs.values()], [1 / 36] * 36).p > 0.001


def test_an_invitation_shows_no_key_that_deals_a_die():
    [seal] = invite("secret", Rules(), "Ann").duel.keys
    assert seal.number == chain.SEAL and seal.value != key_of("secret", 0).value
