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
    "greta": 1123,
    "saffron": 1178,
    "corvina": 1199,
    "steady": 1046,
    "bold": 1039,
    "expert": 1203,
}
LOSSES = (1.096, -0.018, -0.127)
REGRET = {"table": (0.08791, -0.0002329, 414.3, 38.66), "duel": (0.03448, -0.0001027, 748.9, 62.94)}
RESULT = {"table": (-0.06146, 0.003713, 248.0, 15.0), "duel": (0.02625, 0.003713, 232.4, 54.41)}
WIDENING = 1.2
