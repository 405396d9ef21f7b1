import pytest

from liars_dice import Rules
from liars_dice.bots.expert import book
from liars_dice.solver.bookmaker import long_page
from liars_dice.solver.duel import Duel
from liars_dice.solver.long_duel import LongDuel
from solver.exploiting import best_response

SALOON = Rules.preset("saloon", calza="off")


@pytest.mark.parametrize(
    ("rules", "value"), [(Rules.preset("ld2"), -7 / 258), (SALOON, -1 / 9)], ids=["ld2", "saloon"]
)
@pytest.mark.parametrize("hero", [0, 1])
def test_a_forgetful_strategy_comes_near_the_published_value(monkeypatch, rules, value, hero):
    trained = LongDuel(Duel(rules, (1, 1)), hero)
    fair = -value if hero == 0 else value
    conceded = []
    for steps in (2, 150):
        while trained.steps < steps:
            trained.step()
        page = long_page(trained)
        monkeypatch.setattr(book, "_page", lambda name, page=page: page)
        conceded.append(best_response(rules, (1, 1), 1 - hero, book.look_up) - fair)
    assert conceded[0] > 0.1
    assert -1e-9 <= conceded[1] < 0.05
