"""The page as a state machine, one folder to a feature. No DOM."""
