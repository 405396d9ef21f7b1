"""Days as they are stored, such as 2027-01-15."""

from collections.abc import Container
from datetime import date
from functools import lru_cache


@lru_cache(maxsize=8192)
def day_number(day: str) -> int:
    """Counts from the year 1. It is 0 for text that is no date."""
    try:
        return date.fromisoformat(day).toordinal()
    except ValueError:
        return 0


def days_running(kept: Container[int], today: str) -> int:
    """How many of these day numbers come in a row, up to today. Today cannot break the run yet."""
    last = day_number(today) - (day_number(today) not in kept)
    length = 0
    while last - length in kept:
        length += 1
    return length
