"""Many games at once, for learning by self-play. None of it ships to the page."""
