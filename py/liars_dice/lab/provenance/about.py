"""The prose of the credits."""

_SECTIONS = {
    "What this is": [
        "Liar's Dice is the traditional game of bidding and bluffing on hidden dice. It also goes "
        "by Dudo, Cacho, Cachito, Dadinho and 大话骰. This version is free software under the MIT "
        "licence. It runs on your own device, with no account and no tracking.",
        "It is unaffiliated: no publisher of a commercial edition made, endorses or is connected "
        "with it. It takes no art, text or component design from one, and names them only here "
        "and in the game's history.",
    ],
    "History": [
        "The game is in the public domain. It is usually traced to the Inca Empire of about the "
        "15th century, and is said to have gone to Europe with the Spanish conquerors.",
        "It has been sold in boxes as Perudo, as Liar's Dice by Milton Bradley in 1987, and as "
        "Richard Borg's Bluff or Call My Bluff by F.X. Schmid, which won the Spiel des Jahres "
        "in 1993. Those names belong to their owners.",
    ],
    "The reference app": [
        "This project follows the Liar's Dice at https://liars-dice.skillsafe.ai/, called the "
        "reference app below. We owe it the shape of the game, its survey of the rules, the model "
        "of a thrown die with its calibrated constants, the two plain bots, the list of things "
        "worth measuring and this way of tagging claims. Our code, words and measurements are "
        "our own, and its makers have no part in them.",
    ],
    "Sources that we opened": [
        "The reference app's game page and its credits file. We did not see its code.",
        "dahua-dice: the survey of Chinese rules, docs/research/dahua-dice-research.md, in the "
        "GitHub repository xingfanxia/dahua-dice. It is a hobby program's summary of other pages.",
        "Cachos: one group's rules of Chilean cacho, docs/RULES.md, in the GitHub repository "
        "agobantesc/Cachos.",
        "Perudex: the rule for raises in the module Perudex.Game, a hobby program.",
        "The Games Journal: the opening part of Greg Aleknevicus's review of Liar's Dice, at "
        "thegamesjournal.com/reviews/LiarsDice.shtml",
    ],
    "Sources that we know only from excerpts or notes": [
        "For bar dice, tobysimkin.com/faq-items/dice. For cacho, the Spanish Wikipedia's article "
        "Dudo, and the GitHub repository gundurraga/cachos-terminal. For re-rolls, "
        "brettspielwelt.de/Hilfe/Anleitungen/Bluff. We have not opened their rules to check "
        "ours against them.",
    ],
    "Sources known only through the reference app": [
        "Wikipedia: the articles Liar's dice, Dudo, Dice and Spiel des Jahres. The reference app "
        "notes that the first is flagged there as poorly sourced.",
        "Compendia: Dice games introduction and rules for dudo (2016), a page that survives in "
        "the Internet Archive, at https://web.archive.org/web/20160304025802/"
        "http://www.compendia.co.uk/dice.htm",
        "Neller & Hnath: T. W. Neller and S. Hnath, Approximating Optimal Dudo Play with "
        "Fixed-Strategy Iteration Counterfactual Regret Minimization, Advances in Computer "
        "Games, 2011.",
        "bead.game: its page on Dudo.",
    ],
    "Sources that neither of us read": [
        "R. Knizia, Dice Games Properly Explained (1999), and Jacobs, The World's Best Dice Games "
        "(1993), both cited by Neller & Hnath. C. P. Ferguson and T. S. Ferguson, Models for the "
        "Game of Liar's Dice. P. Diaconis and J. B. Keller, Fair Dice, American Mathematical "
        "Monthly 96 (1989).",
        "The reference app also reports that it could not open the pages on the game at "
        "gambiter.com and BoardGameGeek, and that pagat.com has none.",
    ],
    "Software that ships with the game": [
        "Pyodide 314.0.8 (MPL-2.0), which contains CPython 3.14 (PSF licence), the Emscripten "
        "runtime (MIT) and the libraries linked into them.",
        "PyScript core 0.7.31 (Apache-2.0), with polyscript and its small helpers (MIT or ISC).",
        "morphdom 2.7.8 (MIT).",
        "lean-qr 2.7.4 (MIT).",
        "NumPy 2.6.0 (BSD-3-Clause).",
        "OpenCC, as opencc-js 1.4.2 (MIT and Apache-2.0), does not ship. The build uses it to make "
        "the Traditional Chinese.",
        "Pyodide and PyScript are modified. The site's licences.txt says how, and where their "
        "sources are, and gives the licences in full.",
    ],
}


def sections() -> list[tuple[str, list[str]]]:
    """Each heading, with its paragraphs."""
    return [(heading, list(paragraphs)) for heading, paragraphs in _SECTIONS.items()]
