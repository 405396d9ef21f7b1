"""The game as PettingZoo and Gymnasium environments. docs/environment.md is the manual."""

try:
    import pettingzoo as _pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environments need PettingZoo. In a clone, run: pip install ".[envs]"', name=error.name
    ) from error

from liars_dice.envs.observation import VERSION
from liars_dice.envs.policy import as_bot
from liars_dice.envs.solo import against
from liars_dice.envs.table import env

__all__ = ["VERSION", "against", "as_bot", "env"]
