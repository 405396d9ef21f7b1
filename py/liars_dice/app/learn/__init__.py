"""Puzzles, lessons and drills."""
