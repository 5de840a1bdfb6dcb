"""A harbor's wharf and its ship, whose sail shows the rate, and the gulls."""

import numpy as np

from ..materials import LAMPLIGHT, TINT
from ..part import Array, Part, Point, mirrored
from ..shapes import ellipsoid, loft, prism, rod
from .carving import band, crate, spun
from .paints import BARK, DRIFTWOOD, GROUND, PLANK, STONE, TAR, WHITEWASH

DECK = 0.11
WHARF_REACH = 0.5
SAIL_WIDTH, SAIL_HEIGHT = 0.62, 0.62
# The rig leans away from the viewer, so that a camera above sees the sail nearly face on.
RAKE = 36
MAST_STEP, SAIL_FOOT = 0.13, 0.07


def boardwalk(count: int, width: float) -> list[Part]:
    """It runs along +x from the origin."""
    pitch = 0.066
    planks = [crate(pitch - 0.008, 0.016, width - 0.012 * (index % 2), (DRIFTWOOD, PLANK)[index % 3 == 1])
              .moved(pitch * (index + 0.5), DECK - 0.016) for index in range(count)]
    return [crate(pitch * count, 0.02, width - 0.03, TAR).moved(pitch * count / 2, DECK - 0.04), *planks]


def wharf() -> list[Part]:
    """The coast's edge lies along z at the origin, and the sea toward +x. A jetty leaves each of its ends."""
    jetty = [part.moved(0.1, -0.004).turned("y", 22).moved(z=0.5) for part in boardwalk(6, 0.15)]
    stage = [part.moved(-0.396).turned("y", 90).moved(WHARF_REACH) for part in boardwalk(12, 0.2)]
    piles = [spun([(0.022, 0), (0.022, DECK + 0.055)], BARK, 5).moved(WHARF_REACH + x, 0, z)
             for x, z in ((0.105, 0.39), (0.105, 0.13), (-0.105, 0.13))]
    barrel = spun([(0.032, 0), (0.042, 0.045), (0.032, 0.09)], BARK, 6)
    lamp = [crate(0.018, 0.17, 0.018, TAR), crate(0.05, 0.06, 0.05, LAMPLIGHT).moved(y=0.17),
            spun([(0.034, 0.23), (0, 0.27)], TAR, 4).turned("y", 45)]
    stores = [barrel.moved(-0.03, 0, 0.2),
              crate(0.085, 0.08, 0.085, DRIFTWOOD).turned("y", 20).moved(0, 0, -0.18),
              *(part.moved(0.05, 0, 0.33) for part in lamp)]
    return [*mirrored("z", *jetty, *piles), *stage, *(part.moved(WHARF_REACH, DECK) for part in stores)]


def hull() -> list[Part]:
    """It heads along +x. The game tints its top strake for the harbor's cargo."""
    plan = [(0.47, 0, 0.09), (0.34, 0.085, 0.04), (0.15, 0.135, 0.005), (-0.1, 0.14, 0), (-0.3, 0.11, 0.025),
            (-0.4, 0.06, 0.07)]
    outline = [*plan, *((x, -z, sheer) for x, z, sheer in reversed(plan[1:]))]

    def course(length: float, beam: float, height: float) -> list[Point]:
        return [(x * length, height + sheer * height / 0.14, z * beam) for x, z, sheer in outline]

    return [band([course(0.84, 0.95, -0.03), course(0.96, 1, 0.08)], BARK),
            band([course(0.96, 1, 0.08), course(0.99, 1, 0.125)], TINT),
            band([course(0.99, 1, 0.125), course(1, 1, 0.14), course(0.93, 0.82, 0.14)],
                 WHITEWASH).creased(40),
            loft([course(0.95, 0.88, 0.1), course(0.95, 0.88, 0.12)], PLANK),
            crate(0.13, 0.07, 0.14, DRIFTWOOD).moved(-0.27, 0.12)]


def stepped(part: Part) -> Part:
    """Sets a part of the rig on the deck."""
    return part.moved(y=SAIL_FOOT).turned("x", -RAKE).moved(y=MAST_STEP)


def sail() -> Part:
    """It hangs above the origin and bellies toward +z. The game lays the harbor's picture on it."""
    def cloth(across: float, up: float, side: float) -> Point:
        belly = 0.11 * (1 - across ** 2) * np.sin(np.pi * (0.2 + 0.8 * up))
        return (across * SAIL_WIDTH / 2 * (0.97 + 0.4 * up - 0.5 * up ** 2),
                up * SAIL_HEIGHT + 0.06 * (1 - across ** 2) * (1 - up) ** 3,
                0.025 + belly + side * 0.003)

    def printed(vertex: Array, _face_centre: Array) -> tuple[float, float]:
        # A mapping is given the vertex where it ends up, so this one undoes `stepped`.
        x, y, z = vertex
        up = (y - MAST_STEP) * np.cos(np.radians(RAKE)) - z * np.sin(np.radians(RAKE)) - SAIL_FOOT
        return 0.5 + x / SAIL_WIDTH, 1 - up / SAIL_HEIGHT

    columns = np.linspace(-1, 1, 5)
    rings = [[*(cloth(across, up, 1) for across in columns),
              *(cloth(across, up, -1) for across in columns[::-2])]
             for up in np.linspace(0, 1, 5)]
    return loft(rings, GROUND).mapped(printed)


def ship() -> list[Part]:
    yard = SAIL_HEIGHT + 0.008
    pennant = prism([(0, yard + 0.02), (0, yard + 0.09), (0.19, yard + 0.06)], 0.008, TINT).creased(30)
    spars = [rod((0, -0.1, 0), (0, yard + 0.1, 0), 0.014, BARK, 4),
             rod((-0.31, yard, 0.025), (0.31, yard, 0.025), 0.014, BARK, 4), pennant]
    return [*hull(), *map(stepped, (sail(), *spars))]


def gull() -> list[Part]:
    """It glides along +x."""
    inner = prism([(0.03, 0), (0.045, 0.09), (-0.005, 0.09), (-0.03, 0)], 0.006, WHITEWASH).turned("x", 68)
    tip = prism([(0.045, 0), (-0.03, 0.12), (-0.005, 0)], 0.006, STONE)
    outer = tip.turned("x", 100).moved(0, 0.034, 0.083)
    return [ellipsoid(0.075, 0.02, 0.02, WHITEWASH, 5), *mirrored("z", inner.creased(30), outer.creased(30))]
