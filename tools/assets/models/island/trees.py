"""Trees, at a few dozen triangles each."""

from collections.abc import Sequence
from random import Random

from ..materials import Material
from ..part import Part
from ..shapes import circle
from .carving import band, polar, spun
from .paints import BARK, BROADLEAVES, CONIFERS


def trunk(radius: float, height: float) -> Part:
    return band([[(x, y, z) for x, z in circle(radius, 3)] for y in (0, height)], BARK)


def conifer(height: float, tiers: Sequence[Material]) -> list[Part]:
    radius = 0.04 + 0.17 * height
    cones = ((1.0, 0.1, 0.62), (0.78, 0.36, 0.82), (0.52, 0.62, 1.0))
    return [spun([(radius * reach, height * foot), (0, height * tip)], paint, 6).turned("y", 30 * tier)
            .creased(50) for tier, ((reach, foot, tip), paint) in enumerate(zip(cones, tiers))]


def clump(radius: float, paint: Material) -> Part:
    profile = [(0.7 * radius, -0.6 * radius), (radius, 0), (0.68 * radius, 0.62 * radius), (0, 0.85 * radius)]
    return spun(profile, paint, 5).creased(180)


def broadleaf(height: float, chance: Random) -> list[Part]:
    low, high = chance.choice(BROADLEAVES)
    radius = 0.29 * height
    boughs = [clump(radius, low).turned("y", chance.uniform(0, 72)).moved(x, 0.5 * height, z)
              for x, z in (polar(bearing, 0.55 * radius) for bearing in (0, 180))]
    return [trunk(0.06 * height, 0.45 * height), *boughs, clump(radius, high).moved(y=0.75 * height)]


def tall_conifer() -> list[Part]:
    """The game sways this one."""
    return conifer(0.36, CONIFERS[1])
