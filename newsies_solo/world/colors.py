"""Sums on colors that are written like '#14110f'."""

from colorsys import hls_to_rgb, rgb_to_hls

LEAST_CONTRAST = 4.5
"""For text, by the Web Content Accessibility Guidelines."""
_STEPS = 20


def _channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))


def _luminance(color: str) -> float:
    parts = [channel / 255 for channel in _channels(color)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """From 1, for the same color, to 21, for black and white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_darker(one: str, other: str) -> bool:
    return _luminance(one) < _luminance(other)


def mixed(one: str, other: str, share: float) -> str:
    """With this share of the other."""
    pairs = zip(_channels(one), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def legible(color: str, ground: str, ink: str) -> str:
    """Its hue, made as much lighter or darker as lets it be read on the ground; or else the ink."""
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in _channels(color)))
    goal = 1 if is_darker(ground, ink) else 0
    for step in range(_STEPS):
        parts = hls_to_rgb(hue, lightness + (goal - lightness) * step / _STEPS, saturation)
        shade = "#" + bytes(round(255 * part) for part in parts).hex()
        if contrast(shade, ground) >= LEAST_CONTRAST:
            return shade
    return ink
