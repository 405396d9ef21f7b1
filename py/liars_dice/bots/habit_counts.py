"""What a bot may be told of how a player has played."""

from collections.abc import Mapping, Sequence

Habits = Mapping[str, Sequence[float]]
"""For each habit: how often a player did it, and how often they could have."""
