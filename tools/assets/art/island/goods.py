"""The five resources, each 100 units square and told apart by its silhouette alone."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..inks import APRICOT, BRICK, CORAL, LAMP, LEAF, NAVY, SAND, WHITE, WOOD, Color, mix, rgb
from ..pen import Pen, ellipse, rectangle, sparkle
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
    for x, y in ((4.5, 61), (43.5, 61), (22, 34)):
        with pen.at(x, y):
            with pen.panel("M0 0 L12 -15 H51 V12 L39 27 H0 Z", CLAY):
                pen.fill("M0 0 L12 -15 H51 L39 0 Z", mix(CLAY, APRICOT, 0.9))
                pen.fill("M39 0 L51 -15 V12 L39 27 Z", mix(BRICK, WOOD, 0.3))
                pen.fill("M12 -4.5 L17 -10.5 H39 L34 -4.5 Z", mix(CLAY, APRICOT, 0.25))
                pen.line("M6 7 H17 M23 7 H24", mix(CLAY, APRICOT, 0.7), 2.6)
                pen.line("M26 21 H33", BRICK, 2.6)


def lumber(pen: Pen) -> None:
    fir = ("M50 5 Q58 18 72 30 L65 32 Q72 41 83 49 L75 51 Q81 61 92 70 Q50 80 8 70"
           " Q19 61 25 51 L17 49 Q28 41 35 32 L28 30 Q42 18 50 5 Z")
    with pen.panel(fir, mix(FIR, LEAF, 0.1)):
        pen.fill("M50 0 L53 80 H0 V0 Z", mix(LEAF, MEADOW, 0.1))
        for hem in ("M35 32 Q50 36 65 32", "M25 51 Q50 56 75 51"):
            pen.line(hem, shaded(FIR, 0.6), 2.8)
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
    """A sheep is white, so the grass under it carries the key colour."""
    pen.shape(ellipse(51, 78, 44, 17), MEADOW)
    pen.line("M16 77 L18 82 M22 75 V82 M85 77 L84 82", LEAF, 2.4)
    sheep(pen)


def sheep(pen: Pen) -> None:
    for x, hoof in ((46, 81), (76, 81), (35, 84), (65, 84)):
        pen.line(f"M{x} 62 V{hoof}", NAVY, 7)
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
            pen.line(f"M{3.8 * side} 3.5 Q{6.2 * side} 6.5 {8.6 * side} 3.2", WHITE, 1.8)
        pen.line("M-3 13.5 L0 16.2 L3 13.5 M0 16.2 V19", lit(CORAL, 0.55), 1.8)


def grain(pen: Pen) -> None:
    with pen.panel("M39 56 Q45 72 30 91 Q50 98 70 91 Q55 72 61 56 Z", BARLEY):
        pen.line("M46 76 L42 95 M54 76 L58 95", mix(BARLEY, WOOD, 0.6), 2.2)
    for degrees, reach in ((-38, 12), (38, 12), (0, 17)):
        with pen.at(50, 72, degrees=degrees), pen.at(0, -reach):
            _ear(pen)
    pen.shape("M39 66 Q50 69 61 66 V75 Q50 78 39 75 Z", CORAL)


def _ear(pen: Pen) -> None:
    """One keyline round all the kernels, and a softer line between them so that the ear stays golden."""
    kernels = [("M0 -50 Q13 -39 0 -26 Q-13 -39 0 -50 Z", LAMP)]
    for y in (-21, -10, 1):
        for side, color in ((-1, LAMP), (1, BARLEY)):
            kernels.append((f"M0 {y} Q{15 * side} {y - 1} {12.5 * side} {y - 18} Q0 {y - 16} 0 {y} Z", color))
    pen.rod("M0 0 V12", BARLEY, 3.5)
    pen.line(" ".join(path for path, _ in kernels), NAVY, pen.keyline + 1.4)
    for path, color in kernels:
        pen.fill(path, color)
        pen.line(path, mix(BARLEY, WOOD, 0.85), 1.4)


def ore(pen: Pen) -> None:
    with pen.panel("M7 63 L17 31 L43 12 L72 19 L87 48 L79 88 H21 Z", GRANITE):
        pen.fill("M17 31 L43 12 L72 19 L60 42 L33 46 Z", lit(GRANITE, 0.62))
        pen.fill("M7 63 L17 31 L33 46 L36 70 L21 88 Z", lit(GRANITE, 0.25))
        pen.fill("M72 19 L87 48 L79 88 H21 L36 70 L62 64 L60 42 Z", shaded(GRANITE, 0.33))
        pen.line("M17 31 L33 46 L60 42 L72 19 M33 46 L36 70 L21 88", shaded(GRANITE, 0.7), 1.8)
    with pen.panel("M54 79 L64 63 L84 61 L95 77 L88 93 H61 Z", GRANITE):
        pen.fill("M54 79 L64 63 L84 61 L79 76 Z", lit(GRANITE, 0.62))
        pen.fill("M84 61 L95 77 L88 93 H76 L79 76 Z", shaded(GRANITE, 0.33))
    pen.fill(sparkle(34, 45, 15), WHITE)


GOODS = {
    "brick": Good(CLAY, brick), "lumber": Good(FIR, lumber), "wool": Good(MEADOW, wool),
    "grain": Good(BARLEY, grain), "ore": Good(GRANITE, ore),
}
