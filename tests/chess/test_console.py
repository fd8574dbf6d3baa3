import pytest

from oraksil.console.io import Console
from oraksil.games.chess.console import Screen
from oraksil.games.chess.rules.fen import START
from oraksil.text.translator import Translator
from tests.support import begin, run_process

DOUBLED = "1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2"
ALMOST_THREE_TIMES = "Nf3|Nf6|Ng1|Ng8|Nf3|Nf6|Ng1"

AFTER_B3 = """
8 r n b q k b n r
7 p p p p p p p p
6 . . . . . . . .
5 . . . . . . . .
4 . . . . . . . .
3 . P . . . . . .
2 P . P P P P P P
1 R N B Q K B N R
  a b c d e f g h
"""


def test_a_pipe_gets_letters_after_every_move(oraksil):
    run = oraksil("chess", typed=["move b2 b3", "flip"])
    assert run.status == 0
    assert AFTER_B3 in run.out
    assert "8 r n b k q b n r\n  h g f e d c b a" in run.out
    assert "\x1b" not in run.out


@pytest.mark.parametrize(
    ("typed", "english", "korean"),
    [
        ("STATUS", "White: 38\nBlack: 38\nThe sides are level.", "백: 38점\n흑: 38점\n동점"),
        ("moves G1", "g1 knight: f3, h3", "g1 나이트: f3, h3"),
        ("moves", "h2 pawn: h3, h4", "h2 폰: h3, h4"),
        ("moves a1", "rook on a1 has no move", "a1의 룩은 갈 곳이 없습니다"),
        ("moves e4", "no piece on e4", "e4에는 기물이 없습니다"),
        ("moves z9", "not a square", "칸은 없습니다"),
        ("fen", START, START),
        ("e4|start|fen", START, START),
        ("help", "move a7 a8 n", "승격"),
        ("ㅜㄹ３", "White: 1. Nf3.", "백: 1. Nf3."),
        ("e4|d7d5", "Black: 1... d5.", "흑: 1... d5."),
        ("e4|d5|e4d5", "2. exd5. It takes the pawn on d5.", "2. exd5. d5의 폰을 잡았습니다."),
        ("e4|d5|e4d5|기보", "1. e4      d5\n  2. exd5\n", "1. e4      d5\n  2. exd5\n"),
        ("e4|d5|undo|e5|history", "1. e4      e5\n", "1. e4      e5\n"),
        ("history", "No move has been played", "아직 둔 수가 없습니다"),
        ("기권", "Black wins by resignation", "백이 기권했습니다. 흑 승"),
        ("f3|e5|g4|Qh4", "White has no escape", "백은 피할 길이 없습니다"),
        (ALMOST_THREE_TIMES, 'type "draw Ng8"', '"draw Ng8"'),
        (f"{ALMOST_THREE_TIMES}|draw Ng8", "Draw by threefold", "3회 반복으로 무승부"),
        (f"{ALMOST_THREE_TIMES}|무승부|f6g8", "Draw by threefold", "3회 반복으로 무승부"),
        ("e4|f5|Qh5", "Check! Black's king on e8", "체크! e8의 흑 킹"),
        ("e4|f5|Qh5|a6", "can be captured now", "지금 잡을 수 있습니다"),
        ("e4|f5|Qh5|a6|Qxe8|moves", "White wins by capturing the king", "백이 이겼습니다"),
        ("draw|e4", "White has offered a draw", "백이 무승부를 제안했습니다"),
        ("draw|e4|e5", "Black declines", "흑이 무승부를 거절했습니다"),
        ("d4|d5|draw|e4|draw", "Draw by agreement", "합의로 무승부"),
        ("draw|e4|draw", "only after both sides have made a move", "한 수씩 둔 뒤에만"),
    ],
)
def test_commands_in_both_languages(oraksil, typed, english, korean):
    assert english in oraksil("chess", "--lang", "en", typed=typed.split("|")).out
    assert korean in oraksil("chess", "--lang", "ko", typed=typed.split("|")).out


def test_status_names_the_half_value_pawns_and_the_leader(oraksil):
    out = oraksil("chess", "--fen", DOUBLED, typed=["status"]).out
    assert "White: 19.5 (half-value pawns: f2, f3)\nBlack: 20\nBlack leads by 0.5." in out


def test_after_the_game_status_names_the_winner_whatever_the_material(oraksil):
    out = oraksil("chess", "--fen", DOUBLED, typed=["resign black", "status"]).out
    assert "Black: 20\nWhite wins by resignation" in out


def test_a_check_that_can_be_answered_is_no_dead_end(oraksil):
    assert "no escape" not in oraksil("chess", typed=["e4", "f5", "Qh5"]).out
    assert "no escape" in oraksil("chess", "--fen", "7k/5Q2/6K1/8/8/8/8/8 b").out


def test_a_person_sees_the_rule_set_and_the_latest_moves_beside_the_board(capsys):
    console = Console(Translator("en"))
    console.is_terminal = console.has_person = True
    Screen(console).show(begin("chess", "Kd8", "Kd1", fen="4k3/8/8/8/8/8/8/4K3 b - - 0 9").view())
    assert capsys.readouterr().out.splitlines()[:4] == [
        "King capture: take the king to win",
        "",
        "8 . . . k . . . .     9. ...     Kd8",
        "7 . . . . . . . .    10. Kd1",
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_help_explains_who(oraksil, language):
    out = oraksil("chess", "--lang", language, "--help").out
    assert all(word in out for word in ("human", "computer", "uci:stockfish"))


def test_end_leaves(oraksil):
    assert "level" not in oraksil("chess", typed=["end", "status"]).out


def test_a_bad_fen_is_a_bad_option(oraksil):
    run = oraksil("chess", "--fen", "4k3/8/8/8/8/8/8/Q7 w - - 0 1")
    assert run.status == 2
    assert "White has no king" in run.err


@pytest.mark.parametrize("encoding", ["ascii", "cp949"])
def test_narrow_encodings_get_letters(encoding):
    run = run_process("chess", typed=["b2b3"], PYTHONIOENCODING=encoding)
    assert (run.returncode, AFTER_B3 in run.stdout) == (0, True)


def test_a_terminal_gets_colour_and_solid_pieces_and_the_last_move_marked():
    console, lines = Console(Translator("en")), []
    console.has_colour, console.write = True, lambda *spans: lines.append(spans)
    Screen(console).show(begin("chess", "e2e4").view())
    ranks = lines[1:9]
    cells = {
        f + row[0].strip(): c for row in ranks for f, c in zip("abcdefgh", row[1:], strict=True)
    }
    # A pawn is asked for as text, and the next cell's column is named in case it comes out wide.
    assert [cells[name][0] for name in ("a2", "b7")] == [" ♟\ufe0e \x1b[7G", " ♟\ufe0e \x1b[10G"]
    assert all(len(text) == 3 for text, _ in cells.values() if "♟" not in text)
    assert cells["a2"][1] != cells["b7"][1]  # The same shade of square, in another ink.
    ground = {name: style.split()[-1] for name, (_, style) in cells.items()}
    assert [name for name in ground if ground[name] not in (ground["a1"], ground["a2"])] == [
        "e4",
        "e2",
    ]


def test_the_json_pipe(oraksil):
    typed = ["move b2 b3", "e7e4", "resign", "e5", f"new --rules standard --fen '{DOUBLED} b'"]
    run = oraksil("chess", "--json", typed=typed)
    opening, moved, refused, resigned, late, fresh = run.replies
    assert (opening["fen"], len(opening["moves"]), opening["result"]) == (START, 20, None)
    assert '"score": {"white": 38, "black": 38}' in run.out
    assert (moved["history"], moved["turn"], moved["start"]) == (["b2b3"], "black", START)
    assert (refused["error"], late["error"]) == ("illegal", "over")
    assert (resigned["result"], resigned["moves"], resigned["over"]) == ("1-0", [], True)
    assert (fresh["rules"], fresh["score"]) == ("standard", {"white": 19.5, "black": 20})


def test_a_replay_offers_no_commands_of_play(oraksil):
    played = oraksil("chess", typed=["e4", "resign"]).out
    advice = Translator("en")("chess.after-the-end")
    assert advice in played
    assert advice not in oraksil("replay", 1, typed=["e"]).out


def test_on_the_pipe_too_a_move_after_draw_is_a_claim(oraksil):
    typed = [*ALMOST_THREE_TIMES.split("|"), "draw", "f6g8"]
    assert oraksil("chess", "--json", typed=typed).replies[-1]["reason"] == "threefold-repetition"
    assert oraksil("replay", 1, "--json").replies[-1]["reason"] == "threefold-repetition"
