"""Measured, and written, by tests/benchmarks/ladder.py. docs/measurements.md says how."""

RATINGS = {
    "tuppence": 783,
    "dabble": 861,
    "barnaby": 969,
    "truffle": 997,
    "bramble": 1012,
    "morwen": 1039,
    "rusty": 1081,
    "rascal": 1123,
    "mochi": 1123,
    "greta": 1156,
    "saffron": 1233,
    "corvina": 1252,
    "steady": 1039,
    "bold": 1046,
    "expert": 1200,
}
LOSSES = (1.129, -0.104, -0.135)
REGRET = {"table": (0.1038, -0.0002952, 331.5, 32.17), "duel": (0.08952, -0.0001673, 587.0, 47.99)}
RESULT = {"table": (0.03508, 0.003887, 245.0, 18.09), "duel": (-0.02855, 0.003887, 248.1, 58.18)}
WIDENING = 1.36
