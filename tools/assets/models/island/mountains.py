"""A ridge of snow-capped crags, with broken rock in front."""

from random import Random

from ..materials import Material
from ..part import Part, Point
from ..shapes import circle, loft
from . import plot
from .carving import FACETED, boulder, placed, raked
from .paints import CRAG, PALE_CRAG, SCREE, SNOW
from .tile import tile

SIDES = 8
# (bearing, distance from the centre, half width along the ring, height)
PEAKS = [(10, 0.56, 0.17, 0.22), (40, 0.53, 0.22, 0.35), (66, 0.58, 0.18, 0.3), (92, 0.5, 0.3, 0.415),
         (118, 0.58, 0.17, 0.29), (136, 0.53, 0.16, 0.34)]
FOOTHILLS = [(224, 0.55, 0.18, 0.155), (252, 0.58, 0.12, 0.11), (312, 0.56, 0.19, 0.158),
             (342, 0.56, 0.15, 0.13)]
BOULDERS = [(274, 0.61, 0.06), (283, 0.48, 0.045), (260, 0.45, 0.035), (358, 0.46, 0.04), (204, 0.63, 0.04)]


def crag(half_width: float, height: float, rock: Material, summit: Material, chance: Random) -> list[Part]:
    """Alternate corners are ribs and gullies, and the snow lies lower in the gullies."""
    def contour(reach: float, level: float, zigzag: float) -> list[Point]:
        ring: list[Point] = []
        for index, (x, z) in enumerate(circle(reach, SIDES)):
            rib = (1 if index % 2 else 0.78) * chance.uniform(0.92, 1.08)
            ring.append((x * half_width * rib, height * (level + (zigzag if index % 2 else -zigzag)),
                         z * 0.2 * rib))
        return ring

    snowline = contour(0.44, 0.58, 0.09)
    tip = [(chance.uniform(-0.03, 0.03), height, 0.0)] * SIDES
    # Both meet inside the rock, since a flat cap on a jagged ring can turn the solid inside out.
    heart = [(0.0, height * 0.3, 0.0)] * SIDES
    return [loft([contour(1, 0, 0), contour(0.78, 0.24, 0.03), snowline, heart], rock).creased(FACETED),
            loft([heart, snowline, tip], summit).creased(FACETED)]


def mountains() -> list[Part]:
    chance = Random(11)
    relief = []
    for crags, summit in ((PEAKS, SNOW), (FOOTHILLS, PALE_CRAG)):
        for bearing, distance, half_width, height in crags:
            rocks = placed(crag(half_width, height, CRAG, summit, chance), bearing, distance, bearing + 90)
            relief += raked(rocks, 0.25)
    for bearing, distance, radius in BOULDERS:
        relief += placed([boulder(radius, radius * 1.2, PALE_CRAG, chance)], bearing, distance)
    return tile(SCREE, [plot.confined(part) for part in relief])
