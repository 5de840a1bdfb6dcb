"""Draws the named pictures, or all of them, into assets/art."""

import argparse
import fnmatch
from collections.abc import Callable
from pathlib import Path

from . import cards, harbor, island, places, things, winter
from .cards.brush import blank
from .pen import Pen
from .png import write_palette_png, write_png
from .winter import valley

OUTPUT = Path(__file__).resolve().parents[3] / "assets" / "art"
EMBLEMS: dict[str, Callable[[Pen], None]] = {
    emblem.__name__: emblem
    for emblem in (
        places.ferry, places.gate, places.green, places.jail, places.watermill, places.windmill,
        things.lamp, things.post, things.scales, things.tide, things.watch,
    )
} | {f"winter/{name}": emblem for name, emblem in winter.EMBLEMS.items()}
CENTRES = {"harbor": (harbor.harbor, harbor.SIZE), "winter/valley": (valley.valley, valley.SIZE)}
ISLAND = {f"island/{name}": picture for name, picture in island.PICTURES.items()}
CARDS = {f"cards/{name}": picture for name, picture in cards.PICTURES.items()}
NAMES = [*EMBLEMS, *CENTRES, *ISLAND, *CARDS]


def draw(name: str) -> Pen:
    if name in EMBLEMS:
        pen = Pen(pixels=512, units=100, keyline=2.3)
        EMBLEMS[name](pen)
    else:
        centre, units = CENTRES[name]
        pen = Pen(pixels=2048, units=units)
        centre(pen)
    return pen


def main() -> None:
    parser = argparse.ArgumentParser(prog="make-art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    patterns = parser.parse_args().names or ["*"]
    if unknown := [pattern for pattern in patterns if not fnmatch.filter(NAMES, pattern)]:
        parser.error(f"there is no picture called {unknown[0]}")
    for name in (name for pattern in patterns for name in fnmatch.filter(NAMES, pattern)):
        path = OUTPUT / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        if name in ISLAND:
            write_png(path, ISLAND[name]().surface)
        elif name in CARDS:
            CARDS[name](pen := blank())
            write_palette_png(path, pen.surface)
        else:
            draw(name).surface.write_to_png(str(path))


if __name__ == "__main__":
    main()
