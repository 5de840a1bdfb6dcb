"""Dice of edge 1, centred on the origin."""

from dataclasses import replace

from .materials import GILT, IVORY, LACQUER, PIP, Material
from .part import Axis, Part, Point
from .shapes import arc, box, circle, lathe, prism

PIP_SPACING = 0.248
CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIP_LAYOUTS = {
    1: [(0, 0)],
    2: CORNERS[:2],
    3: [*CORNERS[:2], (0, 0)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: [*CORNERS, (-1, 0), (1, 0)],
}
# The turn that carries the top face to each number's place. The game reads a roll by these:
# 1 is +Y, 6 is -Y, 2 is +Z, 5 is -Z, 3 is +X and 4 is -X.
FACE_TURNS: dict[int, tuple[Axis, float]] = {
    1: ("x", 0), 6: ("x", 180), 2: ("x", 90), 5: ("x", -90), 3: ("z", -90), 4: ("z", 90),
}


def pips(number: int, material: Material = PIP, scale: float = 1.0) -> list[Part]:
    radius = scale * (0.16 if number == 1 else 0.112)
    profile = [(0, 0.462), (0.5 * radius, 0.467), (0.85 * radius, 0.48), (1.075 * radius, 0.51)]
    dish = lathe(profile, material, 20)
    return [dish.moved(x=x * PIP_SPACING, z=z * PIP_SPACING).turned(*FACE_TURNS[number])
            for x, z in PIP_LAYOUTS[number]]


def cube(material: Material, hollows: list[Part]) -> Part:
    return replace(box(1, 1, 1, material).moved(y=-0.5).bevelled(0.12, 5).creased(35), hollows=tuple(hollows))


def die() -> list[Part]:
    return [cube(IVORY, [pip for number in PIP_LAYOUTS for pip in pips(number)])]


def inlay(outline: list[Point], material: Material, number: int, relief: float = 0.006) -> Part:
    """A flat figure that stands just proud of a face."""
    on_top = prism(outline, 2 * relief, material).turned("x", -90).moved(y=0.5)
    return on_top.turned(*FACE_TURNS[number]).creased(35)


def shifted(outline: list[tuple[float, float]], x: float, y: float) -> list[Point]:
    return [(x + across, y + up) for across, up in outline]


def bus(number: int) -> list[Part]:
    """From the side, with its front to the right."""
    body: list[Point] = [(-0.39, -0.17), (0.39, -0.17), *shifted(arc(0.14, 0, 90, 4), 0.25, 0.12),
                         *shifted(arc(0.07, 90, 180, 3), -0.32, 0.19)]
    parts = [inlay(body, IVORY, number)]
    for left in (-0.32, -0.1, 0.12):
        window: list[Point] = [(left, 0.03), (left + 0.17, 0.03), (left + 0.17, 0.18), (left, 0.18)]
        parts.append(inlay(window, LACQUER, number, 0.012))
    for axle in (-0.21, 0.21):
        parts.append(inlay(shifted(circle(0.125, 14), axle, -0.19), LACQUER, number, 0.012))
        parts.append(inlay(shifted(circle(0.09, 14), axle, -0.19), IVORY, number, 0.018))
    return parts


def compass_star(number: int) -> Part:
    """Four long points reach for the edges, with four short ones between them."""
    reaches = (0.42, 0.17, 0.33, 0.17)
    points: list[Point] = [
        (reaches[at % 4] * x, reaches[at % 4] * y) for at, (x, y) in enumerate(circle(1, 16))]
    return inlay(points, GILT, number)


def speed_die() -> list[Part]:
    """Its 4 is the bus, and its 5 and 6 are the bonus."""
    body = cube(LACQUER, [pip for number in (1, 2, 3) for pip in pips(number, IVORY, 1.15)])
    return [body, *bus(4), compass_star(5), compass_star(6)]
