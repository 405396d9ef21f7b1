"""Past games, their statistics, export and import."""
