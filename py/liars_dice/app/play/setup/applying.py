"""Which house rules apply to a mix. One that does not is hidden, and must never be in the way."""

from collections.abc import Mapping

from liars_dice.app.store.plan import Plan
from liars_dice.engine.bids import FULL_HAND
from liars_dice.engine.rules import Rules, spell_rules

# Each rule comes after those that decide whether it applies.
ORDER = (
    *("dice", "lives", "aces", "plain_ones", "raises", "open_aces", "opening", "direction"),
    *("loss", "opens", "calza", "calza_prize", "calza_penalty", "interrupts", "reroll"),
    *("bonuses", "passing", "palifico", "palifico_limited", "palifico_sight"),
)
# `Rules` refuses these in some of the mixes that hide them. The others just have no effect.
_CLASHING = ("plain_ones", "bonuses", "passing", "palifico", "palifico_sight")
_OFF = spell_rules(Rules())


def _hidden(spelled: Mapping[str, str]) -> set[str]:
    dice, lives, reroll = int(spelled["dice"]), spelled["lives"] != "0", spelled["reroll"] == "true"
    whole_hands = not reroll and (dice == FULL_HAND or (dice > FULL_HAND and not lives))
    calza = spelled["calza"] != "off"
    palifico = not lives and 0 < int(spelled["palifico"]) < dice
    applies = {
        "plain_ones": spelled["aces"] == "high",
        "calza_prize": calza,
        "calza_penalty": calza,
        "reroll": dice > 1 or reroll,
        "bonuses": whole_hands,
        "passing": whole_hands,
        "palifico": not lives and dice > 1,
        "palifico_limited": palifico,
        "palifico_sight": palifico and not reroll,
    }
    return {field for field, shown in applies.items() if not shown}


def shown(plan: Plan) -> list[str]:
    """The rules that apply, and in a plan that is refused, any other that could be the cause."""
    spelled = plan.spelled()
    hidden = _hidden(spelled)
    if plan.problem():
        hidden -= {field for field in _CLASHING if spelled[field] != _OFF[field]}
    return [field for field in ORDER if field not in hidden]


def with_rule(plan: Plan, field: str, word: str) -> Plan:
    """A rule that this hides is put out of the way, and one that it brings back is as usual."""
    usual, was_hidden = Plan(plan.preset).spelled(), _hidden(plan.spelled())
    plan = plan.with_rule(field, word)
    for other in ORDER:
        if other in _hidden(plan.spelled()):
            plan = plan.with_rule(other, (_OFF if other in _CLASHING else usual)[other])
        elif other in was_hidden and other != field:
            plan = plan.with_rule(other, usual[other])
    return plan
