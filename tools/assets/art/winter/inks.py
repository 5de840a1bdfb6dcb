"""The inks that winter adds."""

from ..inks import rgb

SNOW = rgb(0xFBFDFF)
FROST = rgb(0xD5E6F5)
ICE = rgb(0x9CC8E8)
GLACIER = rgb(0x5B93C7)
TWILIGHT = rgb(0x33508F)
MIDNIGHT = rgb(0x141B45)
AURORA = rgb(0x6FF0C0)
BERRY = rgb(0xC23B4E)
FIR = rgb(0x1B5A55)
