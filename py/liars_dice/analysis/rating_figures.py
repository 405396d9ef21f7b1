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
    "greta": 1120,
    "saffron": 1218,
    "corvina": 1294,
    "steady": 1046,
    "bold": 1039,
    "expert": 1261,
}
LOSSES = (1.072, -0.069, -0.095)
REGRET = {"table": (0.1015, -0.0002349, 414.9, 40.06), "duel": (0.08799, -9.988e-05, 1068.0, 15.0)}
RESULT = {"table": (-0.04742, 0.003324, 275.9, 16.4), "duel": (-0.08385, 0.003324, 284.2, 40.94)}
WIDENING = 1.03
