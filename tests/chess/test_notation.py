import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.fen import START
from oraksil.text.translator import LANGUAGES, Translator
from tests.support import begin, english, refusal_of

BUSY = "4k3/P7/8/8/8/2p5/1P1B4/R3K2R w KQ"
RULES = st.sampled_from(["king-capture", "standard"])


@pytest.mark.parametrize("rules", ["king-capture", "standard"])
@pytest.mark.parametrize(
    ("fen", "uci", "forms"),
    [
        (START, "b2b3", "move b2 b3|b2b3|b2 b3| MOVE  B2  B3 |b2-b3|B2b3|b3|B3|move b3|♙b3"),
        (START, "g1f3", "Nf3|nf3|NF3|♘f3|♞f3|Ngf3|N1f3|Ng1-f3|Nf3!?|move Nf3"),
        (BUSY, "e1g1", "O-O|o-o|0-0|O–O|O-O+|e1g1|move e1 g1"),
        (BUSY, "e1c1", "O-O-O|0-0-0|e1 c1"),
        (BUSY, "a7a8q", "move a7 a8|a7a8|a8|a8=Q|a8q|A8=Q+|a8=♕#"),
        (BUSY, "a7a8n", "move a7 a8 n|a7a8n|a7a8N|a8=N|a7 a8 knight"),
        (BUSY, "b2c3", "bxc3|bc3|b2c3|b2xc3|B2C3"),
        (BUSY, "d2c3", "Bxc3|Bc3|♗xc3|B2c3|bdc3"),
        (BUSY, "d2e3", "Be3|be3|BE3"),
        (BUSY, "d2c1", "bc1"),
        ("4k3/8/8/8/8/8/1P6/4KB2 w", "f1b5", "bb5"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6|exd6 e.p.|ed6"),
    ],
)
def test_move_forms(rules, fen, uci, forms):
    for form in forms.split("|"):
        assert begin("chess", form, fen=fen, rules=rules).actions == [uci], form


def test_a_bishop_move_is_never_played_by_a_pawn():
    match = begin("chess", fen="4k3/8/8/8/8/2p5/1P6/4K3")
    assert refusal_of(match, "Bxc3").code == "illegal"


@pytest.mark.parametrize("move", ["a7a8k", "move a7 a8 p", "a8=X"])
def test_a_pawn_has_four_promotions(move):
    assert refusal_of(begin("chess", fen=BUSY), move).code == "syntax"


def test_a_pinned_piece_makes_san_ambiguous_only_under_king_capture():
    fen = "4r2k/8/8/8/8/8/4N3/1N2K3"
    assert refusal_of(begin("chess", fen=fen), "Nc3").code == "ambiguous"
    assert begin("chess", "Nc3", fen=fen, rules="standard").actions == ["b1c3"]


def test_python_chess_is_loaded_only_for_san():
    script = (
        "import sys; from oraksil.games.chess import GAME, console;"
        "from oraksil.core.match import Match; match = Match.begin(GAME, {});"
        "match.act('move b2 b3'); match.view(); print('chess' in sys.modules);"
        "match.act('Nf6'); print('chess' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"False", b"True"]


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("4k3/8/8/8/8/8/8/Q7 w - - 0 1", "White has no king"),
        ("3kk3/8/8/8/8/8/8/K7", "Black has 2 kings"),
        ("P3k3/8/8/8/8/8/8/K7", "pawn stands on a8"),
        ("4k3/8/8/8/8/8/8/K6p", "pawn stands on h1"),
        ("", "0 fields"),
        (f"{START} 1", "7 fields"),
        ("4k3/8/K7", "3 ranks"),
        ("4k3/8/8/8/8/8/8/K6", "rank 1 has 7 squares"),
        ("4k3/8/8/8/8/8/x7/K7", '"x" in rank 2'),
        ("4k3/8/8/8/8/8/8/K7 x", "w or b"),
        ("4k3/8/8/8/8/8/8/K7 w KK", "castling"),
        ("4k3/8/8/8/8/8/8/K7 w - e6", "en-passant"),
        ("4k3/8/8/8/8/8/8/K7 w - - -1", "counter"),
        ("4k3/8/8/8/8/8/8/K7 w - - 0 ²", "counter"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(fen, cause):
    with pytest.raises(Refusal) as caught:
        begin("chess", fen=fen)
    assert cause in english(caught.value.message)
    assert Translator("ko")(caught.value.message)


def test_only_standard_refuses_a_check_on_the_side_not_to_move():
    fen = "4k3/8/8/8/8/8/8/K3R3 w"
    assert "e1e8" in begin("chess", fen=fen).view()["moves"]
    with pytest.raises(Refusal) as caught:
        begin("chess", fen=fen, rules="standard")
    assert "Black is in check" in english(caught.value.message)


def test_a_fen_is_completed_and_loses_what_cannot_be_played():
    assert begin("chess", fen=" k7/8/8/8/8/8/8/KR6\r\n").view()["fen"].endswith("KR6 w - - 0 1")
    match = begin("chess", fen="r3k3/8/8/8/4P3/8/8/R2K3R b KQkq e3")
    assert match.view()["fen"].endswith(" b q - 0 1")


@given(
    st.text() | st.from_regex(r"[NBbKPp]?[a-i]?[0-9]?[x -]?[a-h][1-8]=?[QnK]?", fullmatch=True),
    RULES,
)
def test_any_text_is_a_legal_move_or_a_refusal(text, rules):
    match = begin("chess", fen=BUSY, rules=rules)
    legal = [*match.view()["moves"], "draw", "resign white", "resign black"]
    try:
        match.act(text)
    except Refusal:
        assert refusal_of(match, text)
    else:
        assert match.actions[0] in legal


@given(st.integers(0, len(START)), st.integers(0, len(START)), st.text(max_size=4), RULES)
def test_any_text_is_a_position_or_a_refusal(start, length, text, rules):
    try:
        fen = begin("chess", fen=START[:start] + text + START[start + length :], rules=rules)
    except Refusal as refusal:
        outcome = all(Translator(language)(refusal.message) for language in LANGUAGES)
    else:
        outcome = begin("chess", fen=fen.view()["fen"], rules=rules).view() == fen.view()
    assert outcome
