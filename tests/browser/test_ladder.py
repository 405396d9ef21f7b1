def test_a_rung_is_played_rated_by_the_worker_and_remembered(player):
    player.open("pace=instant").go("You").press("Take your seat").sees("The goal", "#note")
    player.sees("Tuppence", ".seats").finish().sees("Your first rating", "#rating")
    player.sees("Tuppence bids only", "#rung").go("Play")
    player.page.reload()
    player.sees("Your rating:", "#progress-tile").go("You").press("The characters")
    player.sees("They remember your latest game")
