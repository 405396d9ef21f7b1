"""A duel between two browsers, which send each other links (docs/by-link.md)."""
