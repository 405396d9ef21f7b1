"""Whole games under the rules that add moves."""

import pytest

import world_games

# A reload takes seconds here, so each game has one. The tab in memory reloads after every kind.
RELOAD_AFTER = {"plain", "pass", "re-roll", "calza out of turn"}


@pytest.mark.parametrize("table", world_games.TABLES)
def test_a_whole_game_with_each_new_move_and_a_reload(player, table):
    link, game = world_games.rehearsed(table)
    loads = []
    player.open(link).press("Play").page.on("load", loads.append)
    player, made = world_games.follow(player, game, RELOAD_AFTER.__contains__)
    assert made >= world_games.TABLES[table][1] and loads
    player.saved(lambda entry: entry["record"] == game.record())
