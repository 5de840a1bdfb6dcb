"""The island's models by name."""

from collections.abc import Callable

from ..part import Part
from . import desert, fields, fittings, forest, hills, magpie, mountains, pasture, pieces, shore

MODELS: dict[str, Callable[[], list[Part]]] = {
    "tile_forest": forest.forest,
    "tile_pasture": pasture.pasture,
    "tile_fields": fields.fields,
    "tile_hills": hills.hills,
    "tile_mountains": mountains.mountains,
    "tile_desert": desert.desert,
    "shore": shore.shore,
    "token": fittings.token,
    "pier": fittings.pier,
    "raft": fittings.raft,
    "road": pieces.road,
    "settlement": pieces.settlement,
    "city": pieces.city,
    "magpie": magpie.magpie,
    "magpie_flying": magpie.magpie_flying,
}
