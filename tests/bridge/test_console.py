import re
from contextlib import closing

import pytest

from oraksil import registry
from oraksil.arcade.draft import Draft
from oraksil.games.bridge.console import textboard
from oraksil.text.translator import Translator
from tests.bridge.maps import LOOP, play, seed_for, straight
from tests.support import begin, english, run_process
from tests.terminal import PseudoTerminal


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


def test_a_listed_path_is_picked_by_its_number(oraksil, loop):
    out = oraksil("bridge", "--map", loop, "--seed", seed_for([3]), typed=["2", "9", "２"]).out
    assert "  2  RRR " in out
    assert "No listed path has that number" in out
    assert "Player 1 moves RRR." in out


def test_the_final_score_is_broken_down(oraksil, loop):
    typed = ["2", "RDD", "2", "RRRR"]
    out = oraksil("bridge", "--map", loop, "--seed", seed_for([3], [4]), typed=typed).out
    assert "Player 1: finish 0 + drivers 0x1 + hammers 1x2 + saws 0x3 = 2" in out
    assert "Player 2: finish 7 + drivers 0x1 + hammers 0x2 + saws 0x3 = 7" in out


def test_a_bridge_that_begins_out_of_sight_is_drawn():
    assert drawn(play("roll RRR stay", [[3]]), width=4)[0][0] == "===[b](1)[E]"


@pytest.mark.slow
def test_three_bots_turns_stay_on_a_small_screen(tmp_path):
    path = tmp_path / "tall.map"
    path.write_text("S D\n" + "C U D\n" * 40 + "E")
    arguments = "bridge", "--players", 4, "--bots", 3, "--skill", 1, "--map", path
    with closing(PseudoTerminal(*arguments)) as terminal:
        terminal.wait_for("Tip: The highest score wins")
        terminal.type("1\n")
        terminal.wait_for(lambda: re.search(r"Player 4 rolls.*\nPlayer 1: 1 stay", terminal.text))
        latest = terminal.text.rpartition("< to play")[2]
        assert re.findall(r"Player (\d) (?:stays|rolls)", latest) == ["1", "2", "3", "4"]
        assert "(1) 0 points  < to play" in terminal.text


def test_set_up_asks_for_the_players_then_the_map_and_offers_a_person_a_computer():
    game = registry.load("bridge")
    draft = Draft(game, {})
    assert [option.name for option in draft.game.options if draft.asks(option)] == [
        "players", "map", "bots", "skill", "tools",
    ]  # fmt: skip
    assert (draft.match.computer_seats, Draft(game).match.computer_seats) == (("2",), ())


def test_a_match_is_listed_by_its_map_and_turns():
    match = play("roll RD stay roll", [[2]])
    assert english(match.game.length(match.options, match.actions)) == "3 turns"
    caption = match.game.caption(begin("bridge", players=4).options)
    assert Translator("ko")(caption) == "기본 지도 · 4인"
