"""The town's plan, in squares' widths from the board's centre, with z toward the viewer.

The lots in src/monopoly/table/scene/town_plan.cpp stand on these levels, and the dice tray and the decks of
src/monopoly/art/layout.hpp lie on these boardwalks.
"""

from enum import Enum

from ..shapes import arc

Spot = tuple[float, float]


class Season(Enum):
    HARBOR = "harbor"
    WINTER = "winter"


FIELD_HALF = 4.5
EDGE = 4.38
QUAY = 0.13
TERRACE = 0.38
TERRACE_FRONT, TERRACE_BACK, TERRACE_HALF = -2.45, -3.9, 4.22
ARM_END = 2.5
BAY_HALF, BAY_HEAD, BAY_RADIUS = 2.25, -1.25, 1.1

BEACON = (1.3, 0.62)
FOUNTAIN = (0.0, -1.68)
HALL = (0.0, -2.86)
# Each is a centre and half a size.
BOARDWALKS = [((0.0, 2.9), (2.0, 1.48)), ((-3.3, 3.45), (0.7, 0.95)), ((3.3, 3.45), (0.7, 0.95))]


def both_sides(spots: list[Spot]) -> list[Spot]:
    return [*spots, *((-x, z) for x, z in reversed(spots))]


# From the tip of the right arm, round the bay, to the tip of the left.
SHORE = both_sides([
    (EDGE, ARM_END), *((BAY_HALF + 0.3 + x, ARM_END - 0.3 + z) for x, z in arc(0.3, 90, 180, 3)),
    *((BAY_HALF - BAY_RADIUS + x, BAY_HEAD + BAY_RADIUS + z) for x, z in arc(BAY_RADIUS, 0, -90, 6))])
OUTLINE = [*SHORE, (-EDGE, -EDGE), (EDGE, -EDGE)]

LAMPS = both_sides([(2.42, 2.25), (2.38, 1.2), (2.38, 0.1), (2.05, -1.0), (1.25, -1.38), (0.45, -1.38)])
FLOATING_LANTERNS = [(-1.55, 1.05), (-1.25, 0.82), (0.55, 1.1), (-0.45, -0.5), (1.55, -0.55), (-2.3, 2.85),
                     (2.32, 3.9), (-2.28, 4.08)]
# Each is a centre and half a size.
LAWNS = [((side * 3.55, z), (0.8, 0.72)) for side in (-1, 1) for z in (-0.35, 1.6)]
