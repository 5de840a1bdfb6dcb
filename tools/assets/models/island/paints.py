"""The island's paints. Each is a draw call wherever it is used, so a model takes only a few."""

from ..materials import Material


def paint(name: str, srgb: int, roughness: float = 0.7) -> Material:
    """Matt by default, because the lamp's glare on a flat tile washes its colour out."""
    red, green, blue = (channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
                        for channel in (byte / 255 for byte in srgb.to_bytes(3, "big")))
    return Material(name, (red, green, blue), 0.0, roughness)


PATH = paint("path", 0xCDB990)
SAND = paint("sand", 0xE2C992)
WET_SAND = paint("wet_sand", 0xB39A68)
FOAM = paint("foam", 0xD5EAE4)
STONE = paint("stone", 0x9A9C98)
DARK_STONE = paint("dark_stone", 0x5E6468)
TAR = paint("tar", 0x211C1C)
WHITEWASH = paint("whitewash", 0xF6F1E4)
DRIFTWOOD = paint("driftwood", 0xB08552)
BARK = paint("bark", 0x6B4426)

MOSS = paint("moss", 0x2A6A3E, 0.85)
SPRUCE = paint("spruce", 0x15503C)
PINE = paint("pine", 0x2B7A48)
LARCH = paint("larch", 0x4C9450)

MEADOW = paint("meadow", 0x92C353, 0.85)
TUSSOCK = paint("tussock", 0x64A03E)

STUBBLE = paint("stubble", 0xBE9228, 0.85)
BARLEY = paint("barley", 0xF7D04C)
STRAW = paint("straw", 0xFCE48C)

CLAY = paint("clay", 0xBE6238, 0.85)
DRY_CLAY = paint("dry_clay", 0xE89C68)
BRICK = paint("brick", 0x96341F)

SCREE = paint("scree", 0x59677F, 0.85)
CRAG = paint("crag", 0x7C8CA6)
PALE_CRAG = paint("pale_crag", 0xB0BDCE)
SNOW = paint("snow", 0xF2F6FA)

DUNE_FLOOR = paint("dune_floor", 0xF0DFBA, 0.85)
DUNE = paint("dune", 0xFCF1D6)
DUNE_LEE = paint("dune_lee", 0xDDB87E)
MARRAM = paint("marram", 0x6F8F4C)

JET = paint("jet", 0x14151D, 0.4)
BLUE_SHEEN = paint("blue_sheen", 0x1C62B8, 0.35)
GREEN_SHEEN = paint("green_sheen", 0x10948C, 0.35)
# Painted, since bare metal goes dark at the few pixels that the ring gets.
GILT = paint("gilt", 0xFFC535, 0.3)
