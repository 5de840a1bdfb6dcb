"""What every card's picture is drawn with. A picture is 160 by 120 units, and y runs down."""

import functools
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from ..inks import DUSK, NAVY, Color, mix
from ..pen import Pen

WIDTH, HEIGHT = 160, 120
PIXELS_PER_UNIT = 3.2
KEYLINE = 1.15

Point = tuple[float, float]
# x and y, then optionally a scale, which mirrors if it is negative, and then degrees clockwise.
Spot = tuple[float, ...]
Rest = ParamSpec("Rest")


def blank() -> Pen:
    return Pen(round(WIDTH * PIXELS_PER_UNIT), WIDTH, KEYLINE, round(HEIGHT * PIXELS_PER_UNIT))


@contextmanager
def placed(pen: Pen, spot: Spot) -> Iterator[None]:
    """The keyline follows the scale only a little, so that large and small things look drawn by one pen."""
    x, y, scale, degrees = spot + (1, 0)[len(spot) - 2:]
    with pen.at(x, y, abs(scale), degrees), pen.stretched(math.copysign(1, scale), 1):
        with pen.keyed(pen.keyline / abs(scale) ** 0.7):
            yield


def prop(draw: Callable[Concatenate[Pen, Rest], None]) -> Callable[Concatenate[Pen, Spot, Rest], None]:
    """Lets a thing that is drawn about its own origin be put anywhere."""
    @functools.wraps(draw)
    def put(pen: Pen, spot: Spot, /, *rest: Rest.args, **named: Rest.kwargs) -> None:
        with placed(pen, spot):
            draw(pen, *rest, **named)
    return put


@prop
def emblem(pen: Pen, draw: Callable[[Pen], None]) -> None:
    """One of the board's emblems, standing on the origin."""
    with pen.at(-50, -96):
        draw(pen)


def shade(color: Color, depth: float = 0.24) -> Color:
    return mix(color, DUSK, depth)


@contextmanager
def body(pen: Pen, path: str, color: Color, depth: float = 2) -> Iterator[None]:
    """A panel with a crescent of shade, `depth` wide, along its lower right."""
    with pen.panel(path, shade(color)):
        with pen.at(-1.3 * depth, -0.9 * depth):
            pen.fill(path, color)
        yield


def solid(pen: Pen, path: str, color: Color, depth: float = 2) -> None:
    with body(pen, path, color, 1.6 * depth):
        pass


def hairline(pen: Pen, path: str, color: Color = NAVY) -> None:
    pen.line(path, color, 0.62 * pen.keyline)


def cluster(pen: Pen, paths: list[str], color: Color) -> None:
    """Overlapping shapes inside one keyline, as for wool, foam or smoke."""
    for path in paths:
        pen.line(path, NAVY, 2 * pen.keyline)
    for path in paths:
        pen.fill(path, color)


def along(start: Point, end: Point, sag: float, count: int) -> list[Point]:
    """Evenly spaced points on a hanging string, without its ends."""
    shares = ((step + 0.5) / count for step in range(count))
    return [(start[0] + (end[0] - start[0]) * share,
             start[1] + (end[1] - start[1]) * share + 4 * sag * share * (1 - share)) for share in shares]


def string(start: Point, end: Point, sag: float) -> str:
    return (f"M{start[0]} {start[1]} Q{(start[0] + end[0]) / 2} {(start[1] + end[1]) / 2 + 2 * sag}"
            f" {end[0]} {end[1]}")


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def spokes(x: float, y: float, inner: float, outer: float, degrees: range) -> str:
    return " ".join("M{} {} L{} {}".format(*around(x, y, inner, turn), *around(x, y, outer, turn))
                    for turn in degrees)
