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
    "greta": 1156,
    "saffron": 1208,
    "corvina": 1222,
    "steady": 1046,
    "bold": 1039,
    "expert": 1163,
}
LOSSES = (1.131, -0.106, -0.133)
REGRET = {"table": (0.1031, -0.0002888, 335.3, 33.63), "duel": (0.08881, -0.0001493, 644.8, 62.93)}
RESULT = {"table": (0.03707, 0.003844, 246.8, 17.91), "duel": (-0.05818, 0.003844, 253.7, 59.79)}
WIDENING = 1.36
