"""A judge whose every answer is set by hand, so that a test does not hang on the weights."""

from liars_dice import Game, Rules
from liars_dice.analysis.claims import plain_holding
from liars_dice.bots.appraisal import Appraisal

NAMES = [("Ann", "person"), ("Bo", "steady"), ("Cy", "steady")]


def position(hands, *moves, rules=None, opener=0):
    seats = NAMES[: len(hands)]
    game = Game.start(rules or Rules(), hands=hands, opener=opener, seed="set", seats=seats)
    for move in moves:
        game = game.play(move)
    return game


class StandIn:
    """It plays the move of highest value, unless given a policy. A stake is 20 points.

    `holds` gives, for a (seat, face), how many that seat is known to hold.
    """

    def __init__(self, values, *, holds=(), policy=None, sound=None):
        self.values, self.holds, self.policy, self.sound = values, dict(holds), policy, sound

    def appraise(self, view, *also, sound=False):
        values = self.sound if sound and self.sound else self.values
        policy = {max(values, key=values.get): 1.0} if self.policy is None else self.policy
        usual = sum(share * values[action] for action, share in policy.items())
        return Appraisal(policy, dict(values), usual, 0.4, 0.2)

    def reading(self, view, bid, *, sound=False, called=None):
        seats = [seat for seat, dice in enumerate(view.dice) if dice > len(view.sees(seat))]
        return {
            seat: [0.0] * self.holds[seat, bid.face] + [1.0]
            if (seat, bid.face) in self.holds
            else plain_holding(view, seat, bid)
            for seat in seats
        }

    def chances(self, view, left=None):
        left = left or view.left
        return [each / sum(left) for each in left]
