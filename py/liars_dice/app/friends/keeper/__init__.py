"""One phone keeps the table at a party: everyone's dice, who opens, and the evening's tally."""
