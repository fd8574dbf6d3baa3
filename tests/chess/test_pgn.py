import io
import random
from pathlib import Path

import chess
import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.chess import GAME, files
from oraksil.text.translator import Translator
from tests.support import begin, english, refusal_of

DRAW = "1/2-1/2"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def views(text):
    """Each game as the rules see it, which must be as the reader said."""
    logs = files.read(text).matches
    matches = [Match.restore(GAME, log) for log in logs]
    assert [match.log() for match in matches] == logs
    return [match.view() for match in matches]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("anastasian-lewis", [(81, "1-0")]),
        ("chessbase-empty-line", [(134, "0-1")]),
        (
            "kasparov-deep-blue-1997",
            [(89, "1-0"), (89, "1-0"), (95, DRAW), (111, DRAW), (98, DRAW), (37, "1-0")],
        ),
        ("molinari-bordais-1979", [(10, "0-1")]),
        ("nepomniachtchi-liren-game1", [(97, DRAW)]),
        ("uci-moves", [(113, DRAW)]),
        ("utf8-bom", []),
    ],
)
def test_real_files(samples, name, games):
    text = (samples / "pgn" / f"{name}.pgn").read_text(encoding="utf-8")
    assert [(len(view["history"]), view["result"]) for view in views(text)] == games


@pytest.mark.parametrize(
    ("name", "succeeds", "said"),
    [
        ("anastasian-lewis", True, "41... Z0"),
        ("utf8-bom", True, "Game 2 has no moves"),
        ("antichess-programfox", False, "Antichess"),
    ],
)
def test_import_says_what_it_left_out(oraksil, samples, name, succeeds, said):
    run = oraksil("import", samples / "pgn" / f"{name}.pgn")
    assert (run.status == 0) == succeeds
    assert said in run.out + run.err


@pytest.mark.parametrize(
    "ending",
    [
        "2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O-O",
        "2. Nf3 Nc6 3. Bc4 Bc5 4. o-o",
        "2. Nf3 Nc6 3. Bc4 Bc5 4. O–O",
        "2.Nf3 Nc6\n\n3.Bc4 Bc5\r\n\r\n4.0-0 *",
        "2. Ng1-f3!? $1 {a (b} 2... Nc6 (2... d6 (2... --)) ; c\n%d\n3. Bc4 Bc5 4. e1g1 +-",
    ],
)
def test_other_spellings_are_read_rightly(ending):
    (view,) = views(f"1. e4 e5 {ending}")
    assert " ".join(view["history"]) == "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. Sf3", '"Sf3" is not a move'),
        ("1. e4 e5 2. nf3", '"nf3" is not a move'),
        ("1. e4 e5 2. Qh9", '"Qh9" is not a move'),
        ("Meet me at e4 tonight", '"Meet" is not a move'),
        ('1. e4 {oops *\n[Event "B"]\n1. d4 *', "not closed"),
        ('1. e4 {oops *\n[Event "B"]\n1. d4 {fine} d5 *', "not closed"),
        ("1. e4 (1. d4 *", "not closed"),
        ("1. e4 )", "closes nothing"),
        ("1. e4 e5 2. Ke3", "not a legal move"),
        ("1. d4 d5 2. Nf3 e6 3. Nd2", "ambiguous"),
        ("1. e4 e5 1. d4 d5", "move 2 is due"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "ends the game 0-1"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "after the game"),
        ('[Variant "King Capture"] e4 f6 Qh5 a6 Qxe8 a5', "after the game"),
        ('[Result "1-0"] 1. e4 0-1', "tag says 1-0"),
        ('[FEN "8/8/8/8/8/8/8/K7"] 1. Ka2', "no king"),
        ("1. e4 [White resigns] e5", "a tag must"),
        pytest.param("1. e4 " + "(" * 101, "limit of 100", id="deep"),
        pytest.param(SHUFFLE * 25_000 + "e4", "limit of 100,000", id="long"),
    ],
)
def test_a_refusal_names_game_line_and_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        files.read(f"1. d4 *\n\n{text}")
    message = caught.value.message
    assert english(message).startswith("game 2, line 3: ")
    assert cause in english(message)
    assert Translator("ko")(message).startswith("2번째 게임")


def test_progress_follows_each_game():
    shares = []
    files.read("1. e4 1-0 1. d4   0-1", shares.append)
    assert shares == [9 / 21, 1]


@pytest.mark.parametrize(("ending", "result"), [("1-0", "1-0"), ("*", None)])
def test_old_games_play_on_past_automatic_draws(ending, result):
    (view,) = views(SHUFFLE * 40 + ending)
    assert (len(view["history"]), view["result"]) == (160, result)


def test_a_verdict_must_be_the_recorded_result():
    assert refusal_of(begin("chess", "e4"), "verdict 1-0").code == "syntax"
    assert refusal_of(begin("chess", "e4", result="0-1"), "verdict 1-0").code == "syntax"
    assert refusal_of(begin("chess", "e4", result="*"), "verdict *").code == "syntax"


@pytest.mark.parametrize(
    ("actions", "fen", "result"),
    [
        ("e4 f6 Qh5 a6 Qxe8", None, "1-0"),
        ("e4 f6 Qh5 a6", None, None),
        ("e4 resign", None, "1-0"),
        ("d4 d5 draw e4 draw", None, DRAW),
        (SHUFFLE * 2 + "draw", None, DRAW),
        (SHUFFLE * 4, None, DRAW),
        ("Kd8 a8=N Kc7 Nxc7", "4k3/P7/8/8/8/8/8/4K3 b - - 3 40", "1-0"),
    ],
)
def test_king_capture_goes_out_and_comes_back(actions, fen, result):
    match = begin("chess", *actions.split(), **({"fen": fen} if fen else {}))
    text = files.write(match.log(), None)
    assert ('[Variant "King Capture"]' in text) == any(m in actions for m in ("a6", "Kc7"))
    (view,) = views(text)
    assert view["result"] == result
    assert all(view[key] == match.view()[key] for key in ("history", "start", "fen", "rules"))


@pytest.mark.parametrize("seed", range(5))
def test_python_chess_reads_an_export(seed):
    board, chance = chess.Board(), random.Random(seed)
    while not board.is_game_over() and board.ply() < 250:
        board.push(chance.choice(list(board.legal_moves)))
    moves = [move.uci() for move in board.move_stack]
    text = files.write(begin("chess", *moves, rules="standard").log(), None)
    game = chess.pgn.read_game(io.StringIO(text))
    assert (list(game.mainline_moves()), game.errors) == (board.move_stack, [])
    assert game.headers["Result"] == board.result()
    assert views(text)[0]["history"] == moves


def test_names_stay_text_and_tags_are_kept():
    name = '김 "]\n[Result "0-1"] \\'
    match = begin("chess", "e4", "resign", white_name=name, black_name="Lee", date="1997.??.??")
    text = files.write(match.log(), 0)
    (log,) = files.read(text).matches
    assert english(GAME.caption(log.options)) == '김 "] [Result "0-1"] \\ – Lee'
    assert (log.options["date"], log.options["result"]) == ("1997.??.??", "1-0")
    assert files.write(log, None) == text


WORDS = ["1.", "2.", "e4", "e5", "Nf3", "O-O", "--", "1-0", "*", '[FEN "', '[White "', '"]']


@given(st.text() | st.lists(st.sampled_from([*WORDS, *"{}()[];%\n\\"])).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        files.read(text)
    except Refusal as refusal:
        said = [english(refusal.message)]
    else:
        said = [view["fen"] for view in views(text)]
    assert all(said)


def test_a_file_that_opens_with_a_comment_is_not_taken_for_json(oraksil):
    path = Path(__file__).parents[1] / "awkward" / "leading-comment.pgn"
    assert "Imported 1 match" in oraksil("import", path).out


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 1/2",
        "1. e4 e5 ½ {Agreed}\n",
        "1. e4 e5 0.5-0.5",
        "1. e4 e5 ½:½",
        '[Result "1/2"]\n1. e4 e5 1/2-1/2',
        '[Result "1/2"]\n1. e4 e5 *',
    ],
)
def test_a_half_is_a_draw(text):
    assert [view["result"] for view in views(f"{text}\n\n{text}")] == [DRAW, DRAW]


def test_a_half_in_mid_game_ends_nothing():
    (view,) = views("1. e4 e5 1/2 2. Nf3 *")
    assert (len(view["history"]), view["result"]) == (3, None)


@pytest.mark.parametrize("options", [{}, {"chess960": 518}])
@pytest.mark.parametrize(
    "moves",
    [
        "f3 e5 g4 Qh4",
        "d4 e6 c4 Bb4 Nc3 a6 e3 a5 g1e2",  # The other knight is pinned, so this is plain Ne2.
    ],
)
def test_a_lawful_game_of_king_capture_opens_anywhere_and_keeps_its_rules(moves, options):
    match = begin("chess", *moves.split(), **options)
    text = files.write(match.log())
    game = chess.pgn.read_game(io.StringIO(text))
    played = [chess.Move.from_uci(uci) for uci in match.actions]
    assert (game.errors, list(game.mainline_moves())) == ([], played)
    assert chess.Board().variation_san(played) in text
    assert views(text) == [match.view()]


def test_an_export_that_names_the_variant_is_read_and_then_opens_anywhere():
    (log,) = files.read('[Variant "King Capture"]\n1. e4 e5 *').matches
    text = files.write(log)
    assert chess.pgn.read_game(io.StringIO(text)).errors == []
    assert log.options["rules"] == views(text)[0]["rules"] == "king-capture"


def test_every_amateur_game_comes_back_as_python_chess_reads_it(samples):
    def games(text):
        handle = io.StringIO(text)
        read = iter(lambda: chess.pgn.read_game(handle), None)
        return [(dict(game.headers), list(game.mainline_moves())) for game in read]

    text = (samples / "training" / "amateur.pgn").read_text("utf-8")
    assert games("".join(map(files.write, files.read(text).matches))) == games(text)
