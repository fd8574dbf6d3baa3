"""The one look: palette, type sizes and spacing.

Lengths are in stage units. The stage is always 960×720, whatever the size of the window.
"""

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 960, 720
SMALLEST_WINDOW = (800, 600)

BACKGROUND: Colour = (17, 20, 34)
PANEL: Colour = (29, 34, 55)
RAISED: Colour = (46, 54, 84)
HOVER: Colour = (64, 75, 114)
TEXT: Colour = (238, 240, 248)
MUTED: Colour = (158, 167, 196)
FAINT: Colour = (98, 107, 138)
ACCENT: Colour = (255, 196, 61)
GREEN: Colour = (76, 217, 123)
RED: Colour = (255, 107, 107)
BLUE: Colour = (92, 176, 255)
PURPLE: Colour = (196, 140, 255)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

SMALL, BODY, HEADING, TITLE, HUGE = 15, 19, 25, 34, 56

MARGIN = 24
GAP = 12
RADIUS = 10
BUTTON_HEIGHT = 44
HEADER_HEIGHT = 72


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, with a share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
