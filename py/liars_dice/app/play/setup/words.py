"""The house rules, as set-up offers them."""

from liars_dice.engine.phrase import Phrase, phrase, plural

_SWITCH = {"false": phrase("Off"), "true": phrase("On")}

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
            "high": phrase("Wild, and above sixes"),
            "low": phrase("Wild, and the lowest face"),
        },
    ),
    "raises": (
        phrase("Raising"),
        {
            "any-face": phrase("A higher face, or more of any"),
            "same-face": phrase("A higher face, or more of the same"),
            "face-first": phrase("Any number of a higher face"),
            "never-lower": phrase("Neither number nor face goes down"),
        },
    ),
    "open_aces": (
        phrase("Opening on aces"),
        {
            "one-die": phrase("Only with one die left"),
            "always": phrase("Always"),
            "never": phrase("Never"),
            "free": phrase("Always, as a false start (partida falsa)"),
        },
    ),
    "loss": (
        phrase("Being wrong costs"),
        {"one": phrase("One die"), "difference": phrase("The difference")},
    ),
    "opens": (
        phrase("The next round is opened by"),
        {
            "loser": phrase("The loser"),
            "winner": phrase("The winner"),
            "next": phrase("The next seat round"),
        },
    ),
    "calza": (
        phrase("Calza (spot on, or exact)"),
        {
            "off": phrase("Off"),
            "on": phrase("On"),
            "above-half": phrase("While over half the dice remain"),
            "from-half": phrase("While half the dice or more remain"),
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
    "lives": (
        phrase("Lives"),
        {"0": phrase("None: lose dice")}
        | {str(count): plural("{count} life", "{count} lives", count) for count in range(1, 10)},
    ),
    "plain_ones": (
        phrase("Plain bids (斋)"),
        {
            "never": phrase("Never"),
            "once-bid": phrase("Once aces have been bid"),
            "declared": phrase("When declared (斋 and 飞)"),
        },
    ),
    "opening": (
        phrase("Lowest opening bid"),
        {"any": phrase("Any bid"), "seats": phrase("More dice than players")},
    ),
    "bonuses": (phrase("Hand bonuses"), _SWITCH),
    "direction": (
        phrase("Direction of play"),
        {"clockwise": phrase("Clockwise"), "opener": phrase("The opener chooses")},
    ),
    "passing": (phrase("Passing (paso)"), _SWITCH),
    "palifico_sight": (
        phrase("Dice in palifico (obligar)"),
        {"own": phrase("Each sees their own"), "chosen": phrase("Open or closed, by choice")},
    ),
    "reroll": (phrase("Re-rolls"), _SWITCH),
    "interrupts": (
        phrase("Calls out of turn"),
        {"off": phrase("Off"), "calza": phrase("Calza only"), "any": phrase("Any call")},
    ),
}

# The labels that differ where lives are at stake, and not dice.
WITH_LIVES = {
    ("loss", "one"): phrase("One life"),
    ("calza_prize", "regain"): phrase("Wins a life back"),
    ("calza_prize", "others-lose"): phrase("Costs everyone else a life"),
    ("calza_penalty", "1"): phrase("One life"),
    ("calza_penalty", "2"): phrase("Two lives"),
}
