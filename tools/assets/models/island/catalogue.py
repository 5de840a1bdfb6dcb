"""The island's models by name, and the other files that go with them."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from .. import png
from ..part import Part
from . import (desert, fields, forest, harbor, hills, magpie, mountains, number, pasture, photographs, pieces,
               trees)
from .tile import Tile

# Each terrain, and in how many ways it is carved.
TERRAINS: list[tuple[Callable[[int], Tile], int]] = [
    (forest.forest, 3), (pasture.pasture, 3), (fields.fields, 3), (hills.hills, 3), (mountains.mountains, 3),
    (desert.desert, 1),
]
TILES = {f"{carve.__name__}_{variant + 1}": cache(partial(carve, variant))
         for carve, variants in TERRAINS for variant in range(variants)}
TILE_COLOURS = 96


def tile_parts(name: str) -> list[Part]:
    return TILES[name]().parts()


def write_ground(name: str, assets: Path) -> None:
    png.write_indexed(assets / "art" / "island" / f"ground_{name}.png", *TILES[name]().indexed(TILE_COLOURS))


def write_photograph(name: str, assets: Path) -> None:
    art = assets / "art" / "island"
    photographs.write(TILES[name](), art / f"ground_{name}.png", art / f"photo_{name}.jpg")


def write_tile_list(assets: Path) -> None:
    """Lists each terrain's tiles and what moves on them. Lengths are in thousandths."""
    terrains: dict[str, list[object]] = {}
    for name, tile in TILES.items():
        movers = [{"kind": mover.kind, "at": [round(1000 * length) for length in mover.at],
                   "degrees": round(mover.degrees) % 360} for mover in tile().movers]
        terrains.setdefault(name.split("_")[0], []).append({"name": name, "movers": movers})
    (assets / "models" / "island" / "tiles.json").write_text(json.dumps(terrains) + "\n")


MODELS: dict[str, Callable[[], list[Part]]] = {
    **{f"tile_{name}": partial(tile_parts, name) for name in TILES},
    "tree": trees.tall_conifer,
    "sheep": pasture.sheep,
    "sails": fields.sails,
    "token": number.token,
    "post": number.post,
    "wharf": harbor.wharf,
    "ship": harbor.ship,
    "gull": harbor.gull,
    "road": pieces.road,
    "settlement": pieces.settlement,
    "city": pieces.city,
    "magpie": magpie.magpie,
    "magpie_flying": magpie.magpie_flying,
    "magpie_wing": magpie.magpie_wing,
}
# Each is given the folder of assets.
OTHER_FILES: dict[str, Callable[[Path], None]] = {
    **{f"ground_{name}": partial(write_ground, name) for name in TILES},
    **{f"photo_{name}": partial(write_photograph, name) for name in TILES},
    "tiles": write_tile_list,
}
