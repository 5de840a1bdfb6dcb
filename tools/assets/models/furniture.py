"""The table, the dice tray, and the plain blocks that the game scales and colours."""

import math
from dataclasses import replace

from .materials import BRASS, FELT, TINT, WOOD
from .part import Array, Part, Point, mirrored
from .shapes import arc, box, lathe, loft, rounded_rectangle, spline

CORD = replace(FELT, name="cord", linear_colour=(0.2, 0.22, 0.12))

TEXTURE_SPAN = 16.0  # src/scene/room.cpp lays the same grain on the flat of the table.
TRAY_FLOOR_X, TRAY_FLOOR_Z, TRAY_FLOOR_TOP = 10.0, 7.0, 0.12
TRAY_WALL, TRAY_HEIGHT = 0.45, 0.85
TABLE_X, TABLE_Z, TABLE_THICKNESS, TABLE_HEIGHT = 34.0, 26.0, 0.7, 14.0


def grain_along_x(vertex: Array, face_centre: Array) -> tuple[float, float]:
    """Planar at y = 0. Height shifts v so that upright faces show grain and not one smeared row."""
    x, y, z = vertex
    return x / TEXTURE_SPAN, (z - math.copysign(1, face_centre[2]) * y) / TEXTURE_SPAN


def grain_along_walls(vertex: Array, face_centre: Array) -> tuple[float, float]:
    """Four boards, mitred at the tray's corners."""
    if abs(face_centre[0]) - TRAY_FLOOR_X / 2 > abs(face_centre[2]) - TRAY_FLOOR_Z / 2:
        return grain_along_x(vertex[::-1], face_centre[::-1])
    return grain_along_x(vertex, face_centre)


def grain_upright(vertex: Array, _face_centre: Array) -> tuple[float, float]:
    x, y, z = vertex
    return y / TEXTURE_SPAN, (x + z) / TEXTURE_SPAN


def tray_ring(outset: float, height: float) -> list[Point]:
    return rounded_rectangle(TRAY_FLOOR_X + 2 * outset, TRAY_FLOOR_Z + 2 * outset, 0.12 + outset, height)


def stitching() -> Part:
    """A pale cord sewn round the felt."""
    profile = ((0.62, -0.01), (0.56, 0.012), (0.5, -0.01))
    return loft([rounded_rectangle(TRAY_FLOOR_X - 2 * inset, TRAY_FLOOR_Z - 2 * inset, 1 - inset,
                                   TRAY_FLOOR_TOP + lift, 4) for inset, lift in profile], CORD, looped=True)


def tray() -> list[Part]:
    edge = 0.08
    outer_edge = [(TRAY_WALL - edge + x, TRAY_HEIGHT - edge + y) for x, y in arc(edge, 0, 90, 3)]
    inner_edge = [(edge + x, TRAY_HEIGHT - edge + y) for x, y in arc(edge, 90, 180, 3)]
    wall = [(0, 0), (TRAY_WALL - 0.04, 0), (TRAY_WALL, 0.04), *outer_edge, *inner_edge]
    inlay = [(outset, TRAY_HEIGHT + lift)
             for outset, lift in ((0.185, -0.005), (0.195, 0.004), (0.255, 0.004), (0.265, -0.005))]
    return [
        loft([tray_ring(*point) for point in wall], WOOD, looped=True).mapped(grain_along_walls),
        loft([tray_ring(*point) for point in inlay], BRASS, looped=True),
        loft([tray_ring(0, 0), tray_ring(0, TRAY_FLOOR_TOP)], FELT),
        stitching(),
    ]


def slab() -> list[Part]:
    return [box(1, 1, 1, TINT).bevelled(0.008)]


def table_leg() -> list[Part]:
    turning = spline([(0.9, -3.4), (0.65, -3.8), (1.0, -4.2), (0.62, -4.7), (1.1, -5.9), (0.95, -7.8),
                      (0.55, -11.9), (0.78, -12.4), (0.5, -12.9), (0.66, -13.5), (0.42, -TABLE_HEIGHT)], 3)
    block = box(2, 3.4 - TABLE_THICKNESS, 2, WOOD).bevelled(0.08, 2).moved(y=-3.4)
    return [part.mapped(grain_upright) for part in (block, lathe(turning, WOOD, 16))]


def table() -> list[Part]:
    # (inset, height): a small step, a thumbnail curve and an undercut.
    moulding = [(0.52, 0), (0.48, -0.012), (0.45, -0.05), (0.43, -0.1), (0.27, -0.13), (0.12, -0.21),
                (0.03, -0.32), (0, -0.44), (0.04, -0.57), (0.13, -0.66), (0.26, -TABLE_THICKNESS)]
    top = loft([rounded_rectangle(TABLE_X - 2 * inset, TABLE_Z - 2 * inset, 2 - inset, y, 10)
                for inset, y in moulding], WOOD)
    leg_x, leg_z = TABLE_X / 2 - 2.6, TABLE_Z / 2 - 2.6
    apron = [box(2 * leg_x, 2, 0.6, WOOD).moved(z=leg_z + 0.4),
             box(0.6, 2, 2 * leg_z, WOOD).moved(x=leg_x + 0.4)]
    front, side = (rail.bevelled(0.06).moved(y=-2 - TABLE_THICKNESS).mapped(grain_along_walls)
                   for rail in apron)
    legs = mirrored("x", *mirrored("z", *(part.moved(x=leg_x, z=leg_z) for part in table_leg())))
    return [top.mapped(grain_along_x), *mirrored("z", front), *mirrored("x", side), *legs]
