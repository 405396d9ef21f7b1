from liars_dice import Bid, Call
from liars_dice.app.store import game_links
from stand_in import position

FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError"); }"""


def test_a_puzzle_is_found_and_its_result_reaches_another_tab(player):
    player.open("").press("Puzzles", "Start").sees("What now?")
    other = type(player)(player.page.context.new_page(), player.url).open("")
    other.press("Puzzles").sees("The same for everyone")
    player.press("Liar").sees("The trap:").sees("Your puzzle rating is")
    other.sees("of 1", "#today")

    player.page.evaluate(f"() => {{ {FULL} }}")
    player.press("Next puzzle").sees("2 of 5").press("Liar").sees("progress is not being saved")

    blunder = position([(4, 4, 4, 4, 1), (2, 3, 6)], Bid(3, 4), Call.LIAR, opener=1)
    player.open(game_links.to_game(blunder)).press("Learn from your mistakes", "Liar")
    player.sees("Not that one. The call on Bo came too soon").press("Show the answer").sees(
        "advice"
    )


def test_the_single_file_has_the_stock_of_puzzles(visit):
    visit(from_file=True).open("").press("Puzzles", "Start").sees("What now?")
