"""Writes pictures that can be filtered unpremultiplied. Cairo's own writer leaves clear pixels black."""

import struct
import zlib
from pathlib import Path

import cairo
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float64]
RGB, RGBA = 2, 6  # PNG's colour types


def write_png(path: Path, surface: cairo.ImageSurface) -> None:
    surface.flush()
    width, height = surface.get_width(), surface.get_height()
    packed = np.frombuffer(surface.get_data(), np.uint32).reshape(height, width)
    pixels = np.stack([packed >> shift & 255 for shift in (16, 8, 0, 24)], axis=2).astype(np.float64)
    opaque = bool(np.all(pixels[..., 3] == 255))
    pixels = pixels[..., :3] if opaque else np.dstack([_bled(pixels), pixels[..., 3]])
    rows = np.rint(pixels).astype(np.uint8).reshape(height, -1)
    unfiltered = np.pad(rows, ((0, 0), (1, 0)))  # flat inks pack best with no row filter
    header = struct.pack(">IIBBBBB", width, height, 8, RGB if opaque else RGBA, 0, 0, 0)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(unfiltered.tobytes(), 9)), (b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, data) for kind, data in chunks))


def _bled(premultiplied: Pixels) -> Pixels:
    """The straight colours, spread outwards until every clear pixel has its neighbours'."""
    spread = premultiplied.copy()
    while np.any(clear := spread[..., 3] == 0):
        edged = np.pad(spread, ((1, 1), (1, 1), (0, 0)))
        spread[clear] = (edged[:-2, 1:-1] + edged[2:, 1:-1] + edged[1:-1, :-2] + edged[1:-1, 2:])[clear]
    return 255 * spread[..., :3] / spread[..., 3:]


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
