"""The ground, and all that stands on it from the start of a game to its end."""

import math

from ..materials import Material
from ..part import Part
from ..shapes import box, lathe
from . import craft, landmarks, plan, props
from .forms import PROUD, facet, moved, panel, sized, tapered, turned
from .paints import (BARK, GLOW, IRON, LAND, NAVY, OCHRE, OLD_PLANK, OLD_STONE, PLANK, PLINTH, RED, SNOW,
                     STONE,
                     VERDIGRIS, WET_STONE, WHITEWASH)
from .plan import QUAY, TERRACE, Season, Spot

DISTRICTS = ("walls", "hill", "bay", "west", "east")


def ground() -> list[Part]:
    """The quay's level, and the terrace, which falls away behind so that it hides no square."""
    wide, narrow = 2 * plan.EDGE, 2 * plan.TERRACE_HALF
    hill = tapered([(wide, plan.EDGE + plan.TERRACE_FRONT, QUAY),
                    (narrow, plan.TERRACE_FRONT - plan.TERRACE_BACK, TERRACE)], LAND)
    hill.vertices[:4, 2] += (plan.TERRACE_FRONT - plan.EDGE) / 2
    hill.vertices[4:, 2] += (plan.TERRACE_FRONT + plan.TERRACE_BACK) / 2
    return [facet([(x, QUAY, z) for x, z in reversed(plan.OUTLINE)], LAND), hill]


def laid(part: Part, start: Spot, end: Spot) -> Part:
    """Turns the part's x axis along a line, and moves it to the line's middle."""
    degrees = -math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return part.turned("y", degrees).moved((start[0] + end[0]) / 2, 0, (start[1] + end[1]) / 2)


def quay_walls(coping: Material) -> list[Part]:
    parts = []
    for at, (start, end) in enumerate(zip(plan.OUTLINE, [*plan.OUTLINE[1:], plan.OUTLINE[0]])):
        length = math.dist(start, end) + 0.025
        courses = [box(length, 0.04, 0.06, WET_STONE), box(length, QUAY, 0.05, OLD_STONE),
                   box(length, 0.025 + 0.002 * (at % 2), 0.085, coping).moved(y=QUAY - 0.01)]
        # Beside the squares a dark plinth sets the town off from their bands.
        if at >= len(plan.SHORE) - 1:
            courses = [box(length + 0.07, QUAY + 0.02 + 0.002 * (at % 2), 0.1, PLINTH)]
        parts += [laid(course, start, end) for course in courses]
    return parts


def terrace_wall(coping: Material) -> list[Part]:
    rise, length = TERRACE - QUAY, 2 * plan.TERRACE_HALF
    arches = [panel(0.16, 0.18, WET_STONE, arched=True).moved(side * (0.55 + 0.3 * at), 0, 0.03 + PROUD)
              for side in (-1, 1) for at in range(12)]
    stairs = [box(0.62, rise * (1 - step / 5), 0.085,
                  (WHITEWASH, STONE)[step % 2]).moved(z=0.07 + 0.085 * step)
              for step in range(5)]
    return moved([box(length, rise, 0.06, OLD_STONE), box(length, 0.025, 0.09, coping).moved(y=rise - 0.005),
                  *arches, *stairs], 0, QUAY, plan.TERRACE_FRONT)


def jetty(length: float, season: Season) -> list[Part]:
    """Runs along +x from the origin."""
    count = round(length / 0.075)
    planks = [box(0.068, 0.02, 0.24, OLD_PLANK if at % 3 == 1 else PLANK).moved(0.075 * at + 0.04,
                                                                                QUAY - 0.03)
              for at in range(count)]
    cap = SNOW if season is Season.WINTER else WHITEWASH
    pile = [lathe([(0.022, 0), (0.022, 0.17)], BARK, 5), lathe([(0.025, 0.17), (0.02, 0.185)], cap, 5)]
    return [*planks, *(part for x in (0.45 * length, length - 0.03) for z in (-0.125, 0.125)
                       for part in moved(pile, x, 0, z))]


def woods(season: Season) -> list[Part]:
    """Low trees behind the terrace, and taller ones between the quarters."""
    parts = []
    for at in range(17):
        x = -4.08 + 0.51 * at + 0.08 * math.sin(5 * at)
        kind = props.fir(season) if at % 3 == 0 else props.tree(season, 5 * at + at % 2)
        parts += moved(sized(kind, 0.5 + 0.06 * math.sin(3 * at)), x, TERRACE - 0.08, -4.0)
    between = [(4.1, -1.38, QUAY), (3.4, -1.42, QUAY), (2.42, -3.2, TERRACE), (0.36, -3.52, TERRACE),
               (4.12, 0.62, QUAY)]
    for at, (x, z, level) in enumerate(between):
        for side in (-1, 1):
            parts += moved(sized(props.tree(season, at + side + 1), 0.8), side * x, level, z)
    return parts


def festoon(start: Spot, end: Spot) -> list[Part]:
    """Lanterns on a line that sags between two lamps."""
    count = round(math.dist(start, end) / 0.17)
    points = [(start[0] + (end[0] - start[0]) * share, QUAY + 0.36 - 0.4 * share * (1 - share),
               start[1] + (end[1] - start[1]) * share) for share in (at / count for at in range(count + 1))]
    lantern = lathe([(0, -0.06), (0.028, -0.03), (0, 0)], GLOW, 4)
    line = [facet([(a[0] - 0.004, a[1], a[2] + 0.004), (b[0] - 0.004, b[1], b[2] + 0.004),
                   (b[0] + 0.004, b[1], b[2] - 0.004), (a[0] + 0.004, a[1], a[2] - 0.004)][::way], IRON)
            .moved(y=0.001 * way) for a, b in zip(points, points[1:]) for way in (1, -1)]
    return [*line, *(lantern.moved(*point) for point in points[1:-1])]


def street_life(season: Season) -> list[Part]:
    coats = (RED, NAVY, OCHRE, VERDIGRIS, WHITEWASH)
    walkers = [(-2.52, 1.7), (-2.46, 0.75), (-2.55, 0.66), (-1.7, -1.42), (-0.85, -1.45), (0.3, -1.85),
               (0.8, -1.44), (0.9, -1.48), (2.5, -0.5), (2.52, 1.55), (3.1, 0.66), (-3.3, 0.68), (-1.6, 0.3)]
    parts = [part for at, (x, z) in enumerate(walkers)
             for part in moved(props.person(coats[at % 5], coats[(at + 2) % 5]), x, QUAY, z)]
    for x, z in plan.LAMPS:
        parts += moved(props.lamp(), x, QUAY, z)
    for start, end in zip(plan.LAMPS, plan.LAMPS[1:]):
        parts += festoon(start, end)
    for x, z, stripe in ((-2.45, -1.22, RED), (2.5, -1.22, NAVY)):
        parts += moved(turned(props.stall(stripe), -12 * x), x, QUAY, z)
    for x, z in ((-2.45, -0.4), (2.46, 1.9), (1.7, -1.36)):
        parts += moved(props.snowman() if season is Season.WINTER else props.cargo(), x, QUAY, z)
    return parts


def moorings(season: Season) -> list[Part]:
    """The piles of the boardwalks, and the small things afloat beside them."""
    pile = [lathe([(0.03, 0), (0.03, 0.12)], BARK, 6),
            lathe([(0.03, 0.12), (0.036, 0.16), (0, 0.19)], GLOW, 6)]
    parts = [part for (x, z), (half_x, half_z) in plan.BOARDWALKS[1:] for side in (-1, 1)
             for along in (-0.5, 0.93)
             for part in moved(pile, x + side * half_x, 0, z + along * half_z)]
    if season is Season.WINTER:
        return [*parts, *(part for x, z in plan.both_sides([(2.3, 3.7), (4.22, 3.4)])
                          for part in moved(sized(props.fir(season), 0.85), x, 0, z))]
    for x, z in plan.FLOATING_LANTERNS:
        parts += moved([box(0.1, 0.015, 0.1, BARK), lathe([(0.035, 0.015), (0.048, 0.1)], GLOW, 6)], x, 0, z)
    for x, z, degrees, colour in ((-2.3, 3.5, 84, OCHRE), (2.3, 3.2, -95, RED), (-1.85, 0.57, 8, NAVY),
                                  (0.75, -1.06, 175, OCHRE)):
        dory = [*craft.hull(0.42, 0.18, 0.06, colour),
                *(box(0.035, 0.012, 0.15, IRON).moved(seat, 0.066) for seat in (-0.08, 0.06))]
        parts += moved(turned(dory, degrees), x, 0, z)
    return parts


def coping_of(season: Season) -> Material:
    return SNOW if season is Season.WINTER else STONE


def scenery(season: Season) -> list[Part]:
    winter = season is Season.WINTER
    coping = coping_of(season)
    beacon = [*landmarks.islet(season), *(landmarks.great_fir() if winter else landmarks.lighthouse()),
              *moved(jetty(plan.BAY_HALF - plan.BEACON[0] - 0.4, season), 0.38)]
    return [
        *terrace_wall(coping), *woods(season), *street_life(season), *moorings(season),
        *moved(beacon, plan.BEACON[0], 0, plan.BEACON[1]),
        *moved(jetty(0.85, season), -plan.BAY_HALF, 0, 0.3),
        *moved(sized(landmarks.hall(season), 0.9), plan.HALL[0], TERRACE, plan.HALL[1]),
        *moved(landmarks.fountain(season), plan.FOUNTAIN[0], QUAY, plan.FOUNTAIN[1]),
    ]


def district_of(part: Part) -> str:
    x, _, z = part.vertices.mean(axis=0)
    if z < plan.BAY_HEAD + 0.1:
        return "hill"
    if abs(x) < plan.BAY_HALF - 0.1:
        return "bay"
    return "west" if x < 0 else "east"


def district(season: Season, name: str) -> list[Part]:
    """The scenery comes in parts, since the game redraws only the models near to what has moved."""
    if name == "walls":
        return quay_walls(coping_of(season))
    return [part for part in scenery(season) if district_of(part) == name]
