"""A bot of the player's own: writing it, seating it and measuring it."""
