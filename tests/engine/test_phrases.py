import json

from liars_dice import RecordError
from liars_dice.engine.phrase import cause_of, phrase, phrase_from_data, plural


def test_a_phrase_takes_its_plural_and_crosses_as_data():
    dice = [plural("{count} die", "{count} dice", count) for count in (0, 1, 2)]
    assert list(map(str, dice)) == ["0 dice", "1 die", "2 dice"]
    sentence = phrase("{name} lost {dice}.", name="{Ann}", dice=dice[2])
    assert str(phrase_from_data(json.loads(json.dumps(sentence)))) == "{Ann} lost 2 dice."


def test_the_cause_of_any_error_is_a_phrase():
    said = phrase("No {what}.", what="dice")
    assert cause_of(ValueError(said)) == cause_of(RecordError(said)) == said
    assert cause_of(RecordError("{plain}", 3)).worded(lambda p: p.message) == "Line 3: {plain}"
    assert cause_of(KeyError(7)).values == {"text": "7"}
