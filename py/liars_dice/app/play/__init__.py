"""The table: starting a game, bidding, the reveal and the guided round."""
