"""The number and harbor discs, 100 units across. They are some 40 pixels on screen, so they are filled."""

from ..inks import CREAM, NAVY, NIGHT, TEAL, rgb
from ..lettering import lettering
from ..pen import Pen, circle
from . import motifs
from .goods import Good, outlined

DEEP_RED = rgb(0xB01E1E)
ANY_CARGO = Good(TEAL, motifs.cargo_boat)


def number(roll: int) -> Pen:
    pen = Pen(pixels=256, units=100)
    pips = 6 - abs(7 - roll)
    ink = DEEP_RED if pips == 5 else NIGHT
    with pen.at(50, 64):
        pen.fill(lettering(str(roll), "Inter", 74 if roll < 10 else 65, tracking=-2), ink)
    for pip in range(pips):
        pen.fill(circle(50 + 13.6 * (pip - (pips - 1) / 2), 75.5, 5.3), ink)
    return pen


def harbor(cargo: Good, rate: str) -> Pen:
    pen = Pen(pixels=256, units=100)
    for radius, color in ((49.6, NAVY), (48.2, cargo.color), (42, CREAM)):
        pen.fill(circle(50, 50, radius), color)
    with pen.at(27, 6.5, 0.46):
        outlined(pen, cargo.figure)
    with pen.at(50, 82.5):
        pen.fill(lettering(rate, "Inter", 37), NIGHT)
    return pen
