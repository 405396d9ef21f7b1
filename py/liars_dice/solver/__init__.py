"""Solving a round between two players, and making the expert's book from the solutions."""
