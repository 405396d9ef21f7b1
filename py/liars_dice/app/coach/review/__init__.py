"""Stepping through a game while the expert judges it."""
