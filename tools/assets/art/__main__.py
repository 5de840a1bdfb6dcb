"""Draws the named pictures, or all of them, into assets/art."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import harbor, places, things
from .pen import Pen

OUTPUT = Path(__file__).resolve().parents[3] / "assets" / "art"
EMBLEMS: dict[str, Callable[[Pen], None]] = {
    emblem.__name__: emblem
    for emblem in (
        places.ferry, places.gate, places.green, places.jail, places.watermill, places.windmill,
        things.lamp, things.post, things.scales, things.tide, things.watch,
    )
}
NAMES = [*EMBLEMS, "harbor"]


def draw(name: str) -> Pen:
    if name in EMBLEMS:
        pen = Pen(pixels=512, units=100, keyline=2.3)
        EMBLEMS[name](pen)
    else:
        pen = Pen(pixels=2048, units=harbor.SIZE)
        harbor.harbor(pen)
    return pen


def main() -> None:
    parser = argparse.ArgumentParser(prog="make-art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no picture called {unknown[0]}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names:
        draw(name).surface.write_to_png(str(OUTPUT / f"{name}.png"))


if __name__ == "__main__":
    main()
