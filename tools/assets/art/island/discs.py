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
    size, baseline = (76, 64) if roll < 10 else (66, 64)
    with pen.at(50, baseline):
        pen.fill(lettering(str(roll), "Inter", size, tracking=-3), ink)
    for pip in range(pips):
        pen.fill(circle(50 + 13.6 * (pip - (pips - 1) / 2), 76.5, 5.4), ink)
    return pen


def harbor(cargo: Good, rate: str) -> Pen:
    pen = Pen(pixels=256, units=100)
    for radius, color in ((49.6, NAVY), (48.2, cargo.color), (42, CREAM)):
        pen.fill(circle(50, 50, radius), color)
    with pen.at(27, 7, 0.46):
        outlined(pen, cargo.figure)
    with pen.at(50, 82):
        pen.fill(lettering(rate, "Inter", 38, tracking=-0.5), NIGHT)
    return pen
