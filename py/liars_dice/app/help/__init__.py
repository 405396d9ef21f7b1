"""How to play, and the rules in force."""
