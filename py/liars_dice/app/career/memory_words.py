"""What the characters have noticed of the player, in their own voice."""

from liars_dice.engine.phrase import Phrase, phrase

NOTICED: dict[str, Phrase] = {
    "opens_longest": phrase("You like to open on the face that you hold most of."),
    "opens_shortest": phrase("You like to open on a face that you are short of."),
    "bids_longest": phrase("When you raise, it is usually on your best face."),
    "bids_shortest": phrase("You often raise on a face that you are short of."),
    "calls_early": phrase("You call Liar on bids that are as likely as not."),
    "calls_late": phrase("You let unlikely bids go by."),
    "bids_even": phrase("Many of your bids are likelier false than true."),
    "bids_safest": phrase("You nearly always make the safest bid."),
}
