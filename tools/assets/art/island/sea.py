"""The chart under the island, in hundredths of a table unit from the island's centre."""

import math
from random import Random

from ..inks import BRASS, CORAL, CREAM, DUSK, LAGOON, NAVY, NIGHT, SAND, TEAL, WHITE, mix, thin
from ..lettering import lettering
from ..motifs import swell
from ..pen import Pen, circle, ellipse, rectangle
from . import coast, motifs
from .goods import outlined
from .inks import DEEP_TEAL, GOLD, lit

LEFT, TOP, WIDTH, HEIGHT = -600, -520, 1200, 1120
BEACH = 22
CALM = 135  # the harbors float nearer than this
DEEP = mix(DEEP_TEAL, NAVY, 0.45)
SHALLOWS = ((150, DEEP_TEAL), (112, mix(DEEP_TEAL, TEAL, 0.5)), (80, TEAL), (56, mix(TEAL, LAGOON, 0.5)),
            (38, LAGOON))
ROSE, WHALE, BOAT = (490, -410), (-490, 330), (-330, 500)
# Where no wave is drawn: x, y and radius.
CLEARINGS = ((-510, -440, 105), (-390, -450, 105), (*ROSE, 115), (*WHALE, 100), (*BOAT, 85))


def chart() -> Pen:
    pen = Pen(pixels=2048, units=WIDTH, keyline=2.5, pixels_down=round(2048 * HEIGHT / WIDTH))
    with pen.at(-LEFT, -TOP):
        pen.fill(rectangle(LEFT, TOP, WIDTH, HEIGHT), DEEP)
        _shallows(pen)
        _waves(pen)
        _title(pen)
        with pen.at(*ROSE):
            _compass_rose(pen)
        with pen.at(*WHALE):
            _whale(pen)
        with pen.at(*BOAT):
            _boat(pen)
        _border(pen)
    return pen


def _shallows(pen: Pen) -> None:
    for distance, color in SHALLOWS:
        pen.fill(coast.contour(distance), color)
    for degrees in range(0, 360, 15):  # rhumb lines
        with pen.at(*ROSE, degrees=degrees):
            pen.line("M0 0 H1600", thin(CREAM, 0.06), 1)
    for distance, alpha, width in ((38, 0.75, 2.6), (56, 0.35, 1.8), (80, 0.2, 1.4), (112, 0.12, 1.2)):
        pen.line(coast.contour(distance), thin(WHITE, alpha), width)
    pen.line(coast.TILES, lit(LAGOON, 0.75), 2 * BEACH + 9)
    pen.line(coast.TILES, SAND, 2 * BEACH)
    pen.fill(coast.TILES, SAND)


def _waves(pen: Pen) -> None:
    random = Random(3)
    for row, level in enumerate(range(TOP + 45, TOP + HEIGHT - 30, 36)):
        for place in range(LEFT + 62 + row % 2 * 45, LEFT + WIDTH - 55, 90):
            x, y = place + random.uniform(-10, 10), level + random.uniform(-5, 5)
            if coast.offshore(x, y) > CALM and all(math.dist((x, y), (a, b)) > r for a, b, r in CLEARINGS):
                count = random.choice((2, 3, 3))
                with pen.at(x, y, 1.2):
                    pen.line(swell(-6 * count, 6 * count, 0, count), mix(TEAL, LAGOON, 0.35), 1.9)


def _title(pen: Pen) -> None:
    for word, x, baseline in (("Magpie", -442, -438), ("Isle", -508, -372)):
        outline = lettering(word, "Vollkorn", 74)
        for drop, color in ((3.5, NIGHT), (0, CREAM)):
            with pen.at(x + drop / 2, baseline + drop):
                pen.fill(outline, color)
    with pen.at(-560, -350, 0.72):
        motifs.perched_magpie(pen)


def _compass_rose(pen: Pen) -> None:
    pen.fill(circle(0, 0, 54), DEEP)
    pen.line(f"{circle(0, 0, 54)} {circle(0, 0, 46)}", GOLD, 1.6)
    for degrees in range(0, 360, 10):
        with pen.at(0, 0, degrees=degrees):
            pen.line("M0 -46 V-54", GOLD, 1.2)
    for first, reach, light, dark in ((45, 46, LAGOON, TEAL), (0, 68, CREAM, BRASS)):
        for degrees in range(first, 360, 90):
            with pen.at(0, 0, degrees=degrees):
                pen.fill(f"M0 0 L-11 -11 L0 {-reach} Z", light)
                pen.fill(f"M0 0 L11 -11 L0 {-reach} Z", dark if degrees else CORAL)
    pen.shape(circle(0, 0, 5), GOLD)
    with pen.at(0, -71):
        pen.fill(lettering("N", "Vollkorn", 24), CREAM)


def _whale(pen: Pen) -> None:
    pen.line(ellipse(0, 36, 52, 12), thin(LAGOON, 0.5), 2)
    tail = ("M-20 36 C-10 20 -8 6 -10 -6 C-36 -6 -54 -22 -55 -48 C-38 -34 -14 -46 -2 -28"
            " C8 -48 34 -40 49 -56 C52 -28 34 -10 10 -7 C12 8 18 24 24 36 Z")
    with pen.panel(tail, lit(DUSK, 0.35)):
        pen.fill("M-2 -28 Q0 10 6 40 H60 V-60 Z", lit(DUSK, 0.12))
        pen.line("M-46 -33 Q-36 -17 -17 -15", lit(DUSK, 0.75), 2.6)
    for x, y, radius in ((-27, 35, 6), (-17, 36, 8), (-4, 39, 7), (9, 38, 8), (21, 36, 7), (31, 36, 5),
                         (-42, 2, 2.4), (-47, 14, 1.8), (40, -6, 2.4), (44, 7, 1.8), (-33, 17, 2)):
        pen.fill(circle(x, y, radius), WHITE)


def _boat(pen: Pen) -> None:
    with pen.at(-42, -50, 0.85, -4):
        outlined(pen, motifs.cargo_boat, outer=4, inner=2.4)
    wash = swell(-54, 60, 20, 6)
    pen.fill(f"{wash} V36 H-54 Z", DEEP)
    pen.line(wash, lit(LAGOON, 0.5), 2.6)


def _border(pen: Pen) -> None:
    def frame(inset: float) -> str:
        return rectangle(LEFT + inset, TOP + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)

    pen.line(frame(0), NAVY, 28)
    pen.line(frame(8), GOLD, 2.6)
    pen.line(frame(14), GOLD, 1.2)
