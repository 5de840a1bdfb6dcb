"""Flat shapes with an optional keyline, on a Cairo picture."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import cairo

from .inks import NAVY, Color, thin

STEP = re.compile(r"([MLHVQCZ])([^A-Z]*)")


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y} H{x + width} V{y + height} H{x} Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, bottom, bend = x + width, y + height, radius * 0.4477
    return (
        f"M{x + radius} {y} H{right - radius} C{right - bend} {y} {right} {y + bend} {right} {y + radius}"
        f" V{bottom - radius} C{right} {bottom - bend} {right - bend} {bottom} {right - radius} {bottom}"
        f" H{x + radius} C{x + bend} {bottom} {x} {bottom - bend} {x} {bottom - radius}"
        f" V{y + radius} C{x} {y + bend} {x + bend} {y} {x + radius} {y} Z"
    )


def polygon(corners: Iterable[tuple[float, float]]) -> str:
    return "M" + " L".join(f"{x} {y}" for x, y in corners) + " Z"


def star(x: float, y: float, radius: float, waist: float = 0.48) -> str:
    corners = ((math.tau * step / 10, radius * (waist if step % 2 else 1)) for step in range(10))
    return polygon((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in corners)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    a, d = across * 0.5523, down * 0.5523
    left, right, top, bottom = x - across, x + across, y - down, y + down
    return (
        f"M{right} {y} C{right} {y + d} {x + a} {bottom} {x} {bottom}"
        f" C{x - a} {bottom} {left} {y + d} {left} {y} C{left} {y - d} {x - a} {top} {x} {top}"
        f" C{x + a} {top} {right} {y - d} {right} {y} Z"
    )


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def arch(x: float, top: float, width: float, bottom: float) -> str:
    """A round-headed opening, centred on x."""
    radius = width / 2
    left, right, spring, bend = x - radius, x + radius, top + radius, radius * 0.5523
    return (
        f"M{left} {bottom} V{spring} C{left} {spring - bend} {x - bend} {top} {x} {top}"
        f" C{x + bend} {top} {right} {spring - bend} {right} {spring} V{bottom} Z"
    )


def sparkle(x: float, y: float, radius: float) -> str:
    return (
        f"M{x} {y - radius} Q{x} {y} {x + radius} {y} Q{x} {y} {x} {y + radius}"
        f" Q{x} {y} {x - radius} {y} Q{x} {y} {x} {y - radius} Z"
    )


class Pen:
    """Draws paths written in SVG's absolute commands, on a picture `units` wide and square by default."""

    def __init__(self, pixels: int, units: float, keyline: float = 0, pixels_down: int | None = None) -> None:
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, pixels, pixels_down or pixels)
        self.keyline = keyline
        self._units = units
        self._cairo = cairo.Context(self.surface)
        self._cairo.scale(pixels / units, pixels / units)
        self._cairo.set_line_cap(cairo.LINE_CAP_ROUND)
        self._cairo.set_line_join(cairo.LINE_JOIN_ROUND)

    def layer(self) -> "Pen":
        """A blank picture like this one."""
        return Pen(self.surface.get_width(), self._units, self.keyline, self.surface.get_height())

    def fill(self, path: str, color: Color) -> None:
        self._trace(path, color)
        self._cairo.fill()

    def line(self, path: str, color: Color = NAVY, width: float | None = None) -> None:
        self._trace(path, color)
        self._cairo.set_line_width(self.keyline if width is None else width)
        self._cairo.stroke()

    def shape(self, path: str, color: Color) -> None:
        """A fill inside a keyline."""
        self.fill(path, color)
        self.line(path)

    def rod(self, path: str, color: Color, width: float) -> None:
        """A line between keylines."""
        self.line(path, NAVY, width + 2 * self.keyline)
        self.line(path, color, width)

    def glow(self, x: float, y: float, radius: float, color: Color, strength: float) -> None:
        """Light in three flat rings, as a screen would print it."""
        for share in (1, 0.74, 0.5):
            self.fill(circle(x, y, radius * share), thin(color, strength))

    def paste(self, layer: "Pen", alpha: float = 1) -> None:
        scale = self._units / layer.surface.get_width()
        with self.at(0, 0, scale):
            self._cairo.set_source_surface(layer.surface)
            self._cairo.paint_with_alpha(alpha)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        self._cairo.save()
        self._cairo.translate(x, y)
        self._cairo.rotate(math.radians(degrees))
        self._cairo.scale(scale, scale)
        yield
        self._cairo.restore()

    @contextmanager
    def stretched(self, across: float, down: float) -> Iterator[None]:
        with self.at(0, 0):
            self._cairo.scale(across, down)
            yield

    @contextmanager
    def keyed(self, keyline: float) -> Iterator[None]:
        """Another width of keyline, for a while."""
        usual, self.keyline = self.keyline, keyline
        yield
        self.keyline = usual

    @contextmanager
    def erasing(self) -> Iterator[None]:
        with self.at(0, 0):
            self._cairo.set_operator(cairo.OPERATOR_CLEAR)
            yield

    @contextmanager
    def inside(self, path: str) -> Iterator[None]:
        with self.at(0, 0):
            self._trace(path, NAVY)
            self._cairo.clip()
            yield

    @contextmanager
    def panel(self, path: str, color: Color) -> Iterator[None]:
        """A shape whose keyline goes on after the details that are drawn inside it."""
        self.fill(path, color)
        with self.inside(path):
            yield
        self.line(path)

    def _trace(self, path: str, color: Color) -> None:
        context = self._cairo
        context.set_source_rgba(*color)
        for command, numbers in STEP.findall(path):
            values = [float(number) for number in numbers.split()]
            x, y = context.get_current_point()
            match command, values:
                case "M", [to_x, to_y]:
                    context.move_to(to_x, to_y)
                case "L", [to_x, to_y]:
                    context.line_to(to_x, to_y)
                case "H", [to_x]:
                    context.line_to(to_x, y)
                case "V", [to_y]:
                    context.line_to(x, to_y)
                case "Q", [by_x, by_y, to_x, to_y]:
                    context.curve_to((x + 2 * by_x) / 3, (y + 2 * by_y) / 3,
                                     (to_x + 2 * by_x) / 3, (to_y + 2 * by_y) / 3, to_x, to_y)
                case "C", [_, _, _, _, _, _]:
                    context.curve_to(*values)
                case "Z", []:
                    context.close_path()
                case _:
                    raise ValueError(f"cannot draw {command}{numbers}")
