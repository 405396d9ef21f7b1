"""What more than one screen says of the browser's storage."""

from liars_dice.engine.phrase import phrase

MAY_BE_CLEARED = phrase(
    "This browser may clear your saved games, as Safari does after a week away. To keep them, "
    "export them, or add the game to your home screen and import them there."
)
