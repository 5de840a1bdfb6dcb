"""The number token and the harbour's woodwork. The game prints on the token and on the raft."""

from ..materials import CREAM, LAMPLIGHT
from ..part import Part, around
from ..shapes import box, lathe
from .carving import block, placed
from .paints import BARK, DRIFTWOOD, TAR


def token() -> list[Part]:
    return [lathe([(0.342, 0), (0.35, 0.008), (0.35, 0.034), (0.345, 0.045), (0.333, 0.05)], CREAM, 40)]


def pier() -> list[Part]:
    count, length = 7, 0.55
    pitch = length / count
    planks = [block(pitch - 0.012, 0.022, 0.15 - 0.012 * (index % 2), 0.005, DRIFTWOOD)
              .moved(pitch * (index + 0.5), 0.068) for index in range(count)]
    post = lathe([(0.021, 0), (0.021, 0.115), (0.013, 0.125)], BARK, 6)
    posts = [post.moved(x, 0, z) for x in (0.3, 0.52) for z in (-0.066, 0.066)]
    return [box(length, 0.024, 0.12, BARK).moved(length / 2, 0.046), *planks, *posts]


def raft() -> list[Part]:
    lantern = [box(0.022, 0.15, 0.022, TAR).moved(y=0.05), box(0.042, 0.06, 0.042, LAMPLIGHT).moved(y=0.2),
               lathe([(0.028, 0.26), (0, 0.29)], TAR, 4).turned("y", 45)]
    staves = around(20, block(0.104, 0.045, 0.042, 0.008, DRIFTWOOD).moved(0, 0.023, 0.376))
    return [lathe([(0.395, 0), (0.395, 0.03)], BARK, 20).turned("y", 9), *staves,
            lathe([(0.368, 0.03), (0.362, 0.07)], DRIFTWOOD, 32), *placed(lantern, 90, 0.384)]
