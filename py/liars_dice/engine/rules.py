"""Rules are data: one frozen value, and presets that are only values of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from liars_dice.engine.phrase import Phrase, phrase

MIN_PLAYERS, MAX_PLAYERS = 2, 6

Aces = Literal["halve", "double", "plain", "high", "low"]
Raises = Literal["any-face", "same-face", "face-first", "never-lower"]
OpenAces = Literal["one-die", "always", "never", "free"]
Loss = Literal["one", "difference"]
Opens = Literal["loser", "winner", "next"]
Calza = Literal["off", "on", "above-half", "from-half"]
CalzaPrize = Literal["regain", "others-lose"]
PlainOnes = Literal["never", "once-bid", "declared"]
Opening = Literal["any", "seats"]
Direction = Literal["clockwise", "opener"]
PalificoSight = Literal["own", "chosen"]
Interrupts = Literal["off", "calza", "any"]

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
    "lives": tuple(range(10)),
    "plain_ones": get_args(PlainOnes),
    "opening": get_args(Opening),
    "bonuses": (False, True),
    "direction": get_args(Direction),
    "passing": (False, True),
    "palifico_sight": get_args(PalificoSight),
    "reroll": (False, True),
    "interrupts": get_args(Interrupts),
}

# All that a version 1 record can hold. This never grows.
VERSION_1: dict[str, tuple[RuleValue, ...]] = {
    "dice": (1, 2, 3, 4, 5, 6),
    "aces": ("halve", "double", "plain"),
    "raises": ("any-face", "same-face", "face-first"),
    "open_aces": ("one-die", "always", "never"),
    "loss": ("one", "difference"),
    "opens": ("loser", "winner"),
    "calza": ("off", "on", "above-half"),
    "calza_prize": ("regain", "others-lose"),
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
    "bar": {
        "lives": 3,
        "aces": "high",
        "open_aces": "always",
        "plain_ones": "declared",
        "opening": "seats",
        "bonuses": True,
    },
    "cacho": {
        "calza": "from-half",
        "open_aces": "free",
        "palifico": 1,
        "palifico_limited": True,
        "palifico_sight": "chosen",
        "direction": "opener",
        "passing": True,
    },
}
PRESETS["track"] = PRESETS["ld2"] | {"reroll": True}
PRESETS["simple"] = {"aces": "low", "open_aces": "always"}

_SYNONYMS: dict[type, dict[str, str]] = {
    int: {"off": "0"},
    bool: {"on": "true", "yes": "true", "off": "false", "no": "false"},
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
    lives: int = 0
    plain_ones: PlainOnes = "never"
    opening: Opening = "any"
    bonuses: bool = False
    direction: Direction = "clockwise"
    passing: bool = False
    palifico_sight: PalificoSight = "own"
    reroll: bool = False
    interrupts: Interrupts = "off"

    def __post_init__(self) -> None:
        for field, choices in CHOICES.items():
            value = getattr(self, field)
            # The type matters because True == 1.
            if type(value) is not type(choices[0]) or value not in choices:
                raise _bad_value(field, value)
        if clash := _clash(self):
            raise ValueError(clash)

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
        """Whether aces are wild as a round begins."""
        return self.aces != "plain" and not palifico

    @property
    def aces_count_double(self) -> bool:
        """Whether wild aces have a ladder of their own, where a bid takes about half the dice."""
        return self.aces in ("halve", "double")


def _clash(rules: Rules) -> Phrase | None:
    """Why these values cannot be played together."""
    if rules.raises == "face-first" and rules.aces_count_double:
        return phrase(
            "Raising to any number of a higher face needs aces that are not wild, or that rank "
            "above sixes: otherwise bids could go round for ever."
        )
    if rules.raises == "face-first" and rules.plain_ones == "declared":
        return phrase(
            "Raising to any number of a higher face cannot go with bids declared plain: "
            "bids could go round for ever."
        )
    if rules.plain_ones != "never" and rules.aces != "high":
        return phrase("Aces can turn plain only where they are wild and rank above sixes.")
    if rules.lives and rules.palifico:
        return phrase("Lives cannot go with palifico: with lives, nobody is ever short of dice.")
    if rules.reroll and rules.bonuses:
        return phrase("Re-rolls cannot go with hand bonuses, which need a whole hidden hand.")
    if rules.reroll and rules.passing:
        return phrase("Re-rolls cannot go with passing, which needs a whole hidden hand.")
    if rules.reroll and rules.palifico_sight == "chosen":
        return phrase(
            "Re-rolls cannot go with open and closed palifico, where players cannot see their dice."
        )
    return None


def later_fields(rules: Rules) -> list[str]:
    """The fields whose values version 1 does not have. With none, a record is of version 1."""
    return [
        field
        for field in CHOICES
        if getattr(rules, field) not in VERSION_1.get(field, (getattr(Rules, field),))
    ]


def spell(value: object) -> str:
    """A rule's value as it is written in records, links and flags."""
    return str(value).lower()


def spell_rules(rules: Rules) -> dict[str, str]:
    return {field: spell(getattr(rules, field)) for field in CHOICES}


def read_value(field: str, text: str) -> Any:
    """The value of one field from its spelling."""
    _check_field(field)
    word = text.strip().lower()
    word = _SYNONYMS.get(type(CHOICES[field][0]), {}).get(word, word)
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
