import re

from liars_dice.page.rehearsal import rehearsal


def test_the_rehearsal_reaches_a_reveal():
    stages = [re.search(r'data-stage="(\w+)"', html)[1] for html in rehearsal()]
    assert stages == ["bidding", "bidding", "verdict"]
