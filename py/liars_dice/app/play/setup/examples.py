"""An example of each house rule, as it is set. For one that is off, it shows what it would add."""

from liars_dice.engine.phrase import Phrase, phrase

_OTHERS = ""
_EXAMPLES: dict[str, dict[str, Phrase]] = {
    "dice": {_OTHERS: phrase("Example: with three each, four players bid on twelve dice.")},
    "aces": {
        "halve": phrase("Three aces beats six fives, and it takes seven twos to beat that."),
        "double": phrase("Three aces beats five sixes, and six twos beats that."),
        "plain": phrase("A hand of 1, 1, 5 holds just one five."),
        "high": phrase("Four aces beats four sixes, and five twos beats that."),
        "low": phrase("Four twos beats four aces, and it takes five aces to beat four sixes."),
    },
    "raises": {
        "any-face": phrase("After three fours: three fives, or four twos."),
        "same-face": phrase("After three fours: three fives or four fours, but not four fives."),
        "face-first": phrase("After three fours: four fours, or even one five."),
        "never-lower": phrase("After three threes: four fours, but not four twos."),
    },
    "open_aces": {
        "one-die": phrase("“One ace” may open a round only if you hold one die."),
        "always": phrase("“Two aces” may open any round."),
        "never": phrase("“Two aces” can only be a raise."),
        "free": phrase("After an opening of two aces, even one two is a raise."),
    },
    "loss": {
        "one": phrase("Six fives is called and there are three: the bidder loses one."),
        "difference": phrase("Six fives is called and there are three: the bidder loses three."),
    },
    "opens": {
        "loser": phrase("You call Liar and are wrong: you open."),
        "winner": phrase("You call Liar and are right: you open."),
        "next": phrase("You opened this round, so the player on your left opens the next."),
    },
    "calza": {
        "above-half": phrase("Of twenty dice, eleven must be left to call a bid exactly right."),
        "from-half": phrase("Of twenty dice, ten must be left to call a bid exactly right."),
        _OTHERS: phrase("Calza on four fives is right if there are four, no more and no fewer."),
    },
    "calza_prize": {
        "regain": phrase("Down to three and spot on: you are back to four."),
        "others-lose": phrase("Spot on at a table of four: the other three lose one each."),
    },
    "calza_penalty": {
        "1": phrase("Calza on four fives, and there are five: you lose one."),
        "2": phrase("Calza on four fives, and there are five: you lose two."),
    },
    "palifico": {
        _OTHERS: phrase("Nearly out, you open on threes: nothing is wild, and threes it stays.")
    },
    "palifico_limited": {
        "false": phrase("Win a die back and lose it again: you get a second palifico."),
        "true": phrase("Win a die back and lose it again: there is no second palifico."),
    },
    "lives": {
        _OTHERS: phrase("Example: with three lives, you keep all your dice until your third loss.")
    },
    "plain_ones": {
        "once-bid": phrase("After a bid of four aces, “five twos” counts only real twos."),
        _OTHERS: phrase("“Five threes plain” counts no aces. Going wild again takes ten."),
    },
    "opening": {
        "any": phrase("“One two” may open a round."),
        "seats": phrase("Four players open with at least four aces, or five of another face."),
    },
    "bonuses": {_OTHERS: phrase("1, 1, 4, 4, 4 counts as six fours, and 1, 2, 3, 4, 6 as none.")},
    "direction": {
        "clockwise": phrase("You bid, and the player on your left answers."),
        "opener": phrase("Reverse before you open, and the player on your right answers."),
    },
    "passing": {
        _OTHERS: phrase("Hand a bid on by claiming a hand like 2, 2, 5, 5, 5, true or not.")
    },
    "palifico_sight": {
        "own": phrase("You look under your cup, as in any round."),
        "chosen": phrase(
            "Open: you see all dice but yours. Closed: only the nearly out see theirs."
        ),
    },
    "reroll": {_OTHERS: phrase("Bid six fives, show your two fives, and throw the other three.")},
    "interrupts": {
        "calza": phrase("A bid across the table looks exact: call Calza without waiting."),
        _OTHERS: phrase("A bid across the table looks false: call Liar without waiting."),
    },
}


def example(field: str, word: str) -> Phrase:
    examples = _EXAMPLES[field]
    return examples.get(word) or examples[_OTHERS]
