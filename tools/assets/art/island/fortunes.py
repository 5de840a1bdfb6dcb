"""The plum and gold frame of the Fortune cards, and their back. A card is 100 by 140 units."""

from ..inks import LAGOON, NIGHT, WHITE, mix
from ..pen import Pen, circle, rectangle, rounded, sparkle
from . import fortune_scenes, motifs
from .goods import Figure
from .inks import DARK_PLUM, GOLD, HEATHER, SHEEN
from .motifs import CARD_HEIGHT, CARD_RADIUS

NAME_BAND = 0.8 * CARD_HEIGHT  # the game prints the card's name below this
WINDOW = "M7 108.5 V30 C7 14 30 7 50 7 C70 7 93 14 93 30 V108.5 Z"
SCENES = {
    "knight": fortune_scenes.scarecrow, "victory_point": fortune_scenes.heirloom,
    "road_building": fortune_scenes.work_party, "year_of_plenty": fortune_scenes.windfall,
    "monopoly": fortune_scenes.market_day,
}


def face(scene: Figure) -> Pen:
    pen = _stock()
    with pen.inside(_edge(1.5)):
        pen.fill(rectangle(0, NAME_BAND - 1, 100, CARD_HEIGHT), DARK_PLUM)
    with pen.inside(WINDOW):
        scene(pen)
    pen.line(WINDOW, DARK_PLUM, 3.8)
    pen.line(WINDOW, GOLD, 1.9)
    for x in (10, 90):
        pen.fill(sparkle(x, 10, 5), GOLD)
    return pen


def back() -> Pen:
    pen = _stock()
    field = rounded(7, 7, 86, CARD_HEIGHT - 14, 4)
    with pen.inside(field):
        motifs.rays(pen, 50, 70, mix(HEATHER, DARK_PLUM, 0.35))
    pen.line(field, GOLD, 1.2)
    pen.fill(circle(50, 70, 33), DARK_PLUM)
    pen.line(circle(50, 70, 33), GOLD, 1.9)
    for x, y in ((17, 17), (83, 17), (17, 123), (83, 123)):
        pen.fill(sparkle(x, y, 6), GOLD)
    with pen.at(29, 116, 1.02, 24):
        _feather(pen)
    return pen


def _edge(inset: float) -> str:
    return rounded(inset, inset, 100 - 2 * inset, CARD_HEIGHT - 2 * inset, CARD_RADIUS - inset)


def _stock() -> Pen:
    """The gold rim keeps a plum card from sinking into a dark panel."""
    pen = motifs.blank_card()
    pen.fill(_edge(0), GOLD)
    pen.fill(_edge(1.5), HEATHER)
    return pen


def _feather(pen: Pen) -> None:
    pen.line(motifs.FEATHER, GOLD, 3)
    with pen.panel(motifs.FEATHER, SHEEN):
        pen.fill("M1 0 Q-2 -45 4 -100 H-30 V0 Z", WHITE)
        pen.fill("M0 -38 L30 -62 V-44 L0 -24 Z", LAGOON)
        pen.fill("M1 -64 L-30 -90 V-110 H30 V-94 Z", NIGHT)
        pen.line("M0 -26 L-12 -35 M0 -47 L-12 -58 M0 -55 L-9 -64", mix(WHITE, SHEEN, 0.4), 1)
    pen.rod(motifs.FEATHER_SHAFT, GOLD, 1.8)
