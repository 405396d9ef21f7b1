"""Checks games as docs/by-link.md says, with none of the game's own code for links or dice."""

import base64
import hashlib
import json
import re
from pathlib import Path

import pytest

from by_link import Friend, exchange, invited
from journals import FIXTURES
from liars_dice import Bid, Call, Game, Move, Rules
from liars_dice.app.friends.by_link.packing import RULE_CODES
from liars_dice.engine.rules import CHOICES, read_rules, spell, spell_rules
from liars_dice.engine.table import Table
from sitting import Device

DOC = (Path(__file__).parents[4] / "docs/by-link.md").read_text("utf-8")
CODES = re.search(r"```text\n(.*?)```", DOC, re.DOTALL)[1].split()
SAMPLE = FIXTURES / "by-link"


def sha(data):
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).digest()


def throw(seed, number, seat, dice):
    stream = b"".join(sha(f"{seed}|dice|{number}|{seat}|{block}") for block in range(2))
    return tuple([byte % 6 + 1 for byte in stream if byte < 252][:dice])


def check(link):
    """The names, and the table that a finished game's last link leads to."""
    letters = link.partition("#friend=")[2].upper()
    data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    assert (data[0], int.from_bytes(data[1:3]), data[-6:]) == (1, len(data), sha(data[:-6])[:6])
    rest = bytearray(data[3:-6])

    def take(size):
        taken, rest[:] = bytes(rest[:size]), rest[size:]
        return taken

    game_id, (opener, _resigned, shown), chains = take(8), take(3), []
    for _seat in range(shown):
        latest = int.from_bytes(take(2)) - 1
        keys = {latest: take(20).hex()}
        for n in range(latest, -1, -1):
            keys[n - 1] = sha(f"liars-dice key|{n}|{keys[n]}")[:20].hex()
        chains.append(keys)
    assert chains[0][-1].startswith(game_id.hex())
    rules = read_rules(dict(CODES[code].split("=") for code in take(take(1)[0])))
    names = [take(take(1)[0]).decode() for _seat in range(2)]
    assert take(2) == bytes(2)
    table = Table.start(rules, [rules.dice] * 2, opener)
    for code in rest:
        bid = Bid(code % 128 // 8, code % 8, code >= 128)
        table = table.play((Call.LIAR, Call.CALZA, Move.REVERSE)[code] if code < 3 else bid)
        if table.called:
            r = table.round
            seeds = chains[0][r] + chains[1][r - 1], chains[1][r] + chains[0][r - 1]
            table = table.settle([throw(seeds[n], r, n, table.dice[n]) for n in (0, 1)])
    return names, table


@pytest.mark.parametrize(("preset", "dice"), [("classic", "3"), ("bar", "5"), ("cacho", "2")])
def test_other_code_can_check_a_game(preset, dice):
    def varied(view):
        actions = view.legal_actions()
        pool = [*actions[:3], *actions[-2:]]
        return pool[(sum(view.hand) + len(view.bids)) % len(pool)]

    *_, (last, sender) = exchange(*invited(preset, dice, ("Añil", "博")), varied)
    names, table = check(sender.link)
    [entry] = last.device.games.values()
    assert names == ["Añil", "博"] and table == Game.from_record(entry["record"]).table


def test_every_rule_that_can_be_played_has_a_code_and_the_page_lists_them():
    classic = spell_rules(Rules())
    every = {
        f"{f}={spell(v)}" for f, values in CHOICES.items() for v in values if spell(v) != classic[f]
    }
    assert every - {*RULE_CODES} == {"reroll=true", "interrupts=calza", "interrupts=any"}
    assert CODES == RULE_CODES


def test_the_stored_sample_opens_whole_and_plays_on():
    sample = json.loads((SAMPLE / "duel.json").read_text("utf-8"))
    ann = Friend("", Device(pace="instant")).open_file(sample["export"])
    assert ann.opens(sample["reply"]).text("#sentence") == sample["verdict"]
    game = Game.from_record((SAMPLE / "record.txt").read_text("utf-8"))
    assert game.table == check(sample["last"])[1] and game.winner is not None
