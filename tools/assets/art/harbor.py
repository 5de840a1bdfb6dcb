"""The middle of the board. Its sky is kept clear for the title, and its near half calm for dice and decks."""

import math
from random import Random

from .inks import (
    APRICOT, BRICK, CORAL, CREAM, DUSK, LAMP, NAVY, NIGHT, PLUM, TEAL, WHITE, Color, mix, thin,
)
from .pen import Pen, circle, ellipse, rectangle, sparkle
from .town import BEACON, WATERLINE, draw_shore

SIZE = 900
HORIZON = 340
SUN_X = 596
SKY = (NIGHT, NAVY, DUSK, PLUM, CORAL, APRICOT)
SEA = (mix(TEAL, APRICOT, 0.25), TEAL, mix(TEAL, NAVY, 0.35), mix(TEAL, NAVY, 0.6), mix(TEAL, NAVY, 0.85))
# Lanterns on the water, clear of the dice tray and the decks: x, y, scale and tilt.
ADRIFT = (
    (84, 846, 1.1, -8), (196, 826, 0.8, 5), (330, 852, 1, -3), (596, 838, 0.85, 6), (722, 854, 1.1, -4),
    (826, 828, 0.8, 7), (64, 530, 0.6, 4), (166, 512, 0.5, -5), (736, 524, 0.55, 3),
)


def harbor(pen: Pen) -> None:
    random = Random(4)
    _sky(pen, random)
    _sea(pen, random)
    shore = pen.layer()
    draw_shore(shore)
    _reflect(pen, shore, random)
    pen.paste(shore)
    _boat(pen, 668, 350, 0.36, NAVY)
    _boat(pen, 532, 412, 0.95, CREAM)
    _boat(pen, 690, 418, 0.7, CORAL)
    for x, y, hull in ((104, 412, CORAL), (246, 404, CREAM), (384, 416, APRICOT)):
        _dinghy(pen, x, y, hull)
    for x, y, scale, degrees in ADRIFT:
        _floating_lantern(pen, x, y, scale, degrees)


def _ramp(colors: tuple[Color, ...], share: float) -> Color:
    position = share * (len(colors) - 1)
    index = min(int(position), len(colors) - 2)
    return mix(colors[index], colors[index + 1], position - index)


def _sky(pen: Pen, random: Random) -> None:
    pen.fill(rectangle(0, 0, SIZE, SIZE), NIGHT)
    bands = 15
    for band in range(1, bands + 1):
        height = 385 * (1 - band / (bands + 1.6)) ** 1.2
        pen.fill(ellipse(SUN_X, HORIZON, 200 + height * 4.6, height + 16), _ramp(SKY, band / bands))
    for _ in range(110):
        x, y = random.uniform(20, 880), random.uniform(18, 140)
        if not (90 < x < 810 and 40 < y < 146):
            pen.fill(sparkle(x, y, random.choice((2, 2.5, 3, 5))), thin(CREAM, 0.85))
    pen.glow(SUN_X, HORIZON - 4, 92, LAMP, 0.17)
    pen.fill(circle(SUN_X, HORIZON - 4, 37), mix(LAMP, WHITE, 0.35))
    for x, y, length in ((404, 246, 100), (650, 272, 96), (826, 252, 80), (626, 304, 54)):
        cloud = f"M{x} {y} H{x + length} M{x + length * 0.3} {y - 6} H{x + length * 0.75}"
        pen.line(cloud, mix(APRICOT, CORAL, 0.35) if y < 280 else LAMP, 6.5)
    with pen.at(*BEACON):
        for spread in (1, 0.5):
            beam = f"M0 0 L-470 {-8 - 34 * spread} V{-8 + 34 * spread} Z"
            for reach in range(470, 0, -14):
                with pen.inside(circle(0, 0, reach)):
                    pen.fill(f"{beam} M0 0 L200 {18 * spread} V{-18 * spread} Z", thin(LAMP, 0.012))
        pen.glow(0, 0, 42, LAMP, 0.16)
    for x, y, scale in ((452, 216, 1), (484, 228, 0.7), (700, 240, 0.8)):
        with pen.at(x, y, scale, -8):
            pen.fill("M-14 -1 Q-6 -8 0 0 Q6 -8 14 -1 Q6 -4 0 4 Q-6 -4 -14 -1 Z", NIGHT)
    pen.fill(f"M700 {HORIZON + 1} Q760 312 820 320 Q860 300 900 304 V{HORIZON + 1} Z", mix(PLUM, CORAL, 0.15))


def _sea(pen: Pen, random: Random) -> None:
    bands = 14
    for band in range(bands):
        share = band / bands
        level = HORIZON + (SIZE - HORIZON) * share ** 1.6
        edge = (f"L{x} {level + 7 * share * math.sin(x / (14 + 36 * share) + 2.4 * band)}"
                for x in range(0, SIZE + 1, 4))
        pen.fill(f"M0 {SIZE} {' '.join(edge)} V{SIZE} Z", _ramp(SEA, share))
    for _ in range(120):
        x, y = random.uniform(0, SIZE), random.uniform(WATERLINE + 20, SIZE)
        pen.fill(ellipse(x, y, random.uniform(12, 40) * y / 600, y / 600), thin(CREAM, 0.1))
    _glitter(pen, random, SUN_X, HORIZON + 3, 400, 40)
    _glitter(pen, random, BEACON[0], WATERLINE + 100, 110, 14)


def _glitter(pen: Pen, random: Random, x: float, top: float, length: float, width: float) -> None:
    """A path of light on the water."""
    depth = 0.0
    while depth < length:
        share = depth / length
        glint = ellipse(x + random.uniform(-1, 1) * width * (0.2 + share), top + depth,
                        width * random.uniform(0.45, 1.15), 1.3 + 1.6 * share)
        pen.fill(glint, thin(mix(LAMP, APRICOT, share), 0.95 * (1 - share) ** 1.5))
        depth += 4.5 + 12 * share


def _reflect(pen: Pen, shore: Pen, random: Random) -> None:
    """The shore upside down, in slices that the ripples push aside."""
    depth, deepest = 0.0, 185
    while depth < deepest:
        thickness = 2.5 + depth / 60
        with pen.inside(rectangle(0, WATERLINE + depth, SIZE, thickness)):
            with pen.at(random.uniform(-1, 1) * (1.5 + depth / 22), WATERLINE), pen.stretched(1, -1):
                with pen.at(0, -WATERLINE):
                    pen.paste(shore, 0.6 * (1 - depth / deepest))
        depth += thickness * (1.15 + depth / 400)


def _wake(pen: Pen, half_width: float) -> None:
    for y, share in ((1, 1), (6, 0.75), (11, 0.45)):
        pen.fill(ellipse(0, y, half_width * share, 2), thin(NIGHT, 0.55))


def _boat(pen: Pen, x: float, y: float, scale: float, canvas: Color) -> None:
    with pen.at(x, y, scale):
        _wake(pen, 44)
        pen.fill("M2 -104 Q30 -66 38 -20 H2 Z", canvas)
        pen.fill("M2 -104 Q14 -60 11 -20 H2 Z", thin(NAVY, 0.18))
        pen.fill("M-3 -92 Q-26 -58 -42 -19 Q-20 -24 -5 -19 Z", mix(canvas, BRICK, 0.45))
        pen.line("M0 -12 V-112 M0 -19 H39", NIGHT, 2.2)
        pen.fill("M0 -113 L15 -109 L0 -105 Z", NIGHT)
        pen.fill("M-48 -17 Q0 -9 43 -14 Q40 -4 33 1 H-30 Q-42 -5 -48 -17 Z", NIGHT)
        for porthole in (-14, 0, 14):
            pen.fill(circle(porthole, -6, 2), LAMP)


def _dinghy(pen: Pen, x: float, y: float, hull: Color) -> None:
    with pen.at(x, y):
        _wake(pen, 32)
        pen.glow(20, -21, 13, LAMP, 0.2)
        pen.line("M26 -8 V-27 H20", NIGHT, 1.5)
        pen.fill(ellipse(20, -21, 3, 4), WHITE)
        pen.fill("M-33 -14 Q0 -6 30 -11 Q28 -3 23 1 H-19 Q-29 -4 -33 -14 Z", hull)
        pen.line("M-33 -14 Q0 -6 30 -11", NIGHT, 2.4)


def _floating_lantern(pen: Pen, x: float, y: float, scale: float, degrees: float) -> None:
    with pen.at(x, y, scale):
        pen.glow(0, -9, 32, LAMP, 0.07)
        for depth, width in ((7, 15), (13, 11), (19, 7), (25, 4)):
            pen.fill(ellipse(0, depth, width, 1.5), thin(LAMP, 0.75 - depth / 50))
        with pen.at(0, 0, degrees=degrees):
            pen.fill("M-8 0 Q-15 -12 -7 -23 H7 Q15 -12 8 0 Z", APRICOT)
            pen.fill(ellipse(0, -10.5, 6.5, 10), LAMP)
            pen.fill("M-14 -2 H14 L10 3 H-10 Z M-7 -25 H7 V-22 H-7 Z", NIGHT)
