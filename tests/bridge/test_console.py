import pytest

from oraksil.games.bridge.console import textboard
from tests.bridge.maps import LOOP, play, seed_for, straight
from tests.support import run_process


@pytest.fixture
def loop(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    path = tmp_path / "loop.map"
    path.write_text(LOOP)
    return path


def drawn(match, width=20, height=20):
    picture = textboard.draw(match.view(), textboard.ASCII, width, height)
    rows = ["".join(s if isinstance(s, str) else s[0] for s in row) for row in picture.rows]
    return [row.rstrip() for row in rows], picture.hidden


def test_the_board_shows_the_highest_piece_on_a_cell():
    rows = [
        "(3)[B]===[b][P][E]",
        "   [P]   [^]",
        "   (1)[S][^]",
    ]
    assert drawn(play("roll RDD", [[3]], players=3)) == (rows, "")


def test_a_large_board_follows_the_player():
    match = play("roll RRRRRR", [[6]], straight(100))
    assert drawn(match, width=3) == (["(2)[>][>]"], "R")
    match.act("stay")
    assert drawn(match, width=3) == (["[>](1)[>]"], "LR")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["picks up a hammer: +2", "player 1 has 2, player 2 has 7", "Player 2 wins!"]),
        ("ko", ["플레이어 1이 망치를 얻었습니다", "1번 2점, 2번 7점", "플레이어 2 우승!"]),
    ],
)
def test_a_whole_game(oraksil, loop, language, lines):
    typed = ["?", "2", "ㄱㅇㅇ", "２", "r r", "1", "move", "RR"]
    seed = seed_for([3], [2, 3])
    run = oraksil("bridge", "--map", loop, "--seed", seed, "--lang", language, typed=typed)
    assert run.status == 0
    assert [line for line in lines if line not in run.out] == []


def test_mistakes_keep_the_turn_and_the_roll(oraksil, loop):
    typed = ["7", "2", "UU", "xx", "RD"]
    out = oraksil("bridge", "--map", loop, "--seed", seed_for([2]), typed=typed).out
    assert "Enter 1 to stay" in out
    assert out.count("Player 1: a path of 2 steps") == 3
    assert "Player 1 moves RD." in out


def test_example_paths(oraksil, loop):
    out = oraksil("bridge", "--map", loop, "--seed", seed_for([3]), typed=["2"]).out
    assert "RDD     3 cells ahead, hammer +2" in out
    assert "RRR     8 cells ahead, 1 bridge card, Phillips driver +1" in out


@pytest.mark.usefixtures("loop")
@pytest.mark.parametrize("number", [1, 2])
def test_our_maps_fit_a_small_terminal(oraksil, number):
    out = oraksil("bridge", "--map", number, "--players", 4, typed=["2"]).out
    assert "goes on" not in out
    assert max(map(len, out.splitlines())) < 80


def test_an_ascii_terminal_gets_a_letter_board():
    run = run_process("bridge", PYTHONIOENCODING="ascii")
    assert run.returncode == 0
    assert "[B]======[b]" in run.stdout


def test_the_pipe_and_the_record(oraksil, loop):
    typed = ["R", "roll", "RRRR", "stay"]
    run = oraksil("bridge", "--json", "--map", loop, "--seed", seed_for([4]), typed=typed)
    opening, early, rolled, finished, late = run.replies
    assert (opening["map"], opening["track"]) == ("loop.map", LOOP)
    assert (early["error"], late["error"]) == ("phase", "over")
    assert (rolled["steps"], finished["winners"]) == (4, [1])
    assert [record["score"] for record in oraksil("records", "bridge", "--json").replies[0]] == [7]
