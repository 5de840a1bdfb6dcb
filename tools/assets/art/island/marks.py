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
    """A causeway running into the distance. Paving stones blur at this size, but a dashed line reads."""
    deck = "M35 12 H65 L94 88 H6 Z"
    pen.fill(deck, INK)
    pen.line(deck, INK, 6)
    with pen.erasing():
        pen.fill("M47 15 H53 L53.5 29 H46.5 Z M46 38 H54 L55 57 H45 Z M44.5 67 H55.5 L57 92 H43 Z", INK)


def _settlement(pen: Pen) -> None:
    pen.fill(rounded(12, 50, 76, 38, 5), INK)
    _in_front(pen, "M3 54 C8 32 18 20 34 20 H66 C82 20 92 32 97 54 Q50 60 3 54 Z")
    pen.fill(rectangle(62, 10, 12, 20), INK)
    with pen.erasing():
        pen.fill(f"{arch(39, 67, 17, 90)} {rectangle(60, 68, 13, 11)}", INK)


def _city(pen: Pen) -> None:
    pen.fill(f"{rectangle(36, 66, 57, 28)} M36 38 H84 L98 61 H36 Z", INK)
    _in_front(pen, "M10 38 Q26 43 42 38 L45 92 Q26 99 7 92 Z M3 29 L26 2 L49 29 Q26 39 3 29 Z")
    with pen.erasing():
        pen.fill(f"{arch(26, 51, 11, 70)} {arch(71, 73, 16, 96)}", INK)


def _hand(pen: Pen) -> None:
    for x, y, degrees in ((29, 53, -16), (50, 48, 0), (71, 54, 14)):
        with pen.at(x, y, degrees=degrees):
            _in_front(pen, rounded(-19, -33, 38, 66, 6))


def _fortune(pen: Pen) -> None:
    pen.fill(rounded(16, 3, 68, 94, 10), INK)
    with pen.erasing(), pen.at(33, 86, 0.82, 24):
        pen.fill(motifs.FEATHER, INK)
        pen.line("M1 0 L0 -20", INK, 7)
    with pen.at(33, 86, 0.82, 24):
        pen.line("M-0.2 -26 Q0 -50 2 -68", INK, 4)


def _scarecrow(pen: Pen) -> None:
    pen.line("M50 70 V95 M5 60 H95 M7 51 L17 60 L7 69 M93 51 L83 60 L93 69", INK, 7)
    pen.fill("M17 52 H83 V68 H64 L68 88 L58 82 H42 L32 88 L36 68 H17 Z", INK)
    _in_front(pen, circle(50, 36, 16))
    with pen.at(50, 24, degrees=-8):
        pen.fill(f"M-17 0 L-11 -20 H9 L17 0 Z {rounded(-29, -4, 58, 8, 4)}", INK)
    with pen.erasing():
        pen.fill(f"{circle(44, 37, 3.4)} {circle(57, 35.5, 3.4)}", INK)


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
