"""Measured, and written, by tests/benchmarks/ladder.py. docs/ladder.md says how."""

RATINGS = {
    "tuppence": 800,
    "dabble": 902,
    "barnaby": 931,
    "truffle": 998,
    "bramble": 998,
    "morwen": 1026,
    "rusty": 1064,
    "rascal": 1106,
    "mochi": 1112,
    "greta": 1138,
    "saffron": 1228,
    "corvina": 1262,
    "steady": 1046,
    "bold": 1039,
    "expert": 1193,
}
LOSSES = (1.129, -0.104, -0.135)
REGRET = {"table": (0.1038, -0.0002952, 331.5, 32.17), "duel": (0.08952, -0.0001673, 587.0, 47.99)}
RESULT = {"table": (0.03508, 0.003887, 245.0, 18.09), "duel": (-0.02855, 0.003887, 248.1, 58.18)}
WIDENING = 1.36
