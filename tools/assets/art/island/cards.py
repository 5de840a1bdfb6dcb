"""The resource cards, 100 by 140 units. Each is nearly all its key colour, to be known at thumbnail size."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..inks import APRICOT, BRICK, CREAM, LAGOON, LAMP, LEAF, NAVY, TEAL, WHITE, WOOD, Color, mix, thin
from ..pen import Pen, arch, circle, ellipse, rectangle, rounded, sparkle
from . import goods, motifs
from .goods import GOODS, Figure, fleece, outlined
from .inks import BARLEY, CLAY, DEEP_TEAL, FIR, GRANITE, MEADOW, lit, shaded
from .motifs import CARD_HEIGHT, CARD_RADIUS

BORDER = 5
GROUND = 112  # where the resource stands
SCALE = 0.84


class Scene(NamedTuple):
    scenery: Figure
    figure: Figure
    foot: float  # the figure's lowest point, in its own units


def face(name: str) -> Pen:
    scenery, figure, foot = SCENES[name]
    pen = motifs.blank_card()
    with _bordered(pen, GOODS[name].color):
        scenery(pen)
        pen.fill(ellipse(50, GROUND - 1, 37, 6), thin(NAVY, 0.22))
        with pen.at(50 - 50 * SCALE, GROUND - foot * SCALE, SCALE):
            outlined(pen, figure, outer=5, inner=2.1)
    return pen


def back() -> Pen:
    pen = motifs.blank_card()
    with _bordered(pen, DEEP_TEAL):
        for row in range(22):
            for column in range(7):
                x, y = 18 * column - 4 - row % 2 * 9, 7 * row + 2
                pen.fill(circle(x, y, 10), DEEP_TEAL)
                pen.line(f"{circle(x, y, 9.5)} {circle(x, y, 5.5)}", mix(DEEP_TEAL, TEAL, 0.75), 1.1)
        pen.fill(circle(50, 70, 25), DEEP_TEAL)
        pen.line(circle(50, 70, 22), mix(LAGOON, CREAM, 0.5), 1.6)
        with pen.at(50, 70, degrees=45):
            pen.fill(sparkle(0, 0, 15), LAGOON)
        pen.fill(sparkle(50, 70, 20), CREAM)
    return pen


@contextmanager
def _bordered(pen: Pen, color: Color) -> Iterator[None]:
    pen.fill(rounded(0, 0, 100, CARD_HEIGHT, CARD_RADIUS), CREAM)
    with pen.panel(rounded(BORDER, BORDER, 100 - 2 * BORDER, CARD_HEIGHT - 2 * BORDER, 4.5), color):
        yield


def _land(pen: Pen, skyline: str, color: Color) -> None:
    """Everything below a line that runs from left to right."""
    pen.fill(f"{skyline} V{CARD_HEIGHT} H0 Z", color)


def _clay_pit(pen: Pen) -> None:
    pen.glow(52, 72, 60, APRICOT, 0.3)
    pen.fill(circle(52, 72, 37), lit(APRICOT, 0.55))
    for x, y, scale in ((25, 23, 0.4), (39, 19, 0.62), (64, 20, 0.9)):
        motifs.cloud(pen, x, y, scale, lit(APRICOT, 0.4))
    kiln = shaded(BRICK, 0.15)
    pen.fill(f"M3 100 V72 C1 54 12 50 13 30 H21 C22 50 31 54 29 100 Z {rectangle(11.5, 27, 11, 3.5)}", kiln)
    pen.line("M13 40 H21 M9.5 50 H24", CLAY, 1)
    pen.fill(arch(15, 58, 8, 70), LAMP)
    _land(pen, "M0 92 H100", mix(CLAY, BRICK, 0.7))
    _land(pen, "M0 104 Q50 96 100 104", CLAY)
    pen.line("M12 122 H26 M32 122 H37 M22 128 H46 M56 124 H70 M78 129 H88", BRICK, 1.6)


def _forest(pen: Pen) -> None:
    pen.glow(50, 62, 60, LEAF, 0.3)
    pen.fill(circle(50, 62, 35), lit(MEADOW, 0.6))
    _land(pen, "M0 84 H100", shaded(FIR, 0.4))
    for x, top, depth in ((5, 22, 0.15), (16, 40, 0.28), (4, 50, 0.4)):
        color = shaded(FIR, depth)
        for place in (x, 100 - x):
            with pen.at(place, top):
                pen.fill("M0 0 L6 14 H3.5 L9.5 28 H6 L13 44 H8 L14 60 H-14 L-8 44 H-13 L-6 28 H-9.5 L-3.5 14"
                         " H-6 Z", color)
    for x, y, scale in ((34, 18, 0.9), (64, 14, 0.7)):
        motifs.gull(pen, x, y, scale, shaded(FIR, 0.5))
    _land(pen, "M0 102 Q50 92 100 102", FIR)
    _tufts(pen, LEAF)


def _pasture(pen: Pen) -> None:
    _land(pen, "M0 0 H100", lit(MEADOW, 0.5))
    motifs.cloud(pen, 27, 22, 1, WHITE)
    motifs.cloud(pen, 76, 17, 0.65, WHITE)
    _land(pen, "M0 42 Q30 40 55 30 Q78 22 100 30", mix(MEADOW, LEAF, 0.55))
    for x, y in ((68, 32), (84, 36)):
        pen.fill(fleece(x, y, 3.4, 2.3, 7), WHITE)
        pen.fill(circle(x - 4, y - 1, 1.5), NAVY)
    _land(pen, "M0 36 Q30 30 60 44 Q82 53 100 50", MEADOW)
    _land(pen, "M0 100 Q40 84 100 94", mix(MEADOW, LEAF, 0.35))
    _tufts(pen, mix(LEAF, FIR, 0.4))


def _field(pen: Pen) -> None:
    motifs.rays(pen, 50, 84, mix(BARLEY, LAMP, 0.9))
    pen.fill(circle(50, 74, 40), lit(LAMP, 0.7))
    for x, y, scale in ((24, 20, 1), (38, 14, 0.7), (76, 22, 0.8)):
        motifs.gull(pen, x, y, scale, WOOD)
    _land(pen, "M0 92 Q50 84 100 92", mix(BARLEY, WOOD, 0.25))
    with pen.inside("M0 92 Q50 84 100 92 V140 H0 Z"):
        for furrow in range(-6, 7):
            pen.fill(f"M50 62 L{44 + furrow * 24} 140 H{56 + furrow * 24} Z", BARLEY)


def _crags(pen: Pen) -> None:
    pen.glow(50, 60, 60, lit(GRANITE, 0.6), 0.15)
    for x, y in ((80, 24), (16, 30), (48, 13)):
        with pen.at(x, y):
            with pen.inside("M0 0 L12 17 L17 20 L52 84 H-52 L-14 26 L-9 12 Z"):
                pen.fill(rectangle(-60, 0, 120, 90), shaded(GRANITE, 0.45))
                pen.fill("M-20 0 H20 V22 L8 16 L3 22 L-4 15 L-12 22 Z", lit(GRANITE, 0.85))
                pen.fill("M0 0 L3 22 L-3 36 L10 90 H60 V0 Z", thin(NAVY, 0.3))
    _land(pen, "M0 100 L22 96 L70 101 L100 95", GRANITE)
    for x, y, scale in ((16, 126, 1.2), (29, 129, 0.7), (58, 127, 0.9), (86, 122, 0.8)):
        with pen.at(x, y, scale):
            pen.fill("M-5 0 L-3 -4 L2 -5 L5 0 Z", shaded(GRANITE, 0.4))


def _tufts(pen: Pen, color: Color) -> None:
    for x, y in ((14, 124), (32, 130), (56, 127), (84, 126)):
        pen.line(f"M{x - 3.5} {y - 3.5} L{x - 2} {y} M{x} {y - 5} V{y} M{x + 3.5} {y - 3.5} L{x + 2} {y}",
                 color, 1.3)


SCENES = {
    "brick": Scene(_clay_pit, goods.brick, 88), "lumber": Scene(_forest, goods.lumber, 95),
    "wool": Scene(_pasture, goods.sheep, 86), "grain": Scene(_field, goods.grain, 95),
    "ore": Scene(_crags, goods.ore, 91),
}
