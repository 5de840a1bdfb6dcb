"""The hex that every terrain is carved on."""

from ..materials import Material
from ..part import Part, Point
from ..shapes import loft
from . import plot
from .carving import band, lidded, polar
from .paints import PATH

TOP = 0.12
PATH_WIDTH = 0.095
GROUND_ROUNDING = 0.3  # Widens the path at the corners, where buildings stand.


def hexagon(inset: float, rounding: float, height: float) -> list[Point]:
    """A level ring for `loft`, this far inside the tile's edges."""
    reach = (plot.APOTHEM - inset - rounding) / plot.APOTHEM
    return [(x * reach + u, height, z * reach + v) for index, (x, z) in enumerate(plot.CORNERS)
            for u, v in (polar(60 * index + step, rounding) for step in (0, 20, 40, 60))]


def tile(ground: Material, relief: list[Part]) -> list[Part]:
    """The relief is given standing on y = 0."""
    plot.check(relief)
    groove = hexagon(PATH_WIDTH + 0.006, GROUND_ROUNDING, TOP - 0.01)
    path = [hexagon(0, 0, TOP - 0.04), hexagon(0, 0, TOP - 0.014), hexagon(0.014, 0, TOP),
            hexagon(PATH_WIDTH, GROUND_ROUNDING, TOP), groove]
    inlay = [groove, hexagon(PATH_WIDTH + 0.016, GROUND_ROUNDING, TOP)]
    return [band(path, PATH).creased(30), lidded(loft(inlay, ground)).creased(30),
            *(part.moved(y=TOP) for part in relief)]
