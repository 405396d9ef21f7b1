"""The review, and the coach's sentences."""
