"""This phone as one player's cup, at a table of friends who bid aloud."""
