"""Cream pictograms for the dark panels, 100 units square. Their details are cut out, not inked."""

from ..inks import rgb
from ..pen import Pen, arch, circle, rectangle, rounded, star
from . import motifs
from .goods import Figure

INK = rgb(0xF3ECDD)
GAP = 6  # about a pixel at the smallest size


def mark(figure: Figure) -> Pen:
    pen = Pen(pixels=96, units=100)
    figure(pen)
    return pen


def _in_front(pen: Pen, path: str) -> None:
    """A shape with a gap between it and whatever it overlaps."""
    with pen.erasing():
        pen.line(path, INK, 2 * GAP)
    pen.fill(path, INK)


def _road(pen: Pen) -> None:
    pen.fill("M36 10 H64 L96 90 H4 Z", INK)
    with pen.erasing():
        pen.line("M0 30 H100 M0 57 H100 M50 0 V30 M41 30 L38 57 M59 30 L62 57 M50 57 V100", INK, GAP)


def _settlement(pen: Pen) -> None:
    pen.fill(f"{rounded(12, 50, 76, 38, 5)} {rectangle(62, 12, 12, 20)}", INK)
    _in_front(pen, "M3 54 C8 32 18 20 34 20 H66 C82 20 92 32 97 54 Q50 60 3 54 Z")
    pen.fill(rectangle(62, 10, 12, 20), INK)
    with pen.erasing():
        pen.fill(f"{arch(39, 67, 17, 90)} {rectangle(60, 68, 13, 11)}", INK)


def _city(pen: Pen) -> None:
    pen.fill(f"{rectangle(36, 66, 57, 28)} M36 38 H84 L98 61 H36 Z", INK)
    _in_front(pen, "M10 37 H42 L45 94 H7 Z M3 31 L26 2 L49 31 Z")
    with pen.erasing():
        pen.fill(f"{arch(26, 47, 11, 66)} {arch(71, 73, 16, 96)}", INK)


def _hand(pen: Pen) -> None:
    for degrees in (-27, 0, 27):
        with pen.at(50, 100, degrees=degrees):
            _in_front(pen, rounded(-17, -83 + abs(degrees) / 9, 34, 60, 6))


def _fortune(pen: Pen) -> None:
    pen.fill(rounded(16, 3, 68, 94, 10), INK)
    with pen.erasing(), pen.at(33, 86, 0.82, 24):
        pen.fill(motifs.FEATHER, INK)
        pen.line("M1 0 L0 -20", INK, 7)
    with pen.at(33, 86, 0.82, 24):
        pen.line("M-0.2 -26 Q0 -50 2 -68", INK, 4)


def _scarecrow(pen: Pen) -> None:
    pen.line("M50 70 V95", INK, 9)
    pen.fill("M15 48 H85 L98 45 L92 55 L98 65 L85 62 H65 L70 84 L58 78 H42 L30 84 L35 62 H15 L2 65 L8 55"
             " L2 45 Z", INK)
    _in_front(pen, circle(50, 33, 14))
    with pen.at(50, 22, degrees=-9):
        pen.fill(f"M-13 0 L-9 -20 H9 L13 0 Z {rounded(-27, -4, 54, 8, 4)}", INK)


def _magpie(pen: Pen) -> None:
    with pen.at(0, 3):
        pen.fill(motifs.MAGPIE, INK)
        pen.line(f"{motifs.MAGPIE_LEGS} M25 83 H51", INK, 5)
        with pen.erasing():
            pen.fill(f"{motifs.MAGPIE_BELLY} {motifs.MAGPIE_SHOULDER} {circle(25, 21, 3.2)}", INK)


def _star(pen: Pen) -> None:
    outline = star(50, 54, 46)
    pen.fill(outline, INK)
    pen.line(outline, INK, 6)


FIGURES = {
    "road": _road, "settlement": _settlement, "city": _city, "hand": _hand, "fortune": _fortune,
    "scarecrow": _scarecrow, "magpie": _magpie, "star": _star,
}
