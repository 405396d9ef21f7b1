"""Two small networks, taught `classic` by plain self-play, as rivals to measure the expert by.

They share no weights, inputs or training games with the expert. `tuning` is for choosing between
designs. `held-out` is only for reported figures.
"""
