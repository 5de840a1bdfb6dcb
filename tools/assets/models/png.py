"""Writes PNG files. Blender's own writer has no palettes and stamps each file with the time."""

import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
INDEXED, RGBA = 3, 6


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def write(path: Path, pixels: Bytes, colour_type: int, palette_chunk: bytes) -> None:
    height, width = pixels.shape[:2]
    header = struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)
    # Filter 1 stores each pixel's difference from the one on its left.
    differences = pixels.copy()
    differences[:, 1:] -= pixels[:, :-1]
    rows = b"".join(b"\x01" + row.tobytes() for row in differences)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + palette_chunk
                     + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def write_rgba(path: Path, pixels: Bytes) -> None:
    write(path, pixels, RGBA, b"")


def write_indexed(path: Path, indices: Bytes, palette: Bytes) -> None:
    write(path, indices, INDEXED, chunk(b"PLTE", palette.tobytes()))
