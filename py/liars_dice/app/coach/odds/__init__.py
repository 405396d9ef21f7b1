"""Odds for people playing with real dice."""
