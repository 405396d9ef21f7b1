"""The house rules, as set-up offers them."""

from liars_dice.engine.phrase import Phrase, phrase, plural

# Each field's label, and the label of each of its spellings.
FIELDS: dict[str, tuple[Phrase, dict[str, Phrase]]] = {
    "dice": (
        phrase("Dice each"),
        {str(count): plural("{count} die", "{count} dice", count) for count in range(1, 7)},
    ),
    "aces": (
        phrase("Aces"),
        {
            "halve": phrase("Wild; leave at double plus one"),
            "double": phrase("Wild; leave at double"),
            "plain": phrase("Not wild"),
        },
    ),
    "raises": (
        phrase("Raising"),
        {
            "any-face": phrase("A higher face, or more of any"),
            "same-face": phrase("A higher face, or more of the same"),
            "face-first": phrase("Any number of a higher face"),
        },
    ),
    "open_aces": (
        phrase("Opening on aces"),
        {
            "one-die": phrase("Only with one die left"),
            "always": phrase("Always"),
            "never": phrase("Never"),
        },
    ),
    "loss": (
        phrase("Being wrong costs"),
        {"one": phrase("One die"), "difference": phrase("The difference")},
    ),
    "opens": (
        phrase("The next round is opened by"),
        {"loser": phrase("The loser"), "winner": phrase("The winner")},
    ),
    "calza": (
        phrase("Calza (calling a bid exact)"),
        {
            "off": phrase("Off"),
            "on": phrase("On"),
            "above-half": phrase("While over half the dice remain"),
        },
    ),
    "calza_prize": (
        phrase("A right calza"),
        {"regain": phrase("Wins a die back"), "others-lose": phrase("Costs everyone else a die")},
    ),
    "calza_penalty": (
        phrase("A wrong calza costs"),
        {"1": phrase("One die"), "2": phrase("Two dice")},
    ),
    "palifico": (
        phrase("Palifico"),
        {"0": phrase("Off"), "1": phrase("At one die"), "2": phrase("At two dice")},
    ),
    "palifico_limited": (
        phrase("Palifico comes"),
        {"false": phrase("Every time"), "true": phrase("Once each, and not head to head")},
    ),
}
