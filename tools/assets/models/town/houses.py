"""What stands on a quarter's lots, from the humblest to the grandest. Each fits a lot half a square wide."""

from ..part import Part
from ..shapes import arc, box, lathe, prism
from .forms import (PROUD, awning, chimney, disc, door, flag, framed, gable_roof, moved, on_four_sides, panel,
                    spire, tapered, turned)
from .paints import GILT, GLOW, IRON, ROOF, ROOF_COURSE, ROOF_EDGE, SNOW, WALL, WALL_FOOT, WHITEWASH, WINDOW
from .plan import Season

STOREY = 0.2
FOOT = 0.05


def eaves_of(storeys: int) -> float:
    return FOOT + STOREY * storeys


def windows(width: float, bays: int, storeys: int, has_door: bool) -> list[Part]:
    """A few are always alight, so that the town is lived in before anyone owns it."""
    parts = []
    for storey in range(storeys):
        for bay in range(bays):
            x = width * 0.9 * ((bay + 0.5) / bays - 0.5)
            if has_door and storey == 0 and bay == (bays - 1) // 2:
                parts += moved(door(), x)
            else:
                glass = GLOW if (2 * storey + bay) % 4 == 0 else WINDOW
                parts += moved(framed(0.075, 0.115, glass), x, FOOT + 0.04 + STOREY * storey)
    return parts


def block(width: float, depth: float, storeys: int, bays: int) -> list[Part]:
    """Walls with windows all round."""
    side = moved(windows(depth, 2, storeys, False), z=width / 2)
    return [
        box(width + 0.012, FOOT, depth + 0.012, WALL_FOOT), box(width, eaves_of(storeys), depth, WALL),
        *moved(windows(width, bays, storeys, True), z=depth / 2),
        *turned(moved(windows(width, 2, storeys, False), z=depth / 2), 180),
        *turned(side, 90), *turned(side, -90),
    ]


def pitched(span: float, length: float, eaves: float, rise: float, season: Season) -> list[Part]:
    """A roof and the gables under it, with the ridge along z."""
    overhang = 0.035
    return [prism([(-span / 2, eaves), (span / 2, eaves), (0, eaves + rise)], length, WALL),
            *gable_roof(span + 2 * overhang, length + 0.04, eaves - rise * 2 * overhang / span, eaves + rise,
                        season)]


def dormer(season: Season) -> list[Part]:
    cap = SNOW if season is Season.WINTER else ROOF_COURSE
    return [box(0.1, 0.1, 0.14, WHITEWASH), panel(0.06, 0.07, WINDOW).moved(0, 0.02, 0.07 + PROUD),
            prism([(-0.07, 0.1), (0.07, 0.1), (0, 0.155)], 0.16, cap)]


def cottage(season: Season) -> list[Part]:
    eaves = eaves_of(1)
    return [*block(0.46, 0.34, 1, 3), *turned(pitched(0.34, 0.46, eaves + 0.02, 0.17, season), 90),
            box(0.46, 0.02, 0.34, WALL).moved(y=eaves),
            *moved(chimney(0.17, season), 0.14, eaves + 0.1, -0.04)]


def house(season: Season) -> list[Part]:
    eaves = eaves_of(2)
    return [*block(0.4, 0.4, 2, 2), *pitched(0.4, 0.4, eaves, 0.23, season),
            disc(0.048, WHITEWASH).moved(0, eaves + 0.07, 0.2 + PROUD),
            disc(0.034, WINDOW).moved(0, eaves + 0.07, 0.2 + 2 * PROUD),
            *moved(chimney(0.19, season), -0.11, eaves + 0.08, -0.08)]


def shop(season: Season) -> list[Part]:
    eaves = eaves_of(2) + 0.03
    return [*block(0.48, 0.36, 2, 3), box(0.48, 0.03, 0.36, WALL).moved(y=eaves - 0.03),
            *turned(pitched(0.36, 0.48, eaves, 0.18, season), 90), *moved(awning(0.44), 0, 0.27, 0.185),
            *moved(dormer(season), 0, eaves + 0.04, 0.1),
            *moved(chimney(0.17, season), -0.17, eaves + 0.1, -0.05)]


def merchant(season: Season) -> list[Part]:
    """A tall house with a stepped gable."""
    eaves = eaves_of(3)
    steps = [(0.22 - 0.055 * step, eaves + 0.075 * (step + up)) for step in range(4) for up in (0, 1)]
    coping = SNOW if season is Season.WINTER else WHITEWASH
    return [
        *block(0.44, 0.42, 3, 3), *moved(pitched(0.41, 0.36, eaves, 0.22, season), z=-0.025),
        prism([*steps, *((-x, y) for x, y in reversed(steps))], 0.04, WALL).moved(z=0.19),
        *(box(0.07, 0.014, 0.056, coping).moved(side * (x - 0.0275), y, 0.19)
          for x, y in steps[1::2] for side in (-1, 1)),
        *moved(framed(0.07, 0.11, WINDOW, arched=True), 0, eaves + 0.05, 0.21),
        *moved(awning(0.4), 0, 0.27, 0.215),
    ]


def mansard(width: float, depth: float, eaves: float, season: Season) -> list[Part]:
    top = SNOW if season is Season.WINTER else ROOF_COURSE
    return [
        box(width + 0.05, 0.025, depth + 0.05, WHITEWASH).moved(y=eaves),
        tapered([(width + 0.02, depth + 0.02, eaves + 0.025), (width - 0.1, depth - 0.1, eaves + 0.16)],
                ROOF),
        box(width - 0.085, 0.012, depth - 0.085, ROOF_EDGE).moved(y=eaves + 0.155),
        tapered([(width - 0.11, depth - 0.11, eaves + 0.167), (width - 0.34, 0.02, eaves + 0.23)], top),
    ]


def mansion(season: Season) -> list[Part]:
    eaves = eaves_of(3)
    return [
        *block(0.5, 0.42, 3, 3), *mansard(0.5, 0.42, eaves, season),
        box(0.4, 0.014, 0.07, WHITEWASH).moved(0, eaves_of(1), 0.24),
        box(0.4, 0.04, 0.008, IRON).moved(0, eaves_of(1) + 0.014, 0.27),
        *(part for x in (-0.11, 0.11) for part in moved(dormer(season), x, eaves + 0.025, 0.135)),
        *moved(flag(), 0, eaves + 0.2),
    ]


def clock(radius: float) -> list[Part]:
    return [disc(radius + 0.016, GILT).moved(z=PROUD), disc(radius, GLOW).moved(z=2 * PROUD),
            panel(0.014, 0.8 * radius, IRON).moved(z=3 * PROUD),
            panel(0.014, 0.6 * radius, IRON).turned("z", -115).moved(z=3 * PROUD)]


def belfry(season: Season) -> list[Part]:
    eaves = eaves_of(2)
    return [
        *block(0.5, 0.44, 2, 3), *mansard(0.5, 0.44, eaves, season),
        box(0.27, 0.52, 0.27, WALL).moved(y=eaves), box(0.32, 0.03, 0.32, WHITEWASH).moved(y=0.95),
        *on_four_sides(moved(clock(0.075), y=0.82), 0.135),
        *moved(spire(0.23, 0.3, 4, season), y=0.98), *moved(flag(0.14), y=1.24),
    ]


def rotunda(season: Season) -> list[Part]:
    eaves = eaves_of(3)
    dome = arc(0.22, 0, 90, 4)
    snow = [lathe(arc(0.232, 45, 90, 2), SNOW, 12)] if season is Season.WINTER else []
    lights = [panel(0.06, 0.12, WINDOW, arched=True).moved(0, eaves + 0.05, 0.2 + PROUD).turned("y", degrees)
              for degrees in range(0, 360, 30)]
    return [
        *block(0.5, 0.46, 3, 3), box(0.55, 0.03, 0.51, WHITEWASH).moved(y=eaves),
        lathe([(0.2, eaves), (0.2, eaves + 0.18), (0.235, eaves + 0.2)], WHITEWASH, 12), *lights,
        *moved([lathe(dome, ROOF, 12), *snow, lathe([(0.045, 0.2), (0.045, 0.29)], GLOW, 6),
                lathe([(0.065, 0.29), (0.015, 0.35), (0, 0.45)], GILT, 6)], y=eaves + 0.2),
        *moved(awning(0.2, 3), 0, 0.27, 0.235),
    ]


def palace(season: Season) -> list[Part]:
    """A hall between two turrets."""
    eaves = eaves_of(4)
    slits = [panel(0.055, 0.11, WINDOW, arched=True).moved(0, y, 0.092) for y in (0.3, 0.55, 0.8)]
    turret = [lathe([(0.085, 0), (0.085, 0.94), (0.11, 0.98)], WHITEWASH, 12), *slits,
              *moved(spire(0.125, 0.26, 12, season), y=0.98), *moved(flag(0.13), y=1.2)]
    return [*block(0.42, 0.42, 4, 2), *turned(pitched(0.42, 0.42, eaves, 0.22, season), 90),
            *moved(dormer(season), 0, eaves + 0.04, 0.12), *moved(turret, -0.225, 0, 0.17),
            *moved(turret, 0.225, 0, 0.17)]
