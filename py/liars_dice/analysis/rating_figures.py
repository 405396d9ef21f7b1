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
LOSSES = (1.129, -0.097, -0.131)
REGRET = {"table": (0.1008, -0.0002741, 334.5, 39.75), "duel": (0.08939, -0.0001607, 592.2, 64.04)}
RESULT = {"table": (0.009534, 0.004379, 212.3, 22.86), "duel": (-0.06573, 0.004379, 219.0, 52.61)}
WIDENING = 1.46
