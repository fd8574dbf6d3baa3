"""Lessons in the console, the pipe and the window, and what is remembered of them."""

from oraksil.games.chess import GAME
from oraksil.games.chess.rules.square import Square
from oraksil.window.screens.setup import Setup
from tests.chess.test_lessons import actions_of


def typed_for(name):
    return ["" if action == "next" else action for action in actions_of(name)]


def finished(oraksil, *flags):
    [listed] = oraksil("lessons", "--json", *flags).replies
    return [each["name"] for each in listed if each["is_done"]]


def test_the_console_explains_hints_and_goes_on_to_the_next_lesson(oraksil):
    said = oraksil(
        "lessons", typed=["1", "d2e3", "hint", *typed_for("rook"), "", "c1g5", "q", "q"]
    ).out
    assert "7 . . . * . . . ." in said
    assert "A rook goes only straight" in said
    assert "Move the rook from d2 to d7." in said
    assert said.index("Lesson complete!") < said.index("The bishop · 1/3") < said.index("1 of 14")
    assert finished(oraksil) == ["rook"]
    assert oraksil("records", "--json").replies == [[]]
    assert "Lesson" not in oraksil("saves").out
    assert "Lesson: The rook" in oraksil("saves", "--only", "puzzles").out
    assert "Continue" not in oraksil(typed=["q"]).out
    assert "The rook · 4/4" in oraksil("replay", 1, typed=[""] * 20).out


def test_the_last_lesson_leads_to_a_gentle_game(oraksil):
    said = oraksil("lessons", "14", typed=[*typed_for("queen-mate"), "", "e4", "q"]).out
    assert "Next: Your first match" in said
    [view] = oraksil("resume", "--json").replies
    assert (view["rules"], view["seats"]["black"], view["history"][0]) == (
        "standard",
        "computer",
        "e2e4",
    )


def test_finished_lessons_follow_a_player_and_outlast_their_matches(oraksil):
    oraksil("lessons", "check", typed=typed_for("check"))
    oraksil("lessons", "escape", "--name", "Kim", typed=typed_for("escape"))
    for name in ("check", "en-passant"):
        oraksil("lessons", name, "--name", "Lee", typed=typed_for(name))
    assert finished(oraksil, "--name", "Kim") == ["check", "escape"]
    assert oraksil("delete", 1, 2, 3, 4, "--yes").status == 0
    assert oraksil("players", "Lee", "--merge-into", "Kim", "--yes").status == 0
    assert finished(oraksil, "--name", "Kim") == ["check", "escape", "en-passant"]
    assert "rating" not in oraksil("players", "Kim").out.lower()


def test_a_lesson_goes_on_where_its_player_left_it(oraksil):
    oraksil("lessons", "rook", "--name", "Kim", typed=["d2d7", "", "q"])
    assert "1/4" not in oraksil("lessons", typed=["1", "q", "q"]).out
    assert "The rook · 2/4" in oraksil("lessons", "rook", typed=["q"]).out
    assert "The rook · 1/4" in oraksil("lessons", "rook", "--name", "Lee", typed=["q"]).out


def test_an_unknown_lesson_is_refused_with_the_names(oraksil):
    run = oraksil("lessons", "dragon")
    assert run.status != 0
    assert "rook, bishop" in run.err


def test_a_lesson_in_the_window(window):
    window.shell.push(Setup(window.shell, GAME))
    window.post()
    window.click("chess.lessons.short")
    window.click("check")
    for action in ["a1b2", "a1a2", "next", *actions_of("check")]:
        if action == "next":
            window.press("enter")
        for name in () if action == "next" else (action[:2], action[2:]):
            window.click(window.scene.table.grid.cell(Square.parse(name)).center)
        assert window.shows("A rook goes only") == (action == "a1b2")
    assert window.shows("Next: Out of check")
    window.press("escape")
    assert window.shows("1 of 14 lessons done")
