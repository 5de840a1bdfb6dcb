"""Bold type as paths for the pen."""

from collections.abc import Iterable
from typing import cast

import cairo

COMMANDS = {cairo.PATH_MOVE_TO: "M", cairo.PATH_LINE_TO: "L", cairo.PATH_CURVE_TO: "C",
            cairo.PATH_CLOSE_PATH: "Z"}


def lettering(text: str, family: str, size: float, tracking: float = 0) -> str:
    """Stands on y = 0 with its ink centred on x = 0. `tracking` is added between the letters."""
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    context.scale(64, 64)  # so that hinting and Cairo's fixed point cannot bend the outlines
    context.select_font_face(family, cairo.FONT_SLANT_NORMAL, cairo.FONT_WEIGHT_BOLD)
    context.set_font_size(size)
    context.move_to(0, 0)
    for letter in text:
        context.text_path(letter)
        context.rel_move_to(tracking, 0)
    left, _, right, _ = context.path_extents()
    context.translate((left + right) / 2, 0)
    # pycairo's type stubs leave out that a path can be iterated.
    steps = cast(Iterable[tuple[cairo.PathDataType, tuple[float, ...]]], context.copy_path())
    return " ".join(COMMANDS[kind] + " ".join(map(str, points)) for kind, points in steps)
