"""Names that strain a layout. Tests with no browser use them too."""

LONG_NAMES = ["Maximiliana Featherstonehaugh-Cholmondel", "W" * 40, "Ana María de los Ángeles"] * 2
