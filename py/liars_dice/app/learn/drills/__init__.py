"""The card of the count, and quick drills in it with no odds on show."""
