"""What a player's games add up to: the rating, the ladder, the days, memory and history."""
