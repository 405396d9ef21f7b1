"""Two friends, each with a browser of their own, who play by link."""

import random

from liars_dice import Call, bots
from liars_dice.app.friends.by_link.state import AtDuel
from liars_dice.app.play.state import TableByLink
from sitting import Device, Sitting


class Friend(Sitting):
    """Each link opens a new tab, as it does from a chat."""

    table = property(lambda self: self.state.of(TableByLink).table)
    side = property(lambda self: self.state.of(AtDuel).side)
    link = property(lambda self: self.field("Link to send").attributes["value"])

    def opens(self, link):
        return Friend(link.partition("#")[2], self.device)

    def reload(self):
        entry = self.tab.history[-1]
        return Friend(entry["fragment"], self.device, entry["place"])

    def turn(self, choose=None):
        """Up to the moment when there is a link to send, or the game is over."""
        while self.phase in ("reveal", "turn"):
            if self.phase == "reveal":
                self.press("Next round")
            else:
                self.move((choose or steady)(self.game.view(self.side.seat)))
        return self


def steady(view):
    return bots.named("steady").choose(view, random.Random(0))


def liar(view):
    return Call.LIAR if view.bids else steady(view)


def friend(name, fragment="friend", **remembered):
    return Friend(fragment, Device(name=name, pace="instant", **remembered))


def invited(rules="classic", dice="3", names=("Ann", "Bo")):
    """Ann with her invitation, and Bo with his acceptance."""
    ann = friend(names[0]).enter("Rules", rules).enter(dice).press("Invite")
    return ann, friend(names[1]).opens(ann.link).press("Accept")


def exchange(ann, bo, choose=None):
    """Yields (whoever has just answered a link, the other), until both have seen the end."""
    receiver, sender = ann, bo
    while sender.all("#link"):
        receiver = receiver.opens(sender.link).turn(choose)
        yield receiver, sender
        receiver, sender = sender, receiver


def played_out(ann, bo, choose=None):
    *_, last = exchange(ann, bo, choose)
    return sorted(last, key=lambda each: each.side.seat)
