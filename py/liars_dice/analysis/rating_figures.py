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
LOSSES = (1.105, -0.052, -0.107)
REGRET = {
    "table": (0.09856, -0.0002327, 407.9, 39.96),
    "duel": (0.08371, -9.818e-05, 1041.0, 33.74),
}
RESULT = {"table": (-0.05047, 0.003369, 272.6, 16.53), "duel": (-0.06075, 0.003369, 281.5, 40.29)}
WIDENING = 1.1
