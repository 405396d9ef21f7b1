"""Which rules the solver understands."""

from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import Rules, later_fields, spell

_LATER = ("aces",)
"""Of the rules that version 1 lacks, those whose every value the solver covers."""


def refusal(rules: Rules) -> Phrase | None:
    """Why play under these rules cannot be solved; None if it can."""
    fields = (field for field in later_fields(rules) if field not in _LATER)
    unknown = [f"{field}={spell(getattr(rules, field))}" for field in fields]
    if not unknown:
        return None
    return phrase("The solver does not cover these rules: {rules}.", rules=", ".join(unknown))


def check_scope(rules: Rules) -> None:
    if cause := refusal(rules):
        raise ValueError(cause)
