"""Measured, and written, by tests/benchmarks/ladder.py. docs/ladder.md says how."""

RATINGS = {
    **{
        n: 800 + 42 * i
        for i, n in enumerate(
            [
                "tuppence",
                "dabble",
                "barnaby",
                "truffle",
                "bramble",
                "morwen",
                "rusty",
                "rascal",
                "mochi",
                "greta",
                "saffron",
                "corvina",
            ]
        )
    },
    "steady": 1000,
    "bold": 1020,
    "expert": 1270,
}
LOSSES = (1.0, 0.0, 0.0)
REGRET = {"table": (0.062, -0.00026, 400.0, 32.0), "duel": (0.062, -0.00026, 400.0, 32.0)}
RESULT = {"table": (0.0, 0.004, 200.0, 20.0), "duel": (0.0, 0.004, 200.0, 20.0)}
