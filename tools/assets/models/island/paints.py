"""The island's paints. Those of one roughness are a single draw call in a model."""

from ..materials import Material


def paint(name: str, srgb: int, roughness: float = 0.7) -> Material:
    """Matt by default, because the lamp's glare on a flat tile washes its colour out."""
    red, green, blue = (channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
                        for channel in (byte / 255 for byte in srgb.to_bytes(3, "big")))
    return Material(name, (red, green, blue), 0.0, roughness)


# The game lays a picture on this one. No other paint is as rough, so it is never joined to another.
GROUND = paint("ground", 0xFFFFFF, 0.9)

STONE = paint("stone", 0xB4B2A8)
DARK_STONE = paint("dark_stone", 0x7C8084)
TAR = paint("tar", 0x2A2220)
WHITEWASH = paint("whitewash", 0xFFFAEE)
CANVAS = paint("canvas", 0xFBF0D6)
DRIFTWOOD = paint("driftwood", 0xC39A66)
PLANK = paint("plank", 0xA67B4C)
BARK = paint("bark", 0x74492A)

# Each kind of tree is paler toward its top.
CONIFERS = [[paint(f"conifer_{kind}_{tier}", srgb) for tier, srgb in enumerate(tiers)] for kind, tiers in
            enumerate(((0x1F5A40, 0x2A7048, 0x3C8852), (0x2C6C3C, 0x3E8646, 0x5CA252),
                       (0x1E5A4C, 0x287058, 0x3A8866)))]
BROADLEAVES = [[paint(f"leaf_{kind}_{tier}", srgb) for tier, srgb in enumerate(tiers)] for kind, tiers in
               enumerate(((0x4C8C38, 0x6CAA42), (0x6E9C36, 0x96BA48)))]
MARRAM = paint("marram", 0x8CA056)
STRAW = paint("straw", 0xF6D878)
THATCH = paint("thatch", 0x8C6238)
BRICK = paint("brick", 0xB4482C)
PALE_BRICK = paint("pale_brick", 0xD87A4C)
SANDSTONE = paint("sandstone", 0xC8A070)

JET = paint("jet", 0x1C1D28, 0.4)
PLUMAGE = paint("plumage", 0xFFFFFF, 0.4)
BLUE_SHEEN = paint("blue_sheen", 0x2468CC, 0.4)
GREEN_SHEEN = paint("green_sheen", 0x14948E, 0.4)
HORN = paint("horn", 0x60646E, 0.4)
# Painted, since bare metal goes dark at the few pixels that the ring gets.
GILT = paint("gilt", 0xFFC535, 0.4)
