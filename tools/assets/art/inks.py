"""The few flat inks of a screen-printed poster."""

Color = tuple[float, float, float, float]


def rgb(code: int) -> Color:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, 1.0


def mix(first: Color, second: Color, share: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(first, second))
    return red, green, blue, alpha


def thin(color: Color, alpha: float) -> Color:
    return color[0], color[1], color[2], alpha


NIGHT = rgb(0x0E2236)
NAVY = rgb(0x16324A)
DUSK = rgb(0x2F4F73)
PLUM = rgb(0x6B5580)
SLATE = rgb(0x7C8FA0)
STONE = rgb(0xB9BDB8)
CREAM = rgb(0xF4EAD3)
WHITE = rgb(0xFFFAEC)
SAND = rgb(0xE3CC9C)
BRASS = rgb(0xD9A441)
LAMP = rgb(0xFFD772)
APRICOT = rgb(0xF4A664)
CORAL = rgb(0xE2625A)
BRICK = rgb(0xA8433A)
WOOD = rgb(0x8A5A3C)
TEAL = rgb(0x1F7F8C)
LAGOON = rgb(0x4DB8AE)
PINE = rgb(0x2C6E5C)
LEAF = rgb(0x5FA05F)
LIME = rgb(0xA3C46A)
