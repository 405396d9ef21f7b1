"""The coach: reviews, hints, puzzles and the rating."""
