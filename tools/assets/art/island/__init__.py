"""The pictures of Magpie Isle, by file name."""

from collections.abc import Callable
from functools import partial

from ..pen import Pen
from . import cards, compass, discs, drafts, fortunes, glows, marks
from .goods import GOODS, icon

PICTURES: dict[str, Callable[[], Pen]] = {
    **{f"icon_{name}": partial(icon, good) for name, good in GOODS.items()},
    **{f"card_{name}": partial(cards.face, name) for name in GOODS},
    "card_back": cards.back,
    **{f"fortune_{name}": partial(fortunes.face, scene) for name, scene in fortunes.SCENES.items()},
    "fortune_back": fortunes.back,
    **{f"mark_{name}": partial(marks.mark, figure) for name, figure in marks.FIGURES.items()},
    **{f"number_{roll}": partial(discs.number, roll) for roll in range(2, 13) if roll != 7},
    **{f"harbor_{name}": partial(discs.harbor, good, "2:1") for name, good in GOODS.items()},
    "harbor_any": partial(discs.harbor, discs.ANY_CARGO, "3:1"),
    "number_open": drafts.number,
    "harbor_open": drafts.sail,
    "tile_face_down": drafts.face_down,
    "tile_cell": drafts.cell,
    **{f"icon_{name}": partial(drafts.brush, name) for name in ("desert", "sea")},
    **{f"glow_{glow.__name__}": glow for glow in (glows.corner, glows.edge, glows.ring, glows.arrow)},
    "puff": glows.puff,
    "compass": compass.compass,
}
