"""PGN as people have it: a slip costs no more than it must, and no move is guessed."""

from pathlib import Path

import pytest

from oraksil.core.contents import PartlyBad
from oraksil.games.chess import GAME, files
from tests.support import begin, english

AWKWARD = Path(__file__).parents[1] / "awkward"
GOOD = '[Event "Good"]\n\n1. c4 *\n\n'


def plies(contents):
    return [sum(not a.startswith("verdict") for a in log.actions) for log in contents.matches]


def notes(contents):
    return " ".join(map(english, contents.notes))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "lengths", "note"),
    [
        ("ep-suffix", [5], ""),
        ("novelty", [5], ""),
        ("verdict-sign", [3], ""),
        ("comment-tags", [2], ""),
        ("leading-comment", [2], ""),
        ("tag-backslash", [2], ""),
        ("tag-unquoted", [2], ""),
        ("misnumbered", [5], "line 3: move 3 is numbered 4"),
        ("stray-bracket", [2, 2], 'Game 2, line 7: "]"'),
        ("double-forfeit", [3], "Game 2 has no moves"),
        ("diagram", [2, 0], ""),
        ("mixed-variant", [3], "Three-check"),
    ],
)
def test_small_slips_are_read(name, lengths, note, line_end):
    text = (AWKWARD / f"{name}.pgn").read_text("utf-8").replace("\n", line_end)
    assert files.recognises(text)
    contents = files.read(text)
    assert plies(contents) == lengths
    assert note in notes(contents) if note else not contents.notes


def test_a_file_of_only_another_variant_is_refused(oraksil):
    run = oraksil("import", AWKWARD / "crazyhouse.pgn")
    assert (run.status, "Crazyhouse" in run.err, "--skip-bad" in run.err) == (2, True, False)


@pytest.mark.parametrize("name", ["illegal-move", "results-disagree"])
def test_a_bad_game_refuses_the_file_unless_it_is_skipped(oraksil, name):
    refused = oraksil("import", AWKWARD / f"{name}.pgn")
    assert (refused.status, "--skip-bad" in refused.err) == (2, True)
    skipped = oraksil("import", "--skip-bad", AWKWARD / f"{name}.pgn")
    assert "Skipped game 2" in skipped.out
    assert "Imported 1 match" in skipped.out


@pytest.mark.parametrize(
    ("tag", "event"),
    [
        ("[Event Club night]", "Club night"),
        ('[Event "Club night]', "Club night"),
        ('[Event Club night"]', "Club night"),
        ('[Event "Club night"', "Club night"),
        ('[Event "Open \\"]', "Open \\"),
    ],
)
def test_a_careless_tag_keeps_its_value(tag, event):
    text = f"{tag}\n\n1. e4 *\n"
    assert files.recognises(text)
    assert [log.options["event"] for log in files.read(text * 2).matches] == [event, event]


@pytest.mark.parametrize(
    ("moves", "note"),
    [
        ("1. e4 =/+ e5 □ 2. Nf3 TN (2. f4 N) ⇆ 1 - 0", ""),
        ("1. e4 e5 (1... Sf6 or so) 2. Nf3 *", ""),
        ("1. e4 e5 2. Nf3 Black resigns 1-0", '"Black" and 1 more'),
        ("1. e4 0:05 e5 2. Nf3 *", '"0:05"'),
        ("1. e4 2... e5 3. Nf3 *", "move 1 is numbered 2"),
        ('1. e4 e5 2. Nf3 *\nAnd so home.\n[Event "B"]', "Game 2 has no moves"),
    ],
)
def test_annotations_change_no_move(moves, note):
    contents = files.read(moves)
    assert [log.actions[:3] for log in contents.matches] == [("e2e4", "e7e5", "g1f3")]
    assert note in notes(contents) if note else not contents.notes


@pytest.mark.parametrize(
    "bad",
    [
        "1. e4 e5 2. Qh9 *",
        "1. Sf3 Sf6 *",
        "1. e4 e5 2. d4 3. d5 *",  # Black's reply is lost, and d5 would pass for it.
        "1. e4 e5 3... d4 *",
        "2. Nf3 Nc6 *",
        "1. e4 e5 1. d4 d5 *",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. OO *",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. \u041e-\u041e *",
        f"1. e4 {'x' * 40}e5 *",
        "1. e4 [see diagram] e5 *",
        "1. [ e4 e5 *",
        "1. e4 {never closed *",
        "{never closed 1. e4 *",
        "1. e4 (1. d4 *",
        "(1. e4 *",
        "1. e4 d4 } e5 *",
        '[White "A"]\n[White "B"]\n1. e4 *',
        pytest.param(f'[White "{"x" * 2**20}"]\n1. e4 *', id="long name"),
    ],
)
def test_a_doubtful_game_is_refused_and_takes_no_neighbour_with_it(bad):
    with pytest.raises(PartlyBad) as caught:
        files.read(f'{GOOD}[Event "Bad"]\n{bad}\n\n{GOOD}[Event "Last"]\n1. c4 {{fine}} *')
    assert english(caught.value.message).startswith("game 2, line ")
    assert len(english(caught.value.message)) < 200
    assert [log.actions for log in caught.value.rest.matches] == [("c2c4",)] * 3


@pytest.mark.parametrize(
    "empty",
    [
        '[Result "+/-"]\n+/-',
        '[Result "1-0 ff"]\nWhite wins by forfeit 1-0',
        '[Variant "Atomic"]\n*',
        '[SetUp "1"]\n[White "A"]\n[White "B"]\n*',
        '[Result "0-0"]\n0-0',
    ],
)
def test_a_game_without_moves_is_skipped_whatever_it_says(empty):
    contents = files.read(f'[Event "Empty"]\n{empty}\n\n{GOOD}')
    assert (plies(contents), notes(contents)) == ([1], "Game 1 has no moves, and was skipped.")


def test_a_lone_castling_from_a_set_position_is_a_move():
    (log,) = files.read('[FEN "4k3/8/8/8/8/8/8/4K2R w K"]\n0-0').matches
    assert log.actions == ("e1g1",)


@pytest.mark.parametrize(
    ("tag", "date"),
    [("1997.05.11", "1997-05-11"), ("1997.05.??", "1997-05"), ("????.??.??", None), ("May", None)],
)
def test_the_date_of_an_imported_game(tag, date):
    (log,) = files.read(f'[Date "{tag}"]\n1. e4 *').matches
    assert GAME.recorded_date(log.options) == date


def test_an_endless_name_is_cut_so_that_the_export_can_be_imported():
    text = files.write(begin("chess", "e4", white_name="x" * 2**20).log())
    assert [log.options["white_name"] for log in files.read(text).matches] == ["x" * 4096]
