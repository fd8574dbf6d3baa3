"""Around the board: the players' cards, the legend, a lesson and the podium."""

from collections.abc import Sequence
from statistics import fmean

from pygame import FRect

from oraksil.games.bridge.rules import PLACE_POINTS
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.rules.view import PlayerView, View, standings
from oraksil.games.bridge.window import art
from oraksil.text.translator import Translator
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.theme import Colour

CARD_HEIGHT = 84


def draw_player(
    canvas: Canvas, area: FRect, text: Translator, view: View, seat: int, name: str | None
) -> None:
    player, has_turn = view["players"][seat - 1], view["turn"] == seat
    canvas.box(area, theme.RAISED if has_turn else theme.PANEL, radius=theme.RADIUS)
    if has_turn:
        canvas.box(area, art.SEAT_COLOURS[seat - 1], radius=theme.RADIUS, outline=3)
    y = area.top + 25
    art.draw_piece(canvas, (area.left + 28, y), 34, seat)
    marks = ["bridge.panel.bot"] * player["bot"] + ["bridge.window.turn"] * has_turn
    if player["place"]:
        marks = [f"bridge.place.{player['place']}"]
    if seat in view.get("resigned", ()):
        marks = ["bridge.panel.resigned"]
    name, x, room = (
        name or text("bridge.window.player", seat=seat),
        area.left + 54,
        area.width - 112,
    )
    canvas.text(name, (x, y - 8 * bool(marks)), 17, bold=has_turn, room=room)
    if marks:
        colour = theme.ACCENT if has_turn else theme.MUTED
        canvas.text(" · ".join(map(text, marks)), (x, y + 12), 14, colour, room=room)
    score = str(player["score"])
    canvas.text(score, (area.right - 12, y), 26, theme.ACCENT, align="right", bold=True, room=46)
    holdings = [(art.tool(kind), player["tools"][kind.value]) for kind in TOOL_POINTS]
    holdings.append((art.PLANKS, player["bridge_cards"]))
    places = split_row(FRect(area.left + 12, area.top + 50, area.width - 20, 26), 4, 2)
    for place, (picture, count) in zip(places, holdings, strict=True):
        canvas.svg(picture, FRect(place.topleft, (26, 26)))
        colour = theme.TEXT if count else theme.FAINT
        canvas.text(str(count), (place.left + 31, place.centery), 17, colour, room=22)


def draw_legend(canvas: Canvas, area: FRect, text: Translator) -> None:
    entries = [
        (art.tool(kind), f"{text(f'bridge.tool.{kind.value}')} +{points}")
        for kind, points in TOOL_POINTS.items()
    ]
    entries.append((art.PLANKS, text("bridge.window.card")))
    x = area.left
    for picture, label in entries:
        canvas.svg(picture, art.square((x + 13, area.centery), 26))
        x += 50 + canvas.text(label, (x + 32, area.centery), theme.SMALL, theme.MUTED)


def draw_reach_key(canvas: Canvas, area: FRect, text: Translator, seat: int) -> None:
    for place, way in zip(split_row(area, 2, 4), ("ahead", "back"), strict=True):
        mark = art.square((place.left + 15, place.centery), 30)
        canvas.box(mark.inflate(-4, -4), art.SAND, radius=6)
        canvas.svg(art.reach_mark(seat, is_ahead=way == "ahead"), mark)
        at = (mark.right + 7, place.centery)
        canvas.text(text(f"bridge.window.{way}"), at, theme.SMALL, theme.MUTED, room=62)


def draw_lesson(canvas: Canvas, area: FRect, lesson: str, *, is_new: bool) -> None:
    canvas.box(area, theme.RAISED if is_new else theme.PANEL, radius=theme.RADIUS)
    if is_new:
        canvas.box(area, theme.ACCENT, radius=theme.RADIUS, outline=2)
    canvas.paragraph(lesson, area.inflate(-28, -14), 17, theme.TEXT if is_new else theme.MUTED)


def draw_verdict(
    canvas: Canvas,
    area: FRect,
    text: Translator,
    view: View,
    colour: Colour,
    names: Sequence[str | None],
) -> None:
    canvas.box(area.inflate(2, 2), theme.PANEL, radius=theme.RADIUS)
    key = "bridge.result.winner" if len(view["winners"]) == 1 else "bridge.result.tie"
    verdict, at = text(key, seats=view["winners"]), (area.centerx, area.top + 44)
    if all(winners := [names[seat - 1] for seat in view["winners"]]):
        verdict = text("web.end.winners", winners=winners)
    if "race" in view and len(view["winners"]) > 2:  # So many names would not fit.
        verdict = text("bridge.race.many-winners", count=len(view["winners"]))
    canvas.text(verdict, at, theme.TITLE, colour, align="centre", bold=True, room=area.width)


def draw_podium(canvas: Canvas, area: FRect, text: Translator, view: View) -> None:
    scores = standings([each["score"] for each in view["players"]], view.get("resigned", ()))
    order = sorted(range(len(scores)), key=lambda index: -scores[index])
    order[:2] = order[1::-1]  # The winner stands between the second and the third.
    floor = FRect(0, area.top + 310, 156 * len(scores), 0).move_to(centerx=area.centerx)
    for place, index in zip(split_row(floor, len(scores), 8), order, strict=True):
        height = 160 - 34 * sum(score > scores[index] for score in scores)
        step = FRect(place.left, place.top - height, place.width, height)
        canvas.box(step, theme.RAISED, radius=8)
        art.draw_piece(canvas, (step.centerx, step.top - 36), 62, index + 1)
        points = text("bridge.panel.score", score=view["players"][index]["score"])
        canvas.text(points, (step.centerx, step.top + 30), 24, align="centre", bold=True, room=140)
        _draw_breakdown(canvas, place.inflate(-24, 0).move(0, 20), text, view["players"][index])


def _draw_breakdown(canvas: Canvas, area: FRect, text: Translator, player: PlayerView) -> None:
    """Where the points came from; and the luck of the die, so that nobody need suspect it."""
    place = player["place"] or 0
    finish = text(f"bridge.place.{place}" if place else "bridge.window.no-place")
    rows = [("", finish, PLACE_POINTS.get(place, 0))]
    for kind, points in TOOL_POINTS.items():
        count = player["tools"][kind.value]
        rows.append((art.tool(kind), f"× {count}", count * points))
    for row, (picture, label, points) in enumerate(rows):
        x, y = area.left, area.top + row * 28
        colour = theme.TEXT if points else theme.MUTED
        if picture:
            canvas.svg(picture, art.square((x + 12, y), 24))
        canvas.text(label, (x + 32 * bool(picture), y), theme.SMALL, colour, room=96)
        canvas.text(f"+{points}", (area.right, y), theme.SMALL, colour, align="right")
    if player["rolls"]:
        luck = text("bridge.window.average", average=fmean(player["rolls"]))
        at = (area.left, area.top + len(rows) * 28)
        canvas.text(luck, at, theme.SMALL, theme.MUTED, room=area.width)
