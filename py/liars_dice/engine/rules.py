"""Rules are data: one frozen value, and presets that are only values of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from liars_dice.engine.phrase import phrase

MIN_PLAYERS, MAX_PLAYERS = 2, 6

Aces = Literal["halve", "double", "plain"]
Raises = Literal["any-face", "same-face", "face-first"]
OpenAces = Literal["one-die", "always", "never"]
Loss = Literal["one", "difference"]
Opens = Literal["loser", "winner"]
Calza = Literal["off", "on", "above-half"]
CalzaPrize = Literal["regain", "others-lose"]

RuleValue = str | int | bool

CHOICES: dict[str, tuple[RuleValue, ...]] = {
    "dice": (1, 2, 3, 4, 5, 6),
    "aces": get_args(Aces),
    "raises": get_args(Raises),
    "open_aces": get_args(OpenAces),
    "loss": get_args(Loss),
    "opens": get_args(Opens),
    "calza": get_args(Calza),
    "calza_prize": get_args(CalzaPrize),
    "calza_penalty": (1, 2),
    "palifico": (0, 1, 2),
    "palifico_limited": (False, True),
}

PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "ld1": {"raises": "same-face", "calza": "on", "palifico": 1},
    "ld2": {"aces": "double", "open_aces": "always", "loss": "difference", "opens": "winner"},
    "ld3": {"calza": "above-half", "palifico": 1},
    "family": {"open_aces": "never", "calza": "on", "palifico": 1, "palifico_limited": True},
    "saloon": {"aces": "plain", "open_aces": "always", "calza": "on", "calza_prize": "others-lose"},
}

_SYNONYMS = {
    "palifico": {"off": "0"},
    "palifico_limited": {"on": "true", "yes": "true", "off": "false", "no": "false"},
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A complete set of rules; the defaults are `classic`. docs/rules.md explains each field."""

    dice: int = 5
    aces: Aces = "halve"
    raises: Raises = "any-face"
    open_aces: OpenAces = "one-die"
    loss: Loss = "one"
    opens: Opens = "loser"
    calza: Calza = "off"
    calza_prize: CalzaPrize = "regain"
    calza_penalty: int = 1
    palifico: int = 0
    palifico_limited: bool = False

    def __post_init__(self) -> None:
        for field, choices in CHOICES.items():
            value = getattr(self, field)
            # The type matters because True == 1.
            if type(value) is not type(choices[0]) or value not in choices:
                raise _bad_value(field, value)
        if self.raises == "face-first" and self.aces != "plain":
            raise ValueError(
                phrase(
                    "Raising to any number of a higher face needs aces that are not wild: "
                    "otherwise bids could go round for ever."
                )
            )

    @classmethod
    def preset(cls, name: str, **house_rules: Any) -> "Rules":
        """A named ruleset, with any fields changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(
                phrase(
                    "There is no ruleset {name}. Choose from {choices}.",
                    name=repr(name),
                    choices=", ".join(PRESETS),
                )
            )
        for field in house_rules:
            _check_field(field)
        return cls(**{**PRESETS[name], **house_rules})

    def wild(self, palifico: bool) -> bool:
        """Whether aces are wild in a round."""
        return self.aces != "plain" and not palifico


def spell(value: object) -> str:
    """A rule's value as it is written in records, links and flags."""
    return str(value).lower()


def spell_rules(rules: Rules) -> dict[str, str]:
    return {field: spell(getattr(rules, field)) for field in CHOICES}


def read_value(field: str, text: str) -> Any:
    """The value of one field from its spelling."""
    _check_field(field)
    word = text.strip().lower()
    word = _SYNONYMS.get(field, {}).get(word, word)
    for choice in CHOICES[field]:
        if spell(choice) == word:
            return choice
    raise _bad_value(field, text)


def read_rules(spelled: Mapping[str, str], base: Rules | None = None) -> Rules:
    return replace(base or Rules(), **{f: read_value(f, text) for f, text in spelled.items()})


def _check_field(field: str) -> None:
    if field not in CHOICES:
        raise ValueError(
            phrase(
                "There is no rule {name}. The rules are {choices}.",
                name=repr(field),
                choices=", ".join(CHOICES),
            )
        )


def _bad_value(field: str, value: object) -> ValueError:
    choices = ", ".join(spell(choice) for choice in CHOICES[field])
    return ValueError(
        phrase(
            "The rule {name} cannot be {value}. Choose from {choices}.",
            name=field,
            value=repr(value),
            choices=choices,
        )
    )
