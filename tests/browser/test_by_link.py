"""Whole duels between two browser profiles."""

import pytest
import zxingcpp
from PIL import Image


def link_of(player):
    return player.page.get_by_role("textbox", name="Link to send").input_value()


def take_turn(player):
    """Until there is a link to send, or the game is over."""
    page = player.page
    while True:
        player.until("#link, #outcome, [data-phase=turn], [data-phase=reveal]")
        if page.locator("#link, #outcome").count():
            return player
        if page.locator("#next").count():
            player.press("Next round")
        else:
            player.press("Liar" if player.button("Liar").is_enabled() else "Bid")


def hand_over(link, player):
    """A hosted page is opened at the link. Into a file, it has to be pasted."""
    if player.url.startswith("file:"):
        player.page.locator("#paste").fill(f"Your turn! {link} See you")
    else:
        player.page.goto("about:blank")
        player.open(link.partition("#")[2])
    return player


@pytest.mark.painted
def test_a_duel_between_a_hosted_page_and_a_file_through_reloads_and_a_new_phone(visit, tmp_path):
    quick = "localStorage.setItem('liars-dice:pace', 'instant')"
    quick = f"if (location.href !== 'about:blank') {quick}"
    ann, bo = visit(from_file=True, script=quick).open("friend"), visit(script=quick)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.click("summary:has-text('3 dice each')")
    ann.page.get_by_role("radio", name="2").check()
    invitation = link_of(ann.press("Invite"))
    hand_over(invitation, bo).sees("Ann invites you").page.get_by_label("Your name").fill("Bo")
    acceptance = link_of(bo.press("Accept"))
    assert link_of(hand_over(invitation, bo)) == acceptance

    opening = link_of(take_turn(hand_over(acceptance, ann).sees("Your turn")))
    ann.page.reload()
    assert link_of(ann) == opening and len(opening.partition("#")[2]) < 300
    ann.press("QR code").page.locator("#qr").screenshot(path=tmp_path / "qr.png")
    assert zxingcpp.read_barcode(Image.open(tmp_path / "qr.png")).text == opening
    ann.press("Return to the table")

    with bo.press("Your games").go("History").page.expect_download() as download:
        bo.press("Export everything").sees("secrets", "#notice")
    phone = visit(script=quick).open("history")
    phone.page.get_by_label("Import a file").set_input_files(download.value.path())
    phone.sees("Games by link: 1", "#notice")

    sender, receiver = ann, phone
    while sender.page.locator("#link").count():
        link = link_of(sender)
        if receiver is phone:
            # In a page that is open already, only the fragment changes.
            phone.page.goto(f"{phone.url}#{link.partition('#')[2]}")
        else:
            hand_over(link, ann)
        receiver.until("[data-phase=turn], [data-phase=reveal], [data-phase=over]")
        sender, receiver = take_turn(receiver), sender
    ends = sorted(player.page.inner_text("#score") for player in (ann, phone))
    assert ends in (["You 0, Ann 1", "You 1, Bo 0"], ["You 0, Bo 1", "You 1, Ann 0"])
    phone.press("Were the dice fair?").sees("Yes. Both throws")
    ann.press("Review").sees("at the reveals", "#verdict")


def test_a_link_can_be_pasted_on_any_screen(player):
    link = link_of(player.open("friend").press("Invite"))
    player.press("Your games").go("Learn").sees("with a guide")
    player.page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        f"Look: {link}",
    )
    assert link_of(player) == link
