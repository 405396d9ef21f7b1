"""Choosing the rules, seats and opponents."""
