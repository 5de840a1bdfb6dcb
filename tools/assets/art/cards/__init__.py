"""A picture for every card of the property game's two themes."""

from collections.abc import Callable

from ..pen import Pen
from . import cocoa, cocoa_bills, flurry, flurry_sums, post, post_bills, tide, tide_sums

DECKS = {
    "tide": tide.PICTURES + tide_sums.PICTURES,
    "post": post.PICTURES + post_bills.PICTURES,
    "flurry": flurry.PICTURES + flurry_sums.PICTURES,
    "cocoa": cocoa.PICTURES + cocoa_bills.PICTURES,
}
PICTURES: dict[str, Callable[[Pen], None]] = {
    f"{deck}/{picture.__name__}": picture for deck, pictures in DECKS.items() for picture in pictures
}
