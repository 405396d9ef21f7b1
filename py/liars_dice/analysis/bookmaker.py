"""The docs of version 1.0 give this name for `python -m liars_dice.solver.bookmaker`."""

from liars_dice.solver.bookmaker import main

if __name__ == "__main__":
    main()
