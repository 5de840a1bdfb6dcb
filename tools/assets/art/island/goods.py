"""The five resources, each 100 units square and told apart by its silhouette alone."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..inks import APRICOT, BRICK, CORAL, LAMP, LEAF, NAVY, SAND, WHITE, WOOD, Color, mix, rgb
from ..pen import Pen, circle, ellipse, rectangle, sparkle
from .inks import BARLEY, CLAY, FIR, GRANITE, MEADOW, TIMBER, lit, shaded

Figure = Callable[[Pen], None]
MUZZLE = rgb(0x5E5560)


class Good(NamedTuple):
    color: Color
    figure: Figure


def icon(good: Good) -> Pen:
    pen = Pen(pixels=128, units=100)
    outlined(pen, good.figure)
    return pen


def outlined(pen: Pen, figure: Figure, outer: float = 8, inner: float = 2.8) -> None:
    """The second pass covers all of the first but its rim, which leaves a heavy line round the whole."""
    for keyline in (outer, inner):
        with pen.keyed(keyline):
            figure(pen)


def brick(pen: Pen) -> None:
    for x, y in ((5, 59), (44, 59), (22, 32)):
        with pen.at(x, y):
            with pen.panel("M0 0 L12 -15 H51 V12 L39 27 H0 Z", CLAY):
                pen.fill("M0 0 L12 -15 H51 L39 0 Z", mix(CLAY, APRICOT, 0.9))
                pen.fill("M39 0 L51 -15 V12 L39 27 Z", mix(BRICK, WOOD, 0.3))
                pen.fill("M12 -4.5 L17 -10.5 H39 L34 -4.5 Z", mix(CLAY, APRICOT, 0.25))
                pen.line("M6 7 H17 M23 7 H24", mix(CLAY, APRICOT, 0.7), 2.6)
                pen.line("M26 21 H33", BRICK, 2.6)


def lumber(pen: Pen) -> None:
    for top, half, hem in ((26, 41, 69), (14, 32, 49), (5, 21, 30)):
        bough = (f"M50 {top} Q{50 + half * 0.4} {hem - 12} {50 + half} {hem}"
                 f" Q50 {hem + 7} {50 - half} {hem} Q{50 - half * 0.4} {hem - 12} 50 {top} Z")
        pen.fill(bough, FIR)
        with pen.inside(bough):
            pen.fill("M50 0 L44 80 H0 V0 Z", mix(FIR, LEAF, 0.85))
    pen.line("M50 5 Q58.4 18 71 30 L65 31.7 Q72 40 82 49 L74 50.5 Q81 60 91 69 Q50 76 9 69"
             " Q19 60 26 50.5 L18 49 Q28 40 35 31.7 L29 30 Q41.6 18 50 5 Z")
    pen.line("M35 31.7 Q50 35 65 31.7 M26 50.5 Q50 54.5 74 50.5", NAVY, 2.4)
    with pen.panel("M27 69 H76 C88 69 88 95 76 95 H27 Z", TIMBER):
        pen.fill(rectangle(0, 87, 100, 10), WOOD)
        pen.line("M47 76 H66 M58 82 H77", WOOD, 2.4)
    pen.shape(ellipse(27, 82, 12, 13), lit(SAND, 0.4))
    pen.line(ellipse(27, 82, 5, 5.6), TIMBER, 2.6)


def fleece(x: float, y: float, across: float, down: float, curls: int) -> str:
    def point(step: float, reach: float) -> str:
        angle = math.tau * step / curls
        return f"{x + across * reach * math.cos(angle)} {y + down * reach * math.sin(angle)}"

    bulge = 1 + 3.2 / curls
    arcs = (f"C{point(i + 0.1, bulge)} {point(i + 0.9, bulge)} {point(i + 1, 1)}" for i in range(curls))
    return f"M{point(0, 1)} {' '.join(arcs)} Z"


def wool(pen: Pen) -> None:
    pen.shape("M6 92 C8 72 30 68 50 68 C70 68 92 72 94 92 Z", MEADOW)
    pen.line("M36 64 V83 M50 66 V81 M71 64 V83", NAVY, 6.5)
    with pen.panel(fleece(56, 43, 32, 24, 10), mix(WHITE, SAND, 0.65)):
        pen.fill(fleece(53, 36, 31, 22, 10), WHITE)
        pen.line("M56 33 Q61 39 67 34 M66 45 Q71 50 76 44 M49 48 Q54 53 59 49", SAND, 2.6)
    for side in (-1, 1):
        with pen.at(27, 33, degrees=-6), pen.stretched(side, 1):
            pen.shape("M8 -5 Q17 -7 22 2 Q14 7 8 2 Z", MUZZLE)
    with pen.at(27, 33, degrees=-6):
        pen.shape("M-13 -4 C-13 -16 13 -16 13 -4 C13 10 9 23 0 23 C-9 23 -13 10 -13 -4 Z", MUZZLE)
        pen.shape(fleece(0, -12, 10, 6, 6), WHITE)
        for side in (-1, 1):
            pen.fill(circle(5.8 * side, 3.5, 3), WHITE)
            pen.fill(circle(5.4 * side, 4, 1.5), NAVY)
        pen.fill("M-3.6 14 H3.6 L0 18.5 Z", lit(CORAL, 0.45))


def grain(pen: Pen) -> None:
    with pen.panel("M39 56 Q45 72 30 91 Q50 98 70 91 Q55 72 61 56 Z", BARLEY):
        pen.line("M46 76 L42 95 M54 76 L58 95", mix(BARLEY, WOOD, 0.6), 2.2)
    for degrees, reach in ((-38, 12), (38, 12), (0, 17)):
        with pen.at(50, 72, degrees=degrees), pen.at(0, -reach):
            pen.shape("M0 -50 Q6 -45 6.5 -39 L12.5 -41 Q14 -35 11.5 -30 H12.5 Q14 -24 11.5 -19 H12.5"
                      " Q15 -3 3 2 V12 H-3 V2 Q-15 -3 -12.5 -19 H-11.5 Q-14 -24 -12.5 -30 H-11.5"
                      " Q-14 -35 -12.5 -41 L-6.5 -39 Q-6 -45 0 -50 Z", BARLEY)
            pen.fill("M0 -47 Q-5 -42 -5 -36.5 L-11 -38.5 V-12 Q-10 -3 0 1 Z", LAMP)
            chevrons = " ".join(f"M-11 {y - 10} Q-7 {y - 2} 0 {y} Q7 {y - 2} 11 {y - 10}" for y in (-20, -9))
            pen.line(f"{chevrons} M-6 -38 L0 -30 L6 -38 M0 -30 V0", mix(BARLEY, WOOD, 0.85), 2)
    pen.shape("M39 66 Q50 69 61 66 V75 Q50 78 39 75 Z", CORAL)


def ore(pen: Pen) -> None:
    with pen.panel("M7 63 L17 31 L43 12 L72 19 L87 48 L79 80 L24 85 Z", GRANITE):
        pen.fill("M17 31 L43 12 L72 19 L60 42 L33 46 Z", lit(GRANITE, 0.62))
        pen.fill("M7 63 L17 31 L33 46 L36 70 L24 85 Z", lit(GRANITE, 0.25))
        pen.fill("M72 19 L87 48 L79 80 L24 85 L36 70 L62 64 L60 42 Z", shaded(GRANITE, 0.33))
        pen.line("M17 31 L33 46 L60 42 L72 19 M33 46 L36 70 L24 85", shaded(GRANITE, 0.7), 1.8)
    with pen.panel("M54 76 L64 60 L84 58 L95 74 L88 90 H61 Z", GRANITE):
        pen.fill("M54 76 L64 60 L84 58 L79 73 Z", lit(GRANITE, 0.62))
        pen.fill("M84 58 L95 74 L88 90 H76 L79 73 Z", shaded(GRANITE, 0.33))
    pen.fill(sparkle(34, 45, 15), WHITE)


GOODS = {
    "brick": Good(CLAY, brick), "lumber": Good(FIR, lumber), "wool": Good(MEADOW, wool),
    "grain": Good(BARLEY, grain), "ore": Good(GRANITE, ore),
}
