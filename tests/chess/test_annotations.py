"""What the pages are given of an imported game's notes, and what they add to an export."""

import io

import chess.pgn
import pytest

from oraksil.core.match import Match
from oraksil.core.replay import Replay
from oraksil.games.chess import GAME, files
from oraksil.games.chess.web import GamePresenter
from tests.chess.test_puzzles import TWO_MATES
from tests.support import begin, english

ANNOTATED = """[Event "Seoul Open"]
[Date "1997.05.11"]
[Round "3.2"]
[White "Bartholomew the 3rd!"]
[Black "가나다라마바사아자차카타파하가나다라마바"]
[Result "1-0"]

{A short <b>lesson</b>.} 1. e4! {[%clk 0:04:58] [%cal Gd1h5,Rf1c4] [%csl Yf7] Aims
at f7.

Mind it.} e5 {[%clk 1:04:55]} 2. Qh5?! $15 (2. Nf3 {Sound. [%cal Bf3e5]} Nc6 (2... d6 3. d4)
3. Bb5) (2. Ke3 Nc6) Nc6 3. Bc4 Nf6?? 4. Qxf7# 1-0
"""


def overview_of(log):
    return GamePresenter().overview(Replay(GAME, log), 0)


def squares_after(line):
    board = chess.Board()
    for san in line.split():
        board.push_san(san)
    return "".join(str(board.piece_at(square) or ".") for square in chess.SQUARES)


def test_comments_signs_arrows_and_clocks_are_told_apart():
    plies = overview_of(*files.read(ANNOTATED).matches)["plies"]
    start, first, reply, sortie = (ply["notes"] for ply in plies[:4])
    assert start.comments == ["A short <b>lesson</b>."]
    assert (first.signs, first.clock, first.comments) == (
        ["!"],
        "04:58",
        ["Aims at f7.\n\nMind it."],
    )
    assert sorted(first.marks) == ["Gd1h5", "Rf1c4", "Yf7"]
    assert (reply.clock, reply.comments, sortie.signs) == ("1:04:55", [], ["?!", "=+"])


def test_each_move_of_a_variation_has_its_position_unless_it_is_illegal():
    sound, illegal = overview_of(*files.read(ANNOTATED).matches)["plies"][3]["notes"].variations
    lines = ["Nf3", "Nf3 Nc6", "Nf3 d6", "Nf3 d6 d4", "Nf3 Nc6 Bb5"]
    moves = [word for word in sound if "ply" in word]
    assert [w["ply"]["squares"] for w in moves] == [squares_after(f"e4 e5 {x}") for x in lines]
    assert moves[0]["marks"] == ["Bf3e5"]
    assert illegal == [{"text": "2."}, {"text": "Ke3"}, {"text": "Nc6"}]


def test_what_follows_a_null_move_can_be_read():
    [log] = files.read("1. e4 e5 2. Nf3 -- {idea} 3. Nxe5 1-0").matches
    [rest] = overview_of(log)["plies"][-1]["notes"].variations
    assert [word["text"] for word in rest] == ["--", "idea", "Nxe5"]


def test_each_move_knows_its_step_though_offers_lie_between():
    log = begin("chess", "e4", "e5", "draw", "decline", "Nf3").log()
    assert [ply["step"] for ply in overview_of(log)["plies"]] == [0, 1, 2, 5]


@pytest.mark.parametrize(
    ("ply", "moves", "expected"),
    [(0, "d2d4 d7d5", "d4 d5"), (1, "c7c5 g1f3", "e4 c5 Nf3"), (2, "g1f3", "e4 e5 Nf3")],
)
def test_a_tried_line_is_a_variation_that_another_program_reads(ply, moves, expected):
    match = begin("chess", "e4", "e5", "resign", rules="standard")
    tried = [{"ply": ply, "moves": moves.split()}]
    noted = GamePresenter().with_tried(match.log(), match.view(), tried)
    game = chess.pgn.read_game(io.StringIO(files.write(noted)))
    [fork] = (node for node in [game, *game.mainline()] if len(node.variations) == 2)
    played = fork.variations[1].end().board().move_stack
    assert not game.errors
    board = chess.Board()
    assert [board.san_and_push(move) for move in played] == expected.split()
    assert Match.restore(GAME, noted).view() == match.view()


def test_a_failed_puzzle_spells_out_its_solution():
    view = begin("chess", "resign", rules="standard", puzzle=TWO_MATES).view()
    scene = GamePresenter().scene(view)
    assert (english(scene["solution"]), scene["solution_from"]) == ("Solution: Re8#", 1)
