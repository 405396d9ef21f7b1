"""Values and rulings that somebody chose, each as (text, source). Numbers come from the code."""

from liars_dice.bots import bold
from liars_dice.physics import model

THEIR_CALIBRATION = "The reference app's calibration"
THEIR_RULING = "The reference app's ruling, which we follow"
OURS = "Our own"


def _span(limits: tuple[float, float]) -> str:
    return f"{limits[0]:g} to {limits[1]:g}"


CALIBRATED = [
    (text, THEIR_CALIBRATION)
    for text in (
        f"A die rebounds from the felt with a restitution of {model.RESTITUTION}.",
        f"The felt's coefficient of friction is {model.FRICTION}.",
        f"While a die touches the felt, its spin decays at {model.SPIN_DAMPING} per second.",
        f"A die is let go from a height of {_span(model.RELEASE_HEIGHT)} m.",
        f"It leaves at {_span(model.RELEASE_SPEED)} m/s forwards and "
        f"{_span(model.RELEASE_CLIMB)} m/s upwards.",
        f"It spins at {_span(model.RELEASE_SPIN)} rad/s, about an axis drawn at random.",
        f"Time moves in steps of 1/{1 / model.STEP:g} s. A corner touches within "
        f"{model.CONTACT_BAND * 1000:g} mm, and does not rebound below {model.BOUNCE_SPEED} m/s. "
        f"A die sleeps after {model.SLEEP_STEPS} steps under {model.SLEEP_SPEED} m/s and "
        f"{model.SLEEP_SPIN} rad/s.",
        f"The Bold bot calls Liar under a chance of {float(bold.DOUBT):.0%}, calls calza over "
        f"{float(bold.CALZA):.0%}, bluffs {bold.BLUFF_RATE:.0%} of the time, and prefers the "
        "strongest bid that it believes.",
    )
]

RECONSTRUCTED = [
    (
        "In a palifico round aces are the lowest face, and nothing is halved or doubled.",
        THEIR_RULING,
    ),
    ("No bid may name more dice than are in play.", THEIR_RULING),
    (
        "Calza is called on your own turn, unless calls out of turn are on. Compendia gives the "
        "call to the other players instead.",
        THEIR_RULING,
    ),
    (
        "Dice never strike one another. Each is thrown alone and its path is slid across the "
        "table, so that a hand lies side by side.",
        THEIR_RULING,
    ),
    ("The first player to open is drawn from the game's seed.", OURS),
    ("Under the Classic rules only a player with one die may open on aces.", OURS),
    (
        "Modern Dudo is our selection from Wikipedia's variants: palifico at one die, and calza "
        "at a risk of one die while over half of the dice remain.",
        OURS,
    ),
    ("Family table is our reading of boxed sets' rules, which we know at second hand.", OURS),
    ("Saloon is our reading of how the game is played in bars and in video games.", OURS),
    (
        "If one loss brings several players to palifico, the round goes to the first of them "
        "clockwise from the bidder, with the bidder last.",
        OURS,
    ),
    ("Chinese bar dice is played here for three lives. In a bar, the loser drinks.", OURS),
    (
        "The least opening in bar dice is the same for wild and plain bids, and is all the dice "
        "where there are too few.",
        OURS,
    ),
    ("Even with hand bonuses, no bid may name more dice than are in play.", OURS),
    (
        "Reversing changes the order of turns for one round, and nothing else that is clockwise.",
        OURS,
    ),
    ("The player after a pass can neither pass nor call calza, and nobody may interrupt it.", OURS),
    ("Re-rolls cannot go with hand bonuses, passing, or open and closed palifico.", OURS),
    ("After each bid, people may call out of turn first, and then bots in order of play.", OURS),
    (
        "The other names and the places that set-up gives for each ruleset are our best "
        "knowledge, not a survey.",
        OURS,
    ),
    ("Among equally safe raises, the Steady bot takes the strongest.", OURS),
    ("The Steady bot calls Liar when it has no raise with one chance in three.", OURS),
    (f"The Bold bot believes a bid whose chance is at least {bold.BELIEF}.", OURS),
    ("The Bold bot bluffs by imagining a fresh hand and bidding as if it held that.", OURS),
    (
        "When the Bold bot believes no raise, it tries calza, then its safest raise, then Liar, "
        "judging each by its real hand.",
        OURS,
    ),
    (
        "The bots' names and characters, and the stronger bots' ways of playing, are invented. "
        "Their measured strength is in docs/measurements.md.",
        OURS,
    ),
    (
        "All art and sounds are made for this game, the dice, their pips and the felt included.",
        OURS,
    ),
    (
        "The dice that you are dealt come from SHA-256 of the game's seed, not from the physics. "
        "Each throw is simulated, and the cube is then labelled so that the face which lands up "
        "shows the dealt value. That is why a seed deals the same dice everywhere.",
        OURS,
    ),
    (
        f"A die sleeps only within {model.SLEEP_TILT} rad of level, so never on an edge, and a "
        f"throw is stopped after {model.MAX_STEPS:,} steps.",
        OURS,
    ),
]
