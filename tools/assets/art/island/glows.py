"""The marks on the places that a click may choose, and a puff of smoke. Each is 100 units across."""

from ..inks import NIGHT, WHITE, rgb, thin
from ..pen import Pen, circle

AMBER = rgb(0xFFC83C)
CORE = rgb(0xFFFBE6)
HALO_STEPS = 14


def _shine(pen: Pen, path: str, width: float, halo: float) -> None:
    """A bright stroke in a halo. A dark rim sets it off from pale sand."""
    for step in range(HALO_STEPS):
        pen.line(path, thin(AMBER, 0.04 + 0.012 * step), width + 2 * halo * (1 - step / HALO_STEPS))
    pen.line(path, thin(NIGHT, 0.85), width)


def _badge(figure: str) -> Pen:
    pen = Pen(pixels=128, units=100)
    _shine(pen, circle(50, 50, 16), 34, 16)
    pen.line(circle(50, 50, 28), AMBER, 4.5)
    pen.fill(figure, CORE)
    return pen


def corner() -> Pen:
    return _badge("M50 30 L70 49 H64 V66 H54 V55 H46 V66 H36 V49 H30 Z")


def edge() -> Pen:
    pen = Pen(pixels=128, units=100, pixels_down=64)
    bar = "M26 25 H74"
    _shine(pen, bar, 32, 9)
    pen.line(bar, AMBER, 28)
    pen.line(bar, NIGHT, 21)
    pen.line("M27 25 H35 M46 25 H54 M65 25 H73", CORE, 7.5)
    return pen


def ring() -> Pen:
    pen = Pen(pixels=256, units=100)
    _shine(pen, circle(50, 50, 39), 9, 6)
    pen.line(circle(50, 50, 39), AMBER, 6)
    pen.line(circle(50, 50, 39), CORE, 2.4)
    return pen


def arrow() -> Pen:
    return _badge("M50 29 L69 52 H58 V69 H42 V52 H31 Z")


def puff() -> Pen:
    pen = Pen(pixels=64, units=100)
    for x, y, radius in ((42, 44, 38), (60, 52, 36), (47, 62, 32)):
        for step in range(HALO_STEPS):
            pen.fill(circle(x, y, radius * (1 - 0.6 * step / HALO_STEPS)), thin(WHITE, 0.07))
    return pen
