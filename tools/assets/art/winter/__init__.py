"""The pictures of the winter town."""

from collections.abc import Callable

from ..pen import Pen
from . import emblems

EMBLEMS: dict[str, Callable[[Pen], None]] = {
    emblem.__name__: emblem
    for emblem in (
        emblems.bell, emblems.cocoa, emblems.firewood, emblems.flake, emblems.gate, emblems.jail,
        emblems.sawmill, emblems.shovel, emblems.sleigh, emblems.snowman, emblems.stove,
    )
}
