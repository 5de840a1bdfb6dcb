"""The numbers, and the sails of the harbors' ships. Each is 100 units, or some 45 pixels, across."""

from ..inks import NAVY, NIGHT, TEAL, mix, rgb, thin
from ..lettering import lettering
from ..pen import Pen, circle, rectangle
from .goods import Good, outlined
from .inks import TIMBER

DEEP_RED = rgb(0xB01E1E)
PARCHMENT = rgb(0xF6ECD2)


def question_mark(pen: Pen) -> None:
    with pen.at(50, 88):
        pen.shape(lettering("?", "Inter", 104), PARCHMENT)


ANY_CARGO = Good(TEAL, question_mark)


def number(roll: int) -> Pen:
    pen = Pen(pixels=256, units=100)
    pen.fill(circle(50, 50, 49.5), mix(PARCHMENT, TIMBER, 0.45))
    pen.fill(circle(50, 50, 47.5), PARCHMENT)
    pips = 6 - abs(7 - roll)
    ink = DEEP_RED if pips == 5 else NIGHT
    with pen.at(50, 67):
        pen.fill(lettering(str(roll), "Inter", 76 if roll < 10 else 66, tracking=-2), ink)
    for pip in range(pips):
        pen.fill(circle(50 + 12.4 * (pip - (pips - 1) / 2), 78, 4.9), ink)
    return pen


def harbor(cargo: Good, rate: str) -> Pen:
    pen = Pen(pixels=256, units=100)
    pen.fill(rectangle(0, 0, 100, 100), PARCHMENT)
    pen.fill("M0 0 H100 V47 Q50 54 0 47 Z", mix(cargo.color, PARCHMENT, 0.3))
    for seam in range(10, 100, 16):
        pen.line(f"M{seam} 0 V100", thin(NAVY, 0.08), 1)
    with pen.at(26, 2.5, 0.48):
        outlined(pen, cargo.figure)
    with pen.at(50, 86):
        pen.fill(lettering(rate, "Inter", 44), NIGHT)
    for inset in range(2, 24, 2):  # the cloth curves away from the lamp
        pen.fill(rectangle(100 - inset, 0, inset, 100), thin(NAVY, 0.025))
    return pen
