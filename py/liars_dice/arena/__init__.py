"""Bots against bots: single games, and matches over many cores."""
