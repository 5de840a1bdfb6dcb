"""The disc on which the game prints a hex's number, and the post that raises it over the relief."""

from ..part import Part
from .carving import spun
from .paints import BARK
from .plot import TOKEN_HEIGHT, TOKEN_RADIUS

SIDES = 24


def token() -> list[Part]:
    face = TOKEN_RADIUS - 0.018
    courses = ((TOKEN_RADIUS, -0.01), (TOKEN_RADIUS, TOKEN_HEIGHT - 0.012), (face, TOKEN_HEIGHT))
    return [spun(courses, BARK, SIDES).creased(30)]


def post() -> list[Part]:
    """It is 1 tall, and the game scales it."""
    return [spun([(0.28, 0), (0.2, 0.3), (0.2, 0.7), (0.26, 1)], BARK, 12)]
