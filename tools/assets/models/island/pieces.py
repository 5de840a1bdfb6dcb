"""What the players build. Roofs are in the owner's colour, over white walls and dark timber, so that one of
the three stands out from any ground. src/catan/table/scene/pieces.cpp prints the seat's symbol on them."""

import numpy as np

from ..materials import LAMPLIGHT, TINT
from ..part import Array, Part, mirrored
from ..shapes import archway, prism
from .carving import block, crate, spun
from .paints import BARK, STONE, TAR, WHITEWASH

FOOTING = 0.02
# Buildings stand a little askew, since square on they look flat. Any more, and a square symbol would
# pass for a diamond.
STANCE = 10
LEAN = 0.16


def road() -> list[Part]:
    return [block(0.58, 0.06, 0.195, 0.008, TAR), block(0.52, 0.04, 0.14, 0.014, TINT).moved(y=0.052)]


def window() -> list[Part]:
    """It faces +z."""
    return [crate(0.054, 0.064, 0.008, TAR), crate(0.036, 0.046, 0.014, LAMPLIGHT).moved(y=0.009)]


def house(length: float, width: float, eaves: float) -> list[Part]:
    """Its ridge lies along x, and its roof is pitched at 45 degrees."""
    half, ridge = width / 2, eaves + width / 2

    def roof(overhang: float, lift: float, thickness: float) -> list[tuple[float, float]]:
        reach, foot = half + overhang, eaves - overhang + lift
        return [(-reach, foot), (0, ridge + lift), (reach, foot), (reach, foot + thickness),
                (0, ridge + lift + thickness), (-reach, foot + thickness)]

    shell = [prism([(-half, 0), (half, 0), (half, eaves), (0, ridge), (-half, eaves)], length, WHITEWASH),
             prism(roof(0.036, -0.008, 0.022), length + 0.074, TAR),
             prism(roof(0.02, 0.012, 0.02), length + 0.036, TINT)]
    cap = crate(length + 0.074, 0.016, 0.022, TAR).moved(y=ridge + 0.022)
    return [*(part.creased(30).turned("y", 90) for part in shell), cap]


def chimney() -> list[Part]:
    return [crate(0.055, 0.125, 0.055, STONE), crate(0.03, 0.004, 0.03, TAR).moved(y=0.125)]


def farmhouse() -> list[Part]:
    """A long roof that faces the viewer, for the seat's symbol, and a gabled wing with the door."""
    main = [*house(0.3, 0.23, 0.17),
            *(part.moved(x, 0.035, 0.115) for x in (0.01, 0.095) for part in window()),
            *(part.moved(0.13, 0.23, -0.03) for part in chimney())]
    wing = [*(part.turned("y", 90) for part in house(0.27, 0.18, 0.19)),
            archway(0.075, 0.115, 0.014, BARK).moved(z=0.135),
            *(part.moved(0, 0.145, 0.135) for part in window())]
    return [*(part.moved(0.06, 0, -0.01) for part in main), *(part.moved(-0.125, 0, 0.03) for part in wing)]


def stood(parts: list[Part], width: float, depth: float) -> list[Part]:
    """Sets a building on its footing, and leans it back so that its walls show from above."""
    def lean(vertices: Array) -> Array:
        x, y, z = vertices.T
        return np.column_stack([x, y + FOOTING, z - LEAN * y])

    whole = [crate(width, FOOTING, depth, TAR).moved(z=0.015), *(part.warped(lean) for part in parts)]
    return [part.turned("y", STANCE) for part in whole]


def settlement() -> list[Part]:
    return stood([part.moved(z=0.02) for part in farmhouse()], 0.48, 0.35)


def keep() -> list[Part]:
    lights = [part.moved(0, y, 0.08) for y in (0.17, 0.28) for part in window()]
    return [crate(0.16, 0.39, 0.16, WHITEWASH), *lights, crate(0.215, 0.016, 0.215, TAR).moved(y=0.385),
            spun([(0.135, 0.4), (0.055, 0.48), (0, 0.6)], TINT, 4).turned("y", 45).creased(15)]


def turret() -> list[Part]:
    return [spun([(0.066, 0), (0.058, 0.17)], WHITEWASH, 7), spun([(0.086, 0.165), (0.086, 0.177)], TAR, 7),
            spun([(0.072, 0.177), (0, 0.31)], TINT, 7)]


def city() -> list[Part]:
    """A hall, a keep and a house, on a terrace with a wall, a gate and two turrets."""
    merlons = [crate(0.04, 0.03, 0.03, STONE).moved(x, 0.1, 0.235) for x in (0.085, 0.155)]
    hall = [*house(0.27, 0.23, 0.19),
            *(part.moved(x, 0.065, 0.115) for x in (-0.08, 0, 0.08) for part in window())]
    gabled = [*(part.turned("y", 90) for part in house(0.2, 0.15, 0.22)),
              *(part.moved(0, 0.16, 0.1) for part in window())]
    gate = [crate(0.13, 0.14, 0.04, WHITEWASH), archway(0.075, 0.105, 0.05, TAR)]
    town = [crate(0.56, 0.1, 0.46, STONE).moved(z=0.02), crate(0.5, 0.104, 0.4, TAR).moved(z=0.02),
            *mirrored("x", *merlons, *(part.moved(0.255, 0, 0.21) for part in turret())),
            *(part.moved(z=0.24) for part in gate), *(part.moved(0, 0.08, 0.04) for part in hall),
            *(part.moved(-0.22, 0.02, -0.04) for part in keep()),
            *(part.moved(0.225, 0.08, -0.06) for part in gabled)]
    return stood(town, 0.66, 0.55)
