"""Your play: errors and tells across games."""
