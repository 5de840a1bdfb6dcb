"""The inks that the island adds to the common ones."""

from ..inks import NAVY, WHITE, Color, mix, rgb

CLAY = rgb(0xC8623C)
FIR = rgb(0x2F7A4B)
MEADOW = rgb(0xA9CF6E)
BARLEY = rgb(0xE6B93F)
GRANITE = rgb(0x7F8FA8)
TIMBER = rgb(0xB57E48)
SKY = rgb(0xA9DAD6)
SHEEN = rgb(0x3A7FC4)
DEEP_TEAL = rgb(0x14505E)
HEATHER = rgb(0x6A3468)
DARK_PLUM = rgb(0x361A3C)
GOLD = rgb(0xD9B25F)


def lit(color: Color, share: float) -> Color:
    return mix(color, WHITE, share)


def shaded(color: Color, share: float) -> Color:
    return mix(color, NAVY, share)
