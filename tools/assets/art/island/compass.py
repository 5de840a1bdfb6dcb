"""The compass rose that is inlaid in the sea, 160 units across."""

from ..inks import BRASS, CREAM, mix, thin
from ..pen import Pen, circle
from .inks import DEEP_TEAL, GOLD


def compass() -> Pen:
    pen = Pen(pixels=256, units=160)
    with pen.at(80, 80):
        pen.line(f"{circle(0, 0, 54)} {circle(0, 0, 46)}", thin(GOLD, 0.8), 1.6)
        for degrees in range(0, 360, 10):
            with pen.at(0, 0, degrees=degrees):
                pen.line("M0 -46 V-54", thin(GOLD, 0.8), 1.2)
        for first, reach, light, dark in ((45, 44, BRASS, mix(BRASS, DEEP_TEAL, 0.6)),
                                          (0, 72, mix(GOLD, CREAM, 0.5), mix(BRASS, DEEP_TEAL, 0.25))):
            for degrees in range(first, 360, 90):
                with pen.at(0, 0, degrees=degrees):
                    pen.fill(f"M0 0 L-10 -10 L0 {-reach} Z", light)
                    pen.fill(f"M0 0 L10 -10 L0 {-reach} Z", dark)
    return pen
