"""The chart under the island, in hundredths of a table unit from the island's centre."""

import math
from random import Random

from ..inks import BRASS, CORAL, CREAM, LAGOON, NAVY, NIGHT, SAND, TEAL, WHITE, mix, thin
from ..lettering import lettering
from ..motifs import swell
from ..pen import Pen, circle, ellipse, rectangle
from . import coast, motifs
from .inks import DEEP_TEAL, GOLD, GRANITE, SHEEN, lit, shaded

LEFT, TOP, WIDTH, HEIGHT = -600, -520, 1200, 1120
BEACH = 22
CALM = 150  # the harbors float nearer than this
DEEP = mix(DEEP_TEAL, NAVY, 0.45)
SHALLOWS = (  # how far out each reaches, its colour and the strength of its line of foam
    (160, DEEP_TEAL, 0), (126, mix(DEEP_TEAL, TEAL, 0.5), 0.14), (96, TEAL, 0.25),
    (70, mix(TEAL, LAGOON, 0.5), 0.4), (48, LAGOON, 0.75),
)
ROSE, WHALE, SKERRY = (490, -410), (-508, 332), (-522, -272)
# Where no wave is drawn: x, y and radius.
CLEARINGS = ((-510, -440, 105), (-390, -450, 105), (*ROSE, 115), (*WHALE, 90), (-522, -300, 85))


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
        with pen.at(*SKERRY):
            _skerry(pen)
        _border(pen)
    return pen


def _shallows(pen: Pen) -> None:
    for distance, color, foam in SHALLOWS:
        contour = coast.contour(distance)
        pen.fill(contour, color)
        pen.line(contour, thin(WHITE, foam), 1 + 2 * foam)
    for degrees in range(0, 360, 15):  # rhumb lines
        with pen.at(*ROSE, degrees=degrees):
            pen.line("M0 0 H1600", thin(CREAM, 0.06), 1)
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
    for word, x, baseline in (("Magpie", -456, -444), ("Isle", -512, -386)):
        outline = lettering(word, "Vollkorn", 64)
        for drop, color in ((3.5, NIGHT), (0, CREAM)):
            with pen.at(x + drop / 2, baseline + drop):
                pen.fill(outline, color)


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
    tail = ("M-22 36 C-13 22 -10 6 -12 -6 C-36 -6 -54 -22 -55 -48 C-38 -34 -14 -46 -2 -28"
            " C8 -48 34 -40 49 -56 C52 -28 34 -10 10 -7 C12 8 18 24 24 36 Z")
    with pen.panel(tail, lit(SHEEN, 0.3)):
        pen.fill("M-2 -28 Q0 10 6 40 H60 V-60 Z", SHEEN)
        pen.line("M-46 -33 Q-36 -17 -17 -15", lit(SHEEN, 0.75), 2.6)
    for x, y, radius in ((-27, 35, 6), (-17, 36, 8), (-4, 39, 7), (9, 38, 8), (21, 36, 7), (31, 36, 5),
                         (-42, 2, 2.4), (-47, 14, 1.8), (40, -6, 2.4), (44, 7, 1.8), (-33, 17, 2)):
        pen.fill(circle(x, y, radius), WHITE)


def _skerry(pen: Pen) -> None:
    """The magpie on its rock, with an eye on the island."""
    pen.line(ellipse(0, 18, 48, 9), thin(LAGOON, 0.5), 2)
    with pen.panel("M-34 18 L-24 3 L-8 -6 H20 L30 5 L36 18 Z", GRANITE):
        pen.fill("M-24 3 L-8 -6 H20 L12 4 Z", lit(GRANITE, 0.5))
        pen.fill("M20 -6 L12 4 L16 20 H40 V-6 Z", shaded(GRANITE, 0.35))
    pen.line(swell(-38, 40, 16, 5), WHITE, 3.5)
    with pen.at(38, -68, 0.8), pen.stretched(-1, 1):
        motifs.perched_magpie(pen)


def _border(pen: Pen) -> None:
    def frame(inset: float) -> str:
        return rectangle(LEFT + inset, TOP + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)

    pen.line(frame(0), NAVY, 28)
    pen.line(frame(8), GOLD, 2.6)
    pen.line(frame(14), GOLD, 1.2)
