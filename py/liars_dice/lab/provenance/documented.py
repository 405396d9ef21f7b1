"""Claims that rest on a published source, each as (text, source)."""

from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from liars_dice.physics.model import EDGE, GRAVITY

LIARS = "Wikipedia (Liar's dice)"
DUDO = "Wikipedia (Dudo)"
DICE = "Wikipedia (Dice)"
COMPENDIA = "Compendia"
NELLER = "Neller & Hnath"
DAHUA = "dahua-dice"
CACHOS = "Cachos"


def _through(*sources: str) -> str:
    return f"{', '.join(sources)}, through the reference app"


PLAIN = [
    (
        f"Each player starts with {Rules().dice} six-sided dice, hidden under a cup.",
        _through(LIARS, DUDO, COMPENDIA, NELLER),
    ),
    (f"A table seats {MIN_PLAYERS} to {MAX_PLAYERS} players.", _through(COMPENDIA)),
    ("A one, or ace, is wild: it matches any face.", _through(DUDO, COMPENDIA, NELLER)),
    ("The first bid of a round cannot be on aces.", _through(COMPENDIA)),
    ("A player with a single die is allowed to open on aces.", _through(DUDO)),
    ("One way to raise is to keep the quantity and name a higher face.", _through(COMPENDIA)),
    ("Another is to keep the face and name a larger quantity.", _through(COMPENDIA)),
    (
        "A move to aces needs half the standing quantity, rounded up.",
        _through(COMPENDIA, DUDO),
    ),
    (
        "A move away from aces needs twice their number and one more.",
        _through(COMPENDIA, DUDO),
    ),
    ("Bidder or caller, the one who was wrong gives up one die.", _through(LIARS, COMPENDIA)),
    (
        "Calza claims that the bid is exact. A right caller regains a die, up to the starting "
        "five, and a wrong one loses a die; either way the caller opens next.",
        _through(COMPENDIA),
    ),
    (
        "A player who falls to one die opens a palifico round, in which aces are plain and only "
        "a player with one die may change the face.",
        _through(COMPENDIA),
    ),
    (
        "The next round is opened by the loser, or by the next player if the loser is out.",
        _through(DUDO, COMPENDIA),
    ),
    ("The game is won by outlasting everyone else.", _through(LIARS, DUDO, COMPENDIA, NELLER)),
    ("Play passes clockwise.", _through(LIARS, COMPENDIA)),
    ("Among n unseen dice, the number on one face is Binomial(n, 1/6).", _through(LIARS)),
    (
        "The chance of at least q of them is that distribution's tail, summed from q to n.",
        _through(LIARS),
    ),
    (
        "In Sudden Dudo all claims form one ladder, with n aces one rung below 2n twos.",
        _through(NELLER),
    ),
    (
        "In Sudden Dudo a call costs as many dice as the bid was off by, and an exact bid costs "
        "everyone but the bidder one die.",
        _through(NELLER),
    ),
    ("In Sudden Dudo the side that won the call opens next.", _through(NELLER)),
    ("Some rules let a larger quantity go with any face, even a lower one.", _through(DUDO)),
    ("A wrong calza costs one die or two, as the table agrees.", _through(DUDO)),
    (
        "Palifico is reported both at one die and at two, and its variants palo fijo and palo "
        "ciego are given without a citation.",
        _through(DUDO),
    ),
    (
        "Some rules allow calza only while over half of the starting dice are still in play.",
        _through(DUDO),
    ),
    (
        "The game is traced to the Incas of about the 15th century, and its arrival in Europe to "
        "the Spanish conquest.",
        _through(LIARS, NELLER),
    ),
    ("A boxed edition came from Milton Bradley in 1987.", _through(LIARS)),
    (
        "The 1993 Spiel des Jahres went to Richard Borg's Call My Bluff, from F.X. Schmid.",
        _through(LIARS, NELLER, "Wikipedia (Spiel des Jahres)"),
    ),
    (
        "A casino die has an edge of three quarters of an inch, or 19.05 mm, to within 0.0051 mm.",
        _through(DICE),
    ),
    (
        "A casino die's pips are filled with material as dense as the die, to keep it balanced.",
        _through(DICE),
    ),
    (f"Standard gravity is defined as {GRAVITY} m/s².", _through(DICE, "the SI")),
    (
        "A solid is counted a fair die when its symmetries can take any face to any other.",
        _through(DICE),
    ),
    ("The pips on opposite faces of a standard die add up to 7.", _through(DICE)),
    ("The game has no single standard set of rules.", _through(NELLER)),
    (
        "The Classic rules, the odds under each bid, replay with the same dice, and opponents "
        "that call below one chance in three and otherwise raise safely.",
        "The reference app's game page",
    ),
    ("In Chinese bar dice the loser keeps their dice, and wild ones rank above sixes.", DAHUA),
    (
        "A bid may be declared plain (斋), and one on ones always is. Making ones wild again (飞) "
        "takes at least double the quantity. At some tables a bid on ones binds the whole round.",
        DAHUA,
    ),
    ("Five dice that all count are worth six, and five of one face are worth seven.", DAHUA),
    ("In cacho, calza is allowed while half or more of the starting dice are in play.", CACHOS),
    ("In cacho, the opener of each round chooses which way play goes.", CACHOS),
    (
        "In cacho a player's first fall to one die brings a round with plain aces. When it is "
        "closed, only those with one die see their own.",
        CACHOS,
    ),
    ("Some rules let neither the quantity nor the face of a raise go down.", "Perudex"),
]

QUALIFIED = [
    (
        "With N players, bar dice opens on at least N ones or N + 1 of another face. The source "
        "gives that for a plain bid, and asks more of a wild one.",
        DAHUA,
    ),
    (
        "A hand of five different faces counts as nothing. The survey that we opened names that "
        "hand, and offers a re-roll for it instead.",
        f"{DAHUA}, and tobysimkin.com, not opened",
    ),
    (
        "Some tables let a player call out of turn. One source gives that for Liar, as a call on "
        "a bidder who is not the neighbour, and the other for calza.",
        f"{DAHUA}, and {_through(COMPENDIA)}",
    ),
    (
        "Cacho has the pass, the false start on aces and the open round. The one set of rules "
        "that we opened has none of them, and its double loss, the siciliana, is not offered here.",
        "Spanish Wikipedia (Dudo) and cachos-terminal, not opened",
    ),
    (
        "In the board game a call costs the difference, and a bidder may show dice and throw the "
        "rest again. The part of the review that we read gives only the first.",
        "The Games Journal, and brettspielwelt.de, not opened",
    ),
    (
        f"The simulated die has an edge of {EDGE * 1000:g} mm. That is the size of a casino's "
        "craps die; no source gives one for this game.",
        _through(DICE),
    ),
    (
        "The rounded edges in the drawing are those described for backgammon dice. The simulated "
        "cube is sharp.",
        _through(DICE),
    ),
    (
        "Diaconis and Keller distinguish dice fair by symmetry from dice fair by continuity. Only "
        "a bibliography's note on their paper has been seen.",
        _through(DICE),
    ),
    (
        "The tale that Atahualpa refined the game as Pizarro's prisoner is offered as a legend, "
        "and its date, 1532, is a century later than the usual one.",
        _through(COMPENDIA),
    ),
    (
        "The game is said to have been popular in 18th-century London. That is a quotation from "
        "Jacobs's book, which was not seen.",
        _through(NELLER),
    ),
    (
        "The rules of Sudden Dudo are credited to Knizia, but are taken from a paper's account "
        "of his book.",
        _through(NELLER),
    ),
    (
        "The solver is checked against game values reported by others. We have those figures at "
        "second hand; docs/measurements.md gives them beside ours.",
        f"{NELLER}, and Thomas Ahle's snyd",
    ),
]
