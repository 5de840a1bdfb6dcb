"""Every model of both towns, by its name under assets/models."""

from collections.abc import Callable
from functools import partial

from ..part import Part
from . import craft, houses, land, props
from .paints import RED, WHITEWASH
from .plan import Season

IN_BOTH = (props.garden, props.orchard, houses.cottage, houses.house, houses.shop, houses.merchant,
           houses.mansion, houses.belfry, houses.rotunda, houses.palace)

MODELS: dict[str, Callable[[], list[Part]]] = {
    **{f"{season.value}/{make.__name__}": partial(make, season) for season in Season for make in IN_BOTH},
    **{f"{season.value}/{name}": partial(land.district, season, name)
       for season in Season for name in land.DISTRICTS},
    "town_ground": land.ground,
    "harbor/schooner": craft.schooner,
    "harbor/sloop": craft.sloop,
    "harbor/steamer": craft.steamer,
    "winter/skater": partial(craft.skater, RED, WHITEWASH),
    "winter/skaters": craft.skaters,
    "winter/sleigh": craft.sleigh,
}
