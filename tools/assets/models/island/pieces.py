"""What the players build. Nearly all that shows from above is in the owner's colour."""

from ..materials import LAMPLIGHT, TINT
from ..part import Part, mirrored
from ..shapes import archway, box, lathe, loft, prism, rod
from .carving import block, lidded, raked, rounded_stack
from .paints import TAR, WHITEWASH

PLINTH = 0.025
STANCE = -16  # Buildings stand a little askew, since square on they look flat.


def plinth(x: float, z: float, radius: float, steps: int = 3) -> list[Part]:
    """A white step on a dark one, of which one or the other stands out from any ground."""
    tiers = ((0, (0, 0.008), TAR), (0.04, (0.008, PLINTH), WHITEWASH))
    solids = (rounded_stack([(x - inset, z - inset, radius - inset / 2, y) for y in heights], paint, steps)
              for inset, heights, paint in tiers)
    return [lidded(solid).creased(50) for solid in solids]


def road() -> list[Part]:
    """A causeway, level in the middle, where the game prints the seat's symbol."""
    camber = ((-0.076, 0), (-0.074, 0.85), (-0.06, 1), (0.06, 1), (0.074, 0.85), (0.076, 0))
    stations = ((-0.275, 0.05), (-0.25, 0.076), (-0.09, 0.1), (0.09, 0.1), (0.25, 0.076), (0.275, 0.05))
    deck = loft([[(x, max(PLINTH, rise * height), z) for z, rise in camber] for x, height in stations], TINT)
    return [*plinth(0.65, 0.25, 0.06, 1), deck.creased(35)]


def window(x: float, y: float, z: float) -> list[Part]:
    return [box(0.056, 0.066, 0.02, TAR).moved(x, y, z),
            box(0.036, 0.046, 0.026, LAMPLIGHT).moved(x, y + 0.01, z)]


def settlement() -> list[Part]:
    """A round-ended croft, its thatch pinned by a pale ridge roll. The game prints on the thatch."""
    walls = rounded_stack([(0.345, 0.25, 0.115, PLINTH), (0.33, 0.235, 0.11, 0.16)], TINT)
    # The dark eaves outline the roof against ground of its own colour.
    eaves = rounded_stack([(0.36, 0.255, 0.12, 0.143), (0.415, 0.3, 0.145, 0.155)], TAR)
    courses = [(0.38, 0.27, 0.13, 0.155), (0.375, 0.265, 0.128, 0.172), (0.29, 0.15, 0.07, 0.235),
               (0.31, 0.17, 0.08, 0.24), (0.3, 0.16, 0.075, 0.256), (0.17, 0.012, 0.005, 0.335)]
    thatch = rounded_stack(courses, TINT).creased(20)
    chimney = [block(0.062, 0.11, 0.062, 0.008, WHITEWASH).moved(0.085, 0.245),
               box(0.034, 0.01, 0.034, TAR).moved(0.085, 0.35)]
    ridge_roll = rod((-0.1, 0.33, 0), (0.08, 0.33, 0), 0.014, WHITEWASH, 6)
    door = archway(0.066, 0.105, 0.03, TAR).moved(0, PLINTH, 0.116)
    windows = [part.turned("y", side * 20).moved(side * 0.088, 0, 0.111)
               for side in (-1, 1) for part in window(0, 0.052, 0)]
    croft = [walls, eaves, thatch, ridge_roll, *chimney, door, *windows]
    return [part.turned("y", STANCE) for part in (*plinth(0.5, 0.42, 0.2, 4), *raked(croft, 0.12))]


def hall() -> list[Part]:
    """Its white gable faces the viewer, and the game prints the seat's symbol on it."""
    walls = prism([(-0.135, PLINTH), (0.135, PLINTH), (0.135, 0.2), (0, 0.345), (-0.135, 0.2)], 0.3, TINT)
    slope = [(0.16, 0.165), (0.165, 0.195), (0.08, 0.285), (0.086, 0.297)]
    outline = [*slope, (0, 0.385), *((-x, y) for x, y in reversed(slope)), (0, 0.335)]
    bargeboard = prism([(0, 0.392), (0.172, 0.2), (0.162, 0.16), (0, 0.338)], 0.022, WHITEWASH).moved(z=0.155)
    gable = prism([(-0.115, 0.045), (0.115, 0.045), (0.115, 0.2), (0, 0.325), (-0.115, 0.2)], 0.01,
                  WHITEWASH).moved(z=0.15)
    eaves = box(0.355, 0.012, 0.32, TAR).moved(0, 0.16, -0.015)
    return [eaves, walls.creased(30), prism(outline, 0.31, TINT).creased(30),
            *mirrored("x", bargeboard), rod((0, 0.383, -0.16), (0, 0.383, 0.15), 0.012, TAR, 4),
            gable.creased(30)]


def tower() -> list[Part]:
    pennant = prism([(0, 0.05), (0, -0.05), (0.15, 0.005)], 0.014, TINT).creased(30)
    hem = prism([(0, 0.062), (0, -0.062), (0.185, 0.005)], 0.008, TAR).creased(30)
    return [
        lathe([(0.125, PLINTH), (0.098, 0.31)], TINT, 12),
        lathe([(0.1, 0.285), (0.116, 0.305), (0.116, 0.33)], WHITEWASH, 12).creased(35),
        lathe([(0.108, 0.33), (0.05, 0.39), (0, 0.47)], TINT, 12),
        rod((0, 0.45, 0), (0, 0.58, 0), 0.01, TAR, 4),
        *(part.turned("x", -20).moved(y=0.52) for part in (pennant, hem)),
        *window(0, 0.19, 0.1), *window(0, 0.075, 0.111),
    ]


def city() -> list[Part]:
    manor = [*(part.scaled(0.95, 0.92, 0.95).moved(-0.095, 0, 0.01) for part in hall()),
             *(part.moved(0.135, 0, -0.01) for part in tower())]
    return [part.turned("y", STANCE) for part in (*plinth(0.62, 0.48, 0.18, 4), *raked(manor, 0.2))]
