"""Writes pictures that can be filtered unpremultiplied. Cairo's own writer leaves clear pixels black."""

import struct
import zlib
from pathlib import Path

import cairo
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float64]
RGB, PALETTE, RGBA = 2, 3, 6  # PNG's colour types
PALETTE_SIZE = 256


def write_png(path: Path, surface: cairo.ImageSurface) -> None:
    packed = _packed(surface)
    pixels = np.stack([packed >> shift & 255 for shift in (16, 8, 0, 24)], axis=2).astype(np.float64)
    opaque = bool(np.all(pixels[..., 3] == 255))
    pixels = pixels[..., :3] if opaque else np.dstack([_bled(pixels), pixels[..., 3]])
    _write(path, np.rint(pixels).astype(np.uint8), RGB if opaque else RGBA)


def write_palette_png(path: Path, surface: cairo.ImageSurface) -> None:
    """For an opaque picture. Each entry is the colour worst served so far, so flat inks stay exact."""
    packed = _packed(surface)
    codes, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colors = np.stack([codes >> shift & 255 for shift in (16, 8, 0)], axis=1).astype(np.int64)
    errors = np.full(len(colors), 3 * 256**2)
    entries = np.zeros(len(colors), np.uint8)
    palette = np.zeros((PALETTE_SIZE, 3), np.uint8)
    for entry in range(PALETTE_SIZE):
        palette[entry] = color = colors[np.argmax(errors * counts)]
        distances = np.sum((colors - color) ** 2, axis=1)
        entries[distances < errors] = entry
        errors = np.minimum(errors, distances)
    _write(path, entries[places].reshape(packed.shape), PALETTE, (b"PLTE", palette.tobytes()))


def _packed(surface: cairo.ImageSurface) -> NDArray[np.uint32]:
    surface.flush()
    return np.frombuffer(surface.get_data(), np.uint32).reshape(surface.get_height(), surface.get_width())


def _write(path: Path, pixels: NDArray[np.uint8], color_type: int, *more: tuple[bytes, bytes]) -> None:
    height, width = pixels.shape[:2]
    unfiltered = np.pad(pixels.reshape(height, -1),
                        ((0, 0), (1, 0)))  # flat inks pack best with no row filter
    header = struct.pack(">IIBBBBB", width, height, 8, color_type, 0, 0, 0)
    chunks = (b"IHDR", header), *more, (b"IDAT", zlib.compress(unfiltered.tobytes(), 9)), (b"IEND", b"")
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
