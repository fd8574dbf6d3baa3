"""A lesson in the console."""

from collections.abc import Sequence

from oraksil.console.io import Console, Span, can_print
from oraksil.core.message import Message
from oraksil.games.chess.console.diagram import FIGURINES, colour_diagram, letter_diagram
from oraksil.games.chess.lessons import words
from oraksil.games.chess.lessons.hints import board_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.situation import attacked_kings
from oraksil.games.chess.rules.square import SIZE, Square
from oraksil.games.chess.rules.view import View

_STAR = "*"
"""Terminals disagree on how wide a real star is."""


def show(console: Console, view: View) -> None:
    lesson = view["lesson"]
    for line in ([], *_diagram(console, view), []):
        console.write(*line)
    if answer := words.answer(lesson):
        console.say(answer, "bold green" if lesson["phase"] == "done" else "yellow")
    if view["over"]:
        console.say(words.verdict(lesson), "bold green")
    elif lesson["phase"] == "asking":
        console.say(words.heading(lesson), "bold")
        console.say(words.task(lesson), "cyan")
        if lesson["goals"]:
            console.say("chess.lessons.goals", squares=lesson["goals"])
        if (arrows := lesson["arrows"]) and arrows[0] in view["moves"]:
            console.say("chess.lessons.console.type", "dim", move=arrows[0])


def prompt(view: View) -> Message:
    label = words.way_on(view["lesson"])
    return Message(
        "chess.lessons.console.enter" if label else "chess.lessons.console.prompt", label=label
    )


def report(console: Console, events: Sequence[Message], view: View) -> None:
    lesson = view["lesson"]
    if lesson["phase"] == "asking" and (objection := words.answer(lesson)):
        console.say(objection, "yellow")  # Nothing has moved.
        return
    if moves := [event for event in events if "event" in event.key.split(".")]:
        console.write_prose(" ".join(map(console.text, moves)))
    show(console, view)


def _diagram(console: Console, view: View) -> list[list[Span]]:
    board, lesson = board_of(view), view["lesson"]
    goals = [Square.parse(name) for name in lesson["goals"]]
    if console.has_colour and can_print("".join(FIGURINES.values())):
        last = [Move.from_uci(lesson["last_move"])] if lesson["last_move"] else []
        marked = goals or [square for move in last for square in (move.origin, move.target)]
        alarmed = list(attacked_kings(board).values())
        lines = colour_diagram(board, flipped=False, marked=marked, alarmed=alarmed)
    else:
        lines = letter_diagram(board, flipped=False)
    for goal in goals:
        if not board.at(goal):
            line, place = lines[SIZE - 1 - goal.rank], 1 + goal.file
            cell = line[place]
            is_plain = isinstance(cell, str)
            line[place] = f" {_STAR}" if is_plain else (f" {_STAR} ", f"bold color(226) {cell[1]}")
    return lines
