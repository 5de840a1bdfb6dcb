"""Parts that several emblems share. An emblem is 100 units square."""

from .inks import BRASS, CORAL, LAGOON, LAMP, NAVY, TEAL, WHITE, Color
from .pen import Pen, circle, rectangle


def flame(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale):
        pen.fill("M1 -11 C0 -6 6 -3 6 2 C6 10 -6 10 -6 2 Q-6 -1 -4.5 -4 L-3 -1.5 Q-4 -8 1 -11 Z", CORAL)
        pen.fill("M0 -2 C2 1 3 2 3 4 C3 8 -3 8 -3 4 C-3 2 -1 1 0 -2 Z", WHITE)


def small_lantern(pen: Pen, x: float, y: float) -> None:
    pen.glow(x, y, 14, LAMP, 0.35)
    pen.shape(f"M{x - 6.5} {y - 6} H{x + 6.5} L{x + 4.5} {y + 8} H{x - 4.5} Z", LAMP)
    pen.shape(f"M{x - 7.5} {y - 6} L{x} {y - 11} L{x + 7.5} {y - 6} Z", NAVY)
    pen.fill(circle(x, y - 13, 1.8), NAVY)
    flame(pen, x, y + 1.6, 0.48)


def swell(left: float, right: float, level: float, count: int) -> str:
    """A line of pointed wavelets."""
    step = (right - left) / count
    dips = (f"Q{left + step * (i + 0.5)} {level + 7} {left + step * (i + 1)} {level}" for i in range(count))
    return f"M{left} {level} {' '.join(dips)}"


def water(pen: Pen, level: float) -> None:
    with pen.panel(f"{swell(4, 96, level, 6)} C95 92 90 96 82 96 H18 C10 96 5 92 4 {level} Z", LAGOON):
        pen.fill(f"{swell(-3.7, 103.7, level + 8, 7)} V100 H0 Z", TEAL)


def masonry(pen: Pen, color: Color, course: int) -> None:
    """Joints over the whole emblem, to be drawn inside a panel."""
    for row, y in enumerate(range(0, 100, course)):
        joints = (f"M{x} {y} V{y + course}" for x in range(row % 2 * course - 4, 100, 2 * course))
        pen.line(f"M0 {y} H100 {' '.join(joints)}", color, 1)


def window(pen: Pen, x: float, y: float, size: float) -> None:
    pen.shape(rectangle(x - size / 2, y - size / 2, size, size), LAMP)
    pen.line(f"M{x} {y - size / 2} V{y + size / 2} M{x - size / 2} {y} H{x + size / 2}", NAVY, 1.1)


def key(pen: Pen) -> None:
    """Hangs from the origin."""
    pen.rod(f"{circle(0, 4, 5.5)} M0 10 V36 M0 35 H7 M0 28 H6", BRASS, 3)
