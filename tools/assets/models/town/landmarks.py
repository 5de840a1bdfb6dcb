"""The buildings that belong to no quarter."""

import math

from ..part import Part, around
from ..shapes import box, lathe, prism
from .forms import PROUD, door, framed, moved, on_four_sides, panel, sized, spire, tapered, turned
from .houses import clock
from .paints import (BRICK, GILT, GLOW, IRON, NAVY, OCHRE, OLD_STONE, RED, ROCK, SLATE, SNOW, STONE,
                     VERDIGRIS,
                     WHITEWASH)
from .plan import Season
from .props import fir, lump

ISLET = 0.16


def islet(season: Season) -> list[Part]:
    stone = SNOW if season is Season.WINTER else ROCK
    return [lathe([(0.42, 0), (0.4, ISLET)], OLD_STONE, 12),
            lathe([(0.42, ISLET - 0.02), (0.42, ISLET + 0.005)], SNOW if season is Season.WINTER else STONE,
                  12),
            *(lump(0.1 + 0.025 * (rock % 3), stone, rock).moved(0.45, 0.02).turned("y", 40 + 31 * rock)
              for rock in range(10))]


def lighthouse() -> list[Part]:
    """The game turns a beam about the lantern, whose middle is 1.62 above the water."""
    def radius(height: float) -> float:
        return 0.29 - 0.1 * height

    bands = [lathe([(radius(y), y) for y in (0.25 * band, 0.25 * band + 0.25)],
                   RED if band % 2 else WHITEWASH, 16)
             for band in range(5)]
    return moved([
        *bands, *moved(door(0.1, 0.17), z=0.285),
        *(panel(0.06, 0.11, GLOW, arched=True).moved(0, y, radius(y) + PROUD) for y in (0.56, 1.05)),
        lathe([(0.165, 1.22), (0.25, 1.29), (0.25, 1.32)], IRON, 16),
        lathe([(0.235, 1.39), (0.25, 1.39), (0.25, 1.405), (0.235, 1.405)], WHITEWASH, 16, looped=True),
        *around(8, box(0.014, 0.08, 0.014, WHITEWASH).moved(0.24, 1.32)),
        lathe([(0.13, 1.32), (0.14, 1.6)], GLOW, 12),
        *around(6, box(0.014, 0.28, 0.014, IRON).moved(0.14, 1.32)),
        lathe([(0.165, 1.6), (0.12, 1.68), (0.02, 1.75)], RED, 16),
        lathe([(0.025, 1.74), (0, 1.86)], GILT, 6),
    ], y=ISLET)


def great_fir() -> list[Part]:
    """Hung with lights, under a star."""
    baubles = []
    for at in range(44):
        share = at / 44
        bauble = lathe([(0, -0.036), (0.034, 0), (0, 0.036)], RED if at % 4 == 0 else GLOW, 4)
        baubles.append(bauble.moved(0.47 - 0.39 * share, 0.26 + 1.2 * share).turned("y", 137.5 * at))
    star = [((0.06 if point % 2 else 0.14) * math.sin(math.tau * point / 10),
             (0.06 if point % 2 else 0.14) * math.cos(math.tau * point / 10)) for point in range(10)]
    return moved([*sized(fir(Season.HARBOR, 6), 3), *baubles,
                  prism(star, 0.04, GLOW).turned("x", -25).moved(y=1.68)], y=ISLET)


def hall(season: Season) -> list[Part]:
    """The town hall: a clock tower by the harbor, and a bell tower in winter."""
    winter = season is Season.WINTER
    lights = [part for x in (-0.36, -0.24, 0.24, 0.36) for y in (0.07, 0.28)
              for part in moved(framed(0.065, 0.13, GLOW, arched=True), x, y, 0.2)]
    bell = [panel(0.2, 0.25, GLOW, arched=True).moved(z=PROUD),
            prism([(-0.07, 0.05), (0.07, 0.05), (0.045, 0.09), (0.035, 0.17), (0, 0.195), (-0.035, 0.17),
                   (-0.045, 0.09)], 0.03, BRICK).moved(z=0.012)]
    tower = [
        box(0.34, 1.05, 0.34, WHITEWASH if winter else STONE), *moved(door(0.14, 0.22), z=0.17),
        *moved(framed(0.09, 0.2, GLOW, arched=True), 0, 0.38, 0.17),
        *(box(0.39, 0.03, 0.39, OLD_STONE if winter else WHITEWASH).moved(y=y) for y in (0.7, 1.04)),
        *on_four_sides(moved(bell, y=0.76) if winter else moved(clock(0.11), y=0.88), 0.17),
        *moved(spire(0.27, 0.42, 4, season, NAVY if winter else VERDIGRIS), y=1.07),
        lathe([(0, 1.46), (0.03, 1.5), (0, 1.56)], GILT, 6),
    ]
    return [box(0.9, 0.48, 0.4, OCHRE if winter else BRICK), *lights, *turned(lights, 180),
            box(0.95, 0.025, 0.45, WHITEWASH).moved(y=0.48),
            tapered([(0.93, 0.43, 0.505), (0.66, 0.02, 0.7)], SNOW if winter else SLATE),
            *moved(tower, z=0.14)]


def fountain(season: Season) -> list[Part]:
    water = SNOW if season is Season.WINTER else VERDIGRIS
    return [lathe([(0.2, 0), (0.2, 0.06), (0.165, 0.06), (0.165, 0.03)], WHITEWASH, 12),
            lathe([(0.166, 0), (0.166, 0.045)], water, 12),
            lathe([(0.03, 0.04), (0.02, 0.13), (0.08, 0.16), (0.02, 0.17), (0, 0.26)], WHITEWASH, 8)]
