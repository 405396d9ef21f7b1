"""Markup, dice, charts, and the pieces and words that screens share."""
