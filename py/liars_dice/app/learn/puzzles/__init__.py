"""Puzzles: the five of the day, practice, and turns that were missed."""
