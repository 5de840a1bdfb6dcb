"""Parts that the winter pictures share."""

from ..inks import NIGHT, Color, thin
from ..pen import Pen
from .inks import FROST, SNOW


def flake(pen: Pen, x: float, y: float, radius: float, color: Color, width: float = 0.13) -> None:
    """`width` is a share of the radius."""
    for degrees in range(0, 360, 60):
        with pen.at(x, y, radius, degrees):
            arm = "M0 0 V-1 M-0.22 -0.84 L0 -0.64 L0.22 -0.84 M-0.2 -0.52 L0 -0.34 L0.2 -0.52"
            pen.line(arm, color, width)


def fir(pen: Pen, x: float, ground: float, height: float, color: Color, snow: Color = SNOW) -> None:
    with pen.at(x, ground, height / 100):
        pen.fill("M-3 2 V-14 H3 V2 Z", NIGHT)
        for hem, reach in ((-9, 30), (-32, 24), (-53, 18), (-72, 11)):
            tip = max(hem - 42, -102)
            tier = f"M0 {tip} Q{reach / 3} {hem - 14} {reach} {hem} Q0 {hem + 7} {-reach} {hem}" \
                   f" Q{-reach / 3} {hem - 14} 0 {tip} Z"
            pen.fill(tier, color)
            with pen.inside(tier):
                pen.fill(f"M-40 {hem - 3} Q-16 {hem - 2} -10 {hem - 9} Q-2 {hem - 2} 4 {hem - 10}"
                         f" Q14 {hem - 3} 40 {hem - 12} V-110 H-40 Z", snow)
                pen.fill("M2 -110 L9 10 H40 V-110 Z", thin(color, 0.3))


def drift(pen: Pen) -> None:
    """The ground of an emblem."""
    with pen.panel("M3 92 C8 80 26 82 38 84 C54 78 88 78 97 92 C88 99 12 99 3 92 Z", SNOW):
        pen.fill("M0 94 C30 88 60 98 100 88 V100 H0 Z", FROST)


def snowy_eaves(pen: Pen, left: float, right: float, eaves: float, ridge: float) -> None:
    """A thick quilt of snow on a gable, inside a keyline."""
    pen.rod(f"M{left} {eaves} L{(left + right) / 2} {ridge} L{right} {eaves}", SNOW, 7)
