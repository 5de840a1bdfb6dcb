"""The town's paints. The game colours each `wall` and `roof` material, and lights each `window`."""

from ..materials import Material


def paint(name: str, srgb: int) -> Material:
    """The gamma is 2, as in the game's shaders."""
    red, green, blue = ((byte / 255) ** 2 for byte in srgb.to_bytes(3, "big"))
    return Material(name, (red, green, blue), 0.0, 0.6)


WALL = paint("wall", 0xFFFFFF)
WALL_FOOT = paint("wall_foot", 0xC4C4C4)
ROOF = paint("roof", 0xFFFFFF)
ROOF_COURSE = paint("roof_course", 0xE0E0E0)
ROOF_EDGE = paint("roof_edge", 0xA8A8A8)
WINDOW = paint("window", 0xFFFFFF)
GLOW = paint("lamplight", 0xFFCC5C)

WHITEWASH = paint("whitewash", 0xFAF3E2)
STONE = paint("stone", 0xCDBFA6)
OLD_STONE = paint("old_stone", 0x958B7E)
WET_STONE = paint("wet_stone", 0x4F5650)
PLINTH = paint("plinth", 0x1C2A3C)
ROCK = paint("rock", 0x74777C)
BRICK = paint("brick", 0xA4523A)
SLATE = paint("slate", 0x46546A)
VERDIGRIS = paint("verdigris", 0x4FA08C)
IRON = paint("iron", 0x23282F)
GILT = paint("gilt", 0xFFCB45)
PLANK = paint("plank", 0xC39560)
OLD_PLANK = paint("old_plank", 0x9C7248)
BARK = paint("bark", 0x5E3D24)
RED = paint("red", 0xD2402F)
NAVY = paint("navy", 0x234A7A)
OCHRE = paint("ochre", 0xEBAE3C)
SKIN = paint("skin", 0xF0C09A)

LEAF = paint("leaf", 0x4E9440)
YOUNG_LEAF = paint("young_leaf", 0x86B846)
BLOSSOM = paint("blossom", 0xF0A3B4)
FIR = paint("fir", 0x1F6048)
SNOW = paint("snow", 0xF6FAFF)

# The ground's picture is laid over this.
LAND = paint("land", 0xFFFFFF)
