"""The bot that a player starts from. docs/python.md shows the same one."""

NAME = "Cautious"
CODE = '''\
from liars_dice import Bid, Call, chance


class Cautious:
    """Calls when the bid is less likely than its own best raise is to fail."""

    def choose(self, view, rng):
        raises = [action for action in view.legal_actions() if isinstance(action, Bid)]
        if not raises:
            return Call.LIAR
        safest = max(chance(view, bid) for bid in raises)
        if view.bids:
            _, standing = view.bids[-1]
            if chance(view, standing) < 1 - safest:
                return Call.LIAR
        return rng.choice([bid for bid in raises if chance(view, bid) == safest])


bot = Cautious()
'''
