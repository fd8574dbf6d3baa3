"""Our pictures of cells, tools, pieces and the die. SVG keeps them smooth at any size."""

from functools import cache

from pygame import FRect

from oraksil.games.bridge.rules.track import DIRECTIONS, Kind
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point

GRASS = (58, 112, 72)
SAND = (236, 220, 178)
WATER = (62, 140, 204)
SEAT_COLOURS = (theme.RED, theme.BLUE, theme.ACCENT, theme.PURPLE)

_ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270}
_FLAG = '<path d="M34 80V20" stroke="#3b2f22" stroke-width="6" stroke-linecap="round"/>'
_PICTURES = {
    Kind.DRIVER: """<g transform="rotate(45 50 50)"><path d="M46 52V18l4-8 4 8v34z" fill="#66717f"/>
        <rect x="39" y="50" width="22" height="38" rx="8" fill="#d8433b"/>
        <path d="M46 58v22M54 58v22" stroke="#8f231e" stroke-width="3"/></g>""",
    Kind.HAMMER: """<g transform="rotate(35 50 50)">
        <rect x="44" y="30" width="12" height="58" rx="5" fill="#96602e"/>
        <path d="M22 16h14v3h24q16 1 20 19q-10-5-20-3H36v3H22z" fill="#4b5563"/></g>""",
    Kind.SAW: """<g transform="rotate(-25 50 50)">
        <path d="M38 32l52 12v12l-6 8-5-7-6 8-5-7-6 8-5-7-6 8-5-7-8 8z" fill="#66717f"/>
        <rect x="15" y="35" width="22" height="30" rx="8" fill="none" stroke="#2563b8"
        stroke-width="9"/></g>""",
    Kind.START: f'{_FLAG}<path d="M37 20l42 16-42 16z" fill="#1f9d55"/>',
    Kind.END: f"""{_FLAG}<path d="M37 20h42v32H37z" fill="#fff"/>
        <path d="M37 20h14v16H37zM65 20h14v16H65zM51 36h14v16H51z" fill="#222"/>""",
}
PLANKS = """<svg viewBox="0 0 100 100"><path d="M0 26h100v48H0z" fill="#b9824a"/>
    <path d="M12 26v48M37 26v48M62 26v48M87 26v48" stroke="#8a5a2b" stroke-width="3"/>
    <path d="M0 24h100M0 76h100" stroke="#5e3c1b" stroke-width="8"/>
    <path d="M42 37l15 13-15 13" fill="none" stroke="#fff" stroke-width="7"/></svg>"""
_SHAPES = (
    '<circle cx="50" cy="50" r="42"',
    '<rect x="11" y="11" width="78" height="78" rx="14"',
    '<path d="M50 2l48 48-48 48L2 50z"',
    '<path d="M27 9h46l23 41-23 41H27L4 50z"',
)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def _svg(body: str) -> str:
    return f'<svg viewBox="0 0 100 100">{body}</svg>'


def tool(kind: Kind) -> str:
    return _svg(f'<rect width="100" height="100" rx="20" fill="#fff6dc"/>{_PICTURES[kind]}')


@cache
def cell(kind: Kind, back: str, ahead: str, *, is_spent: bool) -> str:
    """A tile, joined only to its neighbours on the track, so that the order is plain."""
    joins = "".join(
        f'<path d="M50 50l{x * 50} {y * 50}" stroke="#cdb88a" stroke-width="46"/>'
        for x, y in (DIRECTIONS[letter] for letter in back + ahead)
    )
    if kind in (Kind.ENTRANCE, Kind.EXIT):
        joins += f'<path d="M50 50h{50 if kind is Kind.ENTRANCE else -50}" stroke="#b9824a" '
        joins += 'stroke-width="56"/>'
    fill = "#fff6dc" if kind in _PICTURES else "#dcb27a" if kind is Kind.ENTRANCE else "#ecdcb2"
    picture = _PICTURES.get(kind) or (
        f'<path transform="rotate({_ANGLES[ahead]} 50 50)" d="M44 39l12 11-12 11" fill="none" '
        'stroke="#a8905c" stroke-width="6" stroke-linecap="round"/>'
    )
    return _svg(
        f'{joins}<rect x="8" y="8" width="84" height="84" rx="16" fill="{fill}"/>'
        f'<g opacity="{0.22 if is_spent else 1}">{picture}</g>'
    )


def reach_mark(seat: int, *, is_ahead: bool) -> str:
    """The frame of a cell in reach: bold in the seat's colour, or grey and with a U-turn."""
    frame = '<rect x="8" y="8" width="84" height="84" rx="20" fill="none"'
    if is_ahead:
        return _svg(
            f'{frame} stroke="#111422" stroke-width="16"/>'
            f'{frame} stroke="{_hex(seat)}" stroke-width="11"/>'
        )
    return _svg(
        f'{frame} stroke="#566080" stroke-width="9"/>'
        '<circle cx="75" cy="25" r="25" fill="#566080"/>'
        '<path d="M71 19h9a8 8 0 0 1 0 17h-9" fill="none" stroke="#fff" stroke-width="6"/>'
        '<path d="M73 9L58 19l15 10z" fill="#fff"/>'
    )


def colour_of(seat: int) -> theme.Colour:
    """Beyond four seats, the colours and shapes come round again."""
    return SEAT_COLOURS[(seat - 1) % len(SEAT_COLOURS)]


def _hex(seat: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour_of(seat))


def square(centre: Point, size: float) -> FRect:
    return FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)


def draw_shape(canvas: Canvas, centre: Point, size: float, seat: int) -> None:
    outline = _SHAPES[(seat - 1) % len(_SHAPES)]
    shape = f'{outline} fill="{_hex(seat)}" stroke="#111422" stroke-width="7"/>'
    canvas.svg(_svg(shape), square(centre, size))


def draw_piece(canvas: Canvas, centre: Point, size: float, seat: int) -> None:
    """Each seat has its own shape, number and colour."""
    draw_shape(canvas, centre, size, seat)
    height = size * (0.58 if seat < 10 else 0.44)
    canvas.text(str(seat), centre, height, theme.BLACK, align="centre", bold=True)


def draw_die(canvas: Canvas, centre: Point, size: float, face: int, degrees: int = 0) -> None:
    pips = "".join(
        f'<circle cx="{33 + int(pip) % 3 * 17}" cy="{33 + int(pip) // 3 * 17}" r="6.5"/>'
        for pip in _PIPS.get(face, "")
    )
    body = '<rect x="16" y="16" width="68" height="68" rx="13" fill="#f6f7fb"/>'
    canvas.svg(
        _svg(f'<g transform="rotate({degrees} 50 50)">{body}{pips}</g>'), square(centre, size)
    )
