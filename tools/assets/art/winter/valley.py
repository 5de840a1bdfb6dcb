"""The middle of the winter board. Like the harbour, it leaves room for the title, the dice and the decks."""

import math
from random import Random

from ..inks import APRICOT, BRASS, LAGOON, LAMP, NIGHT, PLUM, SAND, WHITE, WOOD, Color, mix, thin
from ..pen import Pen, arch, circle, ellipse, polygon, rectangle, sparkle, star
from . import motifs
from .inks import AURORA, BERRY, FIR, FROST, GLACIER, ICE, MIDNIGHT, SNOW, TWILIGHT

SIZE = 900
WALLS = (BERRY, WOOD, SAND, GLACIER, APRICOT, LAGOON)
SHADED_SNOW = mix(FROST, GLACIER, 0.45)


def valley(pen: Pen) -> None:
    random = Random(7)
    _sky(pen, random)
    for x, top, reach in ((90, 176, 210), (800, 168, 220), (290, 196, 190), (610, 204, 200)):
        _mountain(pen, x, top, reach)
    pen.fill("M0 292 C150 262 300 316 450 306 C620 292 760 270 900 296 V900 H0 Z", SHADED_SNOW)
    for x in range(6, SIZE, 17):
        if not 250 < x < 640 or random.random() < 0.4:
            motifs.fir(pen, x, 310 + random.uniform(-6, 10), random.uniform(30, 46), TWILIGHT, SHADED_SNOW)
    _village(pen, random)
    _pond(pen, random)
    for x, ground, height in ((34, 512, 120), (92, 496, 84), (866, 514, 126), (812, 492, 80),
                              (44, 892, 96), (110, 884, 62), (856, 892, 100), (792, 882, 60)):
        pen.fill(ellipse(x + 6, ground, height * 0.34, height * 0.06), thin(GLACIER, 0.4))
        motifs.fir(pen, x, ground, height, FIR)
    _snowfall(pen, random)


def _snowfall(pen: Pen, random: Random) -> None:
    for _ in range(260):
        x, y = random.uniform(0, SIZE), random.uniform(0, 520)
        if not (70 < x < 830 and 30 < y < 146):
            pen.fill(circle(x, y, random.choice((1.2, 1.6, 2.4))), thin(SNOW, 0.8))


def _sky(pen: Pen, random: Random) -> None:
    pen.fill(rectangle(0, 0, SIZE, SIZE), MIDNIGHT)
    bands = 12
    for band in range(1, bands + 1):
        height = 340 * (1 - band / (bands + 2))
        pen.fill(ellipse(450, 330, 420 + height * 3, height), mix(MIDNIGHT, TWILIGHT, band / bands))
    for color, level, phase in ((mix(PLUM, BERRY, 0.3), 176, 2.4), (AURORA, 206, 0.4)):
        hem = [(x, level + 24 * math.sin(x / 105 + phase) + 8 * math.sin(x / 37)) for x in range(0, 905, 5)]
        for height in range(10, 120, 12):
            crown = [(x, y - height * (0.8 + 0.2 * math.sin(x / 13 + height))) for x, y in reversed(hem)]
            pen.fill(polygon(hem + crown), thin(color, 0.075))
    for _ in range(50):
        x, y = random.uniform(20, 880), random.uniform(16, 150)
        if not (70 < x < 830 and 34 < y < 146):
            pen.fill(sparkle(x, y, random.choice((2.5, 3, 5))), thin(SNOW, 0.85))


def _mountain(pen: Pen, x: float, top: float, reach: float) -> None:
    with pen.at(x, top, reach / 200):
        outline = "M0 0 L44 34 L62 36 L200 160 H-200 L-70 48 L-52 50 Z"
        pen.fill(outline, mix(TWILIGHT, GLACIER, 0.5))
        with pen.inside(outline):
            pen.fill("M-120 0 V70 L-70 62 L-58 84 L-28 60 L-8 90 L20 62 L50 84 L62 58 L120 74 V0 Z", FROST)
            pen.fill("M0 0 L-8 36 L14 58 L2 96 L34 160 H200 V0 Z", thin(MIDNIGHT, 0.36))


def _village(pen: Pen, random: Random) -> None:
    pen.fill("M0 344 C200 322 300 338 450 330 C600 322 760 330 900 346 V900 H0 Z", mix(FROST, GLACIER, 0.22))
    _belfry(pen, 352, 352)
    for count, x in enumerate((130, 204, 278, 420, 566, 640, 716, 786)):
        _chalet(pen, x, 352 + random.uniform(-5, 3), 0.74, mix(WALLS[count % len(WALLS)], TWILIGHT, 0.4))
    pen.fill("M0 384 C180 362 320 386 470 378 C640 368 760 366 900 388 V900 H0 Z", FROST)
    for count, x in enumerate((76, 176, 282, 618, 722, 826)):
        _chalet(pen, x, 404 + random.uniform(-4, 4), 1.04, WALLS[(2 * count + count // 3) % len(WALLS)])
    _tree(pen, random)
    for x, coat, lean in ((372, BERRY, -8), (402, TWILIGHT, 6), (556, APRICOT, -5)):
        _skater(pen, x, 418, 0.8, coat, lean)


def _tree(pen: Pen, random: Random) -> None:
    pen.glow(490, 352, 78, LAMP, 0.1)
    motifs.fir(pen, 490, 412, 150, FIR)
    for _ in range(22):
        depth = random.uniform(22, 132)
        x, y = 490 + random.uniform(-0.26, 0.26) * depth, 262 + depth
        pen.glow(x, y, 7, LAMP, 0.2)
        pen.fill(circle(x, y, 2.6), random.choice((LAMP, BERRY, APRICOT)))
    pen.fill(star(490, 256, 11), LAMP)


def _chalet(pen: Pen, x: float, ground: float, scale: float, wall: Color) -> None:
    with pen.at(x, ground, scale):
        pen.fill(ellipse(0, 6, 46, 9), thin(LAMP, 0.3))
        for rise, radius in ((80, 4), (89, 5.5), (100, 7)):
            pen.fill(circle(19 + (rise - 80) * 0.6, -rise, radius), thin(SNOW, 0.35))
        pen.fill(rectangle(14, -70, 9, 26), mix(wall, NIGHT, 0.6))
        pen.line("M14 -71 H23", SNOW, 4)
        front = "M-32 0 V-36 L0 -62 L32 -36 V0 Z"
        pen.fill(front, wall)
        with pen.inside(front):
            pen.line(" ".join(f"M-40 {y} H40" for y in range(-54, 0, 7)), thin(NIGHT, 0.2), 1)
        pen.line("M-39 -28 L0 -59 L39 -28", mix(wall, NIGHT, 0.75), 5)
        pen.line("M-40 -33 L0 -65 L40 -33", SNOW, 8.5)
        for across, top in ((-18, -25), (18, -25), (0, -45)):
            pen.fill(rectangle(across - 7, top - 1.5, 14, 15), NIGHT)
            pen.fill(rectangle(across - 5.5, top, 11, 12), LAMP)
            pen.line(f"M{across} {top} V{top + 12} M{across - 5} {top + 6} H{across + 5}", NIGHT, 1)
        pen.fill(arch(0, -22, 12, 0), mix(wall, NIGHT, 0.75))
        pen.fill("M-42 3 Q-30 -9 -10 0 H10 Q30 -10 42 3 Z", SNOW)


def _belfry(pen: Pen, x: float, ground: float) -> None:
    with pen.at(x, ground):
        pen.fill(rectangle(-17, -92, 34, 94), mix(SAND, TWILIGHT, 0.3))
        pen.fill(rectangle(8, -92, 9, 94), thin(NIGHT, 0.25))
        pen.glow(0, -72, 30, LAMP, 0.14)
        pen.fill(arch(0, -86, 21, -56), LAMP)
        pen.fill("M-8 -62 C-4 -66 -7 -78 0 -78 C7 -78 4 -66 8 -62 Z", mix(BRASS, NIGHT, 0.55))
        pen.fill(arch(0, -40, 8, -24), LAMP)
        pen.fill("M-24 -90 Q-6 -104 0 -146 Q6 -104 24 -90 Z", SNOW)
        pen.fill("M0 -146 Q6 -104 24 -90 H5 Z", SHADED_SNOW)
        pen.fill(circle(0, -147, 3), BRASS)


def _pond(pen: Pen, random: Random) -> None:
    pen.fill("M0 440 C200 418 700 418 900 442 V900 H0 Z", mix(FROST, SNOW, 0.55))
    pen.fill(ellipse(450, 660, 424, 222), SHADED_SNOW)
    ice = ellipse(450, 664, 416, 214)
    pen.fill(ice, ICE)
    with pen.inside(ice):
        for ring in range(1, 5):
            pen.fill(ellipse(450, 668, 416 - 30 * ring, 214 - 18 * ring), thin(GLACIER, 0.16))
        for _ in range(26):
            track = ellipse(random.uniform(60, 840), random.uniform(460, 880),
                            random.uniform(60, 150), random.uniform(16, 40))
            pen.line(track, thin(WHITE, 0.3), 1.2)
    for x, y, coat, lean in ((176, 520, BERRY, 12), (728, 522, APRICOT, -14), (318, 858, APRICOT, 10),
                             (430, 868, BERRY, -10), (462, 866, FIR, 4), (600, 856, PLUM, -16)):
        _skater(pen, x, y, 1.15, coat, lean)


def _skater(pen: Pen, x: float, y: float, scale: float, coat: Color, lean: float) -> None:
    with pen.at(x, y, scale), pen.stretched(math.copysign(1, lean), 1):
        pen.fill(ellipse(0, 1, 13, 2.4), thin(TWILIGHT, 0.3))
        with pen.at(0, 0, degrees=abs(lean)):
            pen.line("M1 -15 V-1 H4 M-2 -15 L-11 -7 L-10 -4", NIGHT, 2.8)
            pen.line("M-11 -22 L0 -27 L11 -24", coat, 3.2)
            pen.fill("M-7 -13 L-3.5 -30 H3.5 L7 -13 Z", coat)
            pen.fill(circle(0.5, -34, 4.2), mix(APRICOT, WHITE, 0.4))
            pen.fill("M-4.4 -35 C-4 -43 5 -43 5 -35.5 Z", coat)
            pen.line("M3 -29.5 H-3 Q-8 -33 -13 -30", SNOW, 2.2)
