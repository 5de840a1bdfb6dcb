"""Parts that several of the island's pictures share."""

from ..inks import NAVY, NIGHT, TEAL, WHITE, Color
from ..pen import Pen, circle
from .inks import SHEEN

CARD_HEIGHT = 140
CARD_RADIUS = 20 / 2.4
# A perched magpie facing left, 100 units square.
MAGPIE = ("M2 25 L14 19 C18 7 36 7 39 22 C52 27 61 40 66 53 L98 74 Q97 84 87 85 L58 65"
          " C36 72 14 58 16 31 Z")
MAGPIE_BELLY = "M24 45 Q29 43 33 44 Q39 56 52 60 C40 64 27 58 24 45 Z"
MAGPIE_SHOULDER = "M34 30 Q46 31 52 45 Q39 42 34 30 Z"
MAGPIE_LEGS = "M36 64 L33 82 M46 65 L45 82"
# A feather with its quill at the origin and its tip at y = -100.
FEATHER = ("M0 -16 C-12 -20 -17 -30 -17 -42 L-9 -38 L-17.5 -50 C-17 -72 -9 -90 4 -100"
           " C13 -88 18 -74 18 -62 L10 -54 L18 -55 C18 -36 13 -22 0 -16 Z")
FEATHER_SHAFT = "M1 0 Q-2 -45 3 -84"


def blank_card() -> Pen:
    return Pen(pixels=240, units=100, keyline=1.3, pixels_down=336)


def cloud(pen: Pen, x: float, y: float, scale: float, color: Color) -> None:
    with pen.at(x, y, scale):
        pen.fill("M-14 0 C-17 -5 -11 -9 -7 -6 C-6 -14 6 -14 7 -6 C12 -8 16 -4 14 0 Z", color)


def gull(pen: Pen, x: float, y: float, scale: float, color: Color) -> None:
    with pen.at(x, y, scale):
        pen.fill("M-6 -1 Q-2.5 -4.5 0 -0.8 Q2.5 -4.5 6 -1 Q2.5 -2.4 0 1.2 Q-2.5 -2.4 -6 -1 Z", color)


def rays(pen: Pen, x: float, y: float, color: Color) -> None:
    for degrees in range(0, 360, 24):
        with pen.at(x, y, degrees=degrees):
            pen.fill("M0 0 L-16 -150 H16 Z", color)


def flying_magpie(pen: Pen) -> None:
    """Heads right, about 50 units long and centred on its breast."""
    pen.shape("M2 -3 Q1 -15 10 -21 Q13 -10 9 -2 Z", NIGHT)
    pen.shape("M-8 0 L-31 5 Q-33 9 -28 11 L-6 4 Z", TEAL)
    with pen.panel("M-10 2 Q-2 -5 8 -4 C10 -9 17 -9 18 -5 L24 -4 L18 -1.5 C14 8 0 10 -10 2 Z", NIGHT):
        pen.fill("M-7 3 Q2 0 8 1 L9 9 H-5 Z", WHITE)
    with pen.panel("M6 -2 Q6 -18 -11 -25 L-10 -19 L-15 -20 L-11 -14 L-15 -13 Q-9 -8 -5 0 Z", WHITE):
        pen.fill("M-12 -7 Q-4 -13 3 -15 L9 0 H-8 Z", SHEEN)
        pen.line("M-10 -19 L-3 -12 M-11 -14 L-6 -10", NAVY, 1)
    pen.fill(circle(14.5, -5, 1.1), WHITE)
