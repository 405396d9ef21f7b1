"""Pass and play: whose hand is on the screen, and who has said that they hold the phone."""

import random
import re

import pytest

from liars_dice.app.core import events as core
from sitting import Device, Sitting

NAMES = ("Ann", "Bob", "Cy")
FRIENDS = "players=4&" + "&".join(f"seat{n}=person:{name}" for n, name in enumerate(NAMES))


def table(rules, seed="pp1", pace="instant"):
    return Sitting(f"{rules}&seed={seed}&pace={pace}&{FRIENDS}", Device(hints="on")).play()


def turn_of(sitting, name):
    return sitting.finish(lambda tab: tab.button(f"I’m {name}"))


def test_nothing_can_be_seen_or_bid_until_the_next_person_takes_the_phone():
    sitting = turn_of(table("rules=classic"), "Ann").press("I’m Ann", "Bid")
    assert sitting.text("#status") == "Pass the phone to Bob."
    assert sitting.texts("#table button")[0] == "I’m Bob Show my dice"
    assert not sitting.button("Bid") and not sitting.all("#hand") and not sitting.all("#peek")
    assert sitting.loop.shown.focus[0] == "status" and sitting.texts(".turn .name") == ["Bob"]
    hand = ", ".join(map(str, sorted(sitting.game.hands[1])))
    assert sitting.press("I’m Bob").named("#hand") == f"Bob’s dice: {hand}"


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_reroll_is_shown_to_its_owner_before_the_phone_moves_on(reloaded):
    sitting = turn_of(table("rules=track"), "Bob").press("I’m Bob", "Re-roll")
    if reloaded:
        sitting = sitting.reload().press("I’m Bob")
    hand = ", ".join(map(str, sorted(sitting.game.hands[1])))
    assert sitting.named("#hand").startswith(f"Bob’s dice: {hand}, with ")
    assert sitting.press("Hide", "Peek at your").named("#hand").startswith("Bob’s")
    assert sitting.press("Hide and pass on").text("#status") == "Pass the phone to Cy."
    assert not sitting.all("#hand")


def test_a_peek_out_of_turn_sends_for_its_owner_and_lights_their_seat():
    sitting = table("rules=ld1&interrupts=any").finish(lambda tab: len(tab.table.callers) > 1)
    name = NAMES[sitting.table.actor]
    assert sitting.press(f"Peek as {name}").text("#status") == f"Pass the phone to {name}."
    assert sitting.press("Not now").button("Let it go") and not sitting.all("#hand")
    focused = len(sitting.press("Peek as").asked("Focus", "id"))
    assert sitting.press(f"I’m {name}").texts(".turn .name") == [name]
    assert sitting.press("Hide").asked("Focus", "id")[focused:] == ["let-go", "let-go"]


RULES = ["rules=classic", "rules=track", "rules=ld1&interrupts=any", "rules=cacho&dice=2"]
RULES += ["rules=track&interrupts=any", "rules=cacho&dice=2&interrupts=any"]


@pytest.mark.parametrize("seed", range(2 * len(RULES)))
def test_no_presses_in_any_order_show_a_hand_without_its_owners_hand_over(seed):
    """The app has no clock here, so timing is the order: waits and stale presses land anywhere."""
    rng, sitting = random.Random(seed), table(RULES[seed % len(RULES)], seed, "normal")
    holder, pressed, seen = None, [], 0
    for _ in range(300):
        if sitting.phase == "over":
            break
        before, chance = sitting.game, rng.random()
        buttons = [node for node in sitting.all("#table button") if node.name]
        if chance < 0.02:
            sitting, holder, pressed = sitting.reload(), None, []
        elif chance < 0.05:
            sitting.send(core.PageHidden())
            holder = None
        elif sitting.tab.due and (chance < 0.5 or not buttons):
            sitting.step()
        else:
            stale = pressed and chance > 0.8
            wanted = [n for n in buttons if n.name.startswith(("Peek", "Re-roll", "Bid"))]
            pressed.append(rng.choice(pressed[-3:] if stale else buttons + wanted * 2))
            said = re.match(r"I’m (\w+)", pressed[-1].name)
            holder = said[1] if said and not stale else holder
            sitting.use(pressed[-1])
            if said and stale and sitting.table.turn.holder is not None:
                holder = holder or said[1]
        mover = sitting.game.moves[-1][0] if sitting.game != before else None
        if mover is not None and (mover > 2 or NAMES[mover] != holder):
            holder = None
        in_sight = sitting.loop.shown.felt or sitting.all("#hand") or sitting.all("#blind")
        if in_sight:
            seen += 1
            assert holder and sitting.text("#mine .name") == holder
            assert sitting.all("#blind") or sitting.named("#hand").startswith(f"{holder}’s dice")
    assert seen > 10
