"""What every feature shares: the state, events, effects, routing, saving and jobs."""
