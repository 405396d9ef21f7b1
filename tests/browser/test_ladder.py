from liars_dice.app.career.ladder import rungs
from liars_dice.app.store import saves


def test_a_rung_is_played_rated_by_the_worker_and_remembered(player):
    player.open("pace=instant").go("You").press("Take your seat").sees("The goal", "#note")
    player.sees("Tuppence", ".seats").finish().sees("Your first rating", "#rating")
    # A rung's dice are fresh, so even a player who always calls may pass it.
    save = saves.read(player.saved(lambda entry: saves.read(entry).game.winner is not None))
    player.sees("Rung passed!" if rungs.passes(save) else "Tuppence bids only", "#rung").go("Play")
    player.page.reload()
    player.sees("Your rating:", "#progress-tile").go("You").press("The characters")
    player.sees("They remember your latest game")
