"""The map editor's pictures: what is left to the shuffle, and the brushes that no resource stands for."""

import math

from ..inks import APRICOT, DUSK, LAGOON, LAMP, SAND, SLATE, TEAL, WHITE, WOOD, Color, mix, thin
from ..pen import Pen, circle, polygon, rectangle
from .discs import PARCHMENT
from .goods import outlined
from .inks import TIMBER


def crossed_arrows(pen: Pen, ink: Color) -> None:
    for start, end in ((33, 67), (67, 33)):
        pen.line(f"M17 {start} H27 C47 {start} 45 {end} 65 {end} H70", ink, 8.5)
        pen.fill(polygon([(68, end - 13), (87, end), (68, end + 13)]), ink)


def number() -> Pen:
    pen = Pen(pixels=256, units=100)
    pen.fill(circle(50, 50, 49.5), mix(PARCHMENT, TIMBER, 0.45))
    pen.fill(circle(50, 50, 47.5), PARCHMENT)
    with pen.at(9, 9, 0.82):
        crossed_arrows(pen, DUSK)
    return pen


def sail() -> Pen:
    pen = Pen(pixels=256, units=100)
    pen.fill(rectangle(0, 0, 100, 100), PARCHMENT)
    with pen.at(5, 5, 0.9):
        crossed_arrows(pen, DUSK)
    return pen


def hexagon(radius: float) -> str:
    return polygon((50 + radius * math.sin(math.tau * at / 6), 50 - radius * math.cos(math.tau * at / 6))
                   for at in range(6))


def face_down() -> Pen:
    """The back of a tile. Its corners touch the top and the bottom."""
    pen = Pen(pixels=256, units=100)
    pen.fill(hexagon(48), mix(SLATE, DUSK, 0.45))
    with pen.inside(hexagon(41)):
        for offset in range(-100, 100, 9):
            for way in (1, -1):
                top, bottom = 50 - way * (50 - offset), 50 + way * (50 + offset)
                pen.line(f"M{top} 0 L{bottom} 100", thin(WHITE, 0.13), 1)
    pen.line(hexagon(42.5), thin(PARCHMENT, 0.8), 1.6)
    return pen


def cell() -> Pen:
    pen = Pen(pixels=256, units=100)
    pen.line(hexagon(47), WHITE, 2.6)
    return pen


def dunes(pen: Pen) -> None:
    pen.shape(circle(70, 30, 17), LAMP)
    pen.shape("M6 86 Q10 50 40 40 Q62 52 74 86 Z", mix(SAND, APRICOT, 0.5))
    with pen.panel("M22 88 Q48 58 70 57 Q90 66 94 88 Z", SAND):
        pen.line("M54 74 Q62 70 72 73 M64 81 Q72 77 82 80", mix(SAND, WOOD, 0.5), 2.6)


def waves(pen: Pen) -> None:
    for top, color in ((24, LAGOON), (46, mix(LAGOON, TEAL, 0.5)), (68, TEAL)):
        crests = " ".join(f"Q{x + 14} {top + 16} {x + 28} {top}" for x in (8, 36, 64))
        pen.shape(f"M8 {top} {crests} V{top + 20} H8 Z", color)


def brush(name: str) -> Pen:
    pen = Pen(pixels=128, units=100)
    outlined(pen, {"desert": dunes, "sea": waves}[name])
    return pen
