"""Puzzles: the five of the day, practice, turns that were missed, and six lessons."""
