"""Whatever a PGN file holds comes back out. python-chess reads both, as the oracle."""

import io
import re

import chess.pgn
import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.progress import no_progress
from oraksil.core.replay import Replay
from oraksil.games.chess import GAME, coach, files
from oraksil.games.chess.web import GamePresenter
from oraksil.window.replay import ReplayScene
from tests.support import english, refusal_of

RICH = """[Event "Club \\"night\\""]
[White "김"]
[Black "Lee"]
[Result "1-0"]
[ECO "C23"]
[WhiteElo "1500"]

{Before it all} 1. e4! {[%clk 0:05:00] Best by test} e5 (1... c5 $14 {Sicilian} 2. Nf3
(2. c3!? d5) 2... d6) (1... e6) 2. Bc4 $1 $16 Nc6 3. Qh5?! Nf6?? {Oops} 4. Qxf7# 1-0
"""
BARE = RICH.split("[ECO")[0] + "\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"


def tree(node):
    said = " ".join(node.comments if hasattr(node, "comments") else [node.comment]).split()
    return node.move, node.nags, said, [tree(each) for each in node.variations]


def as_read(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    return dict(game.headers), tree(game)


@pytest.fixture
def exported(oraksil, tmp_path):
    def after_importing(*texts):
        for text in texts:
            (tmp_path / "in.pgn").write_text(text, "utf-8")
            assert oraksil("import", tmp_path / "in.pgn").status == 0
        (tmp_path / "out.pgn").unlink(missing_ok=True)
        assert oraksil("export", 1, tmp_path / "out.pgn").status == 0
        assert oraksil("export", 2, tmp_path / "other.pgn").status == 2
        return (tmp_path / "out.pgn").read_text("utf-8")

    return after_importing


@pytest.mark.parametrize("order", [[RICH], [BARE, RICH], [RICH, BARE], [RICH, RICH]])
def test_every_tag_comment_glyph_and_variation_is_kept_once(exported, order):
    assert as_read(exported(*order)) == as_read(RICH)


def test_two_copies_add_up_and_an_export_adds_nothing(exported):
    other = BARE.replace("Nc6", "Nc6 {Natural} (2... Nf6)").replace("[Res", '[Mode "OTB"]\n[Res')
    both = RICH.replace("Nc6", "Nc6 {Natural} (2... Nf6)").replace("[Res", '[Mode "OTB"]\n[Res')
    assert as_read(written := exported(RICH, other)) == as_read(both)
    assert exported(written) == written


def test_a_variation_is_not_lost_to_another_with_the_same_moves_in_it(exported):
    lines = "(1. d4 d5)", "(1. d4 Nf6 2. c4 e6 3. Nc3 d5)"
    written = exported(*(BARE.replace("e4", f"e4 {line}") for line in lines))
    assert as_read(written) == as_read(BARE.replace("e4", f"e4 {' '.join(lines)}"))


def test_a_variation_keeps_its_checks(exported):
    line = "(3. Bxf7+ $2 3... Kxf7)"
    assert line in " ".join(exported(BARE.replace("Qh5", f"Qh5 {line}")).split())


def test_real_files_come_back_whole(samples):
    for name in ("kasparov-deep-blue-1997", "nepomniachtchi-liren-game1", "anastasian-lewis"):
        text = (samples / "pgn" / f"{name}.pgn").read_text("utf-8")
        assert as_read(files.write(files.read(text).matches[0])) == as_read(text)


@pytest.mark.parametrize(
    "note", ["e5", "1-0", '[Event \\"x\\"]', "{open", "( e5", ") (", "{a\\rb}", ";a\\ne5"]
)
def test_a_match_files_notes_cannot_pass_for_moves_or_tags(note):
    with pytest.raises(Refusal):
        GAME.restore({"notes": f'[{{}},{{"1":["{note}"]}},"e2e4"]'})


@pytest.mark.parametrize("unplayed", ['["e5"]', '["--","1-0"]', '["--",5]', "7", '["--"],["--"]'])
def test_a_match_files_unplayed_moves_must_be_moves_after_a_null_move(unplayed):
    with pytest.raises(Refusal):
        GAME.restore({"notes": f'[{{}},{{}},"e2e4",{unplayed}]'})


NULL_MOVE = '[Result "1-0"]\n\n1. e4 e5 2. Nf3 -- {idea} 3. Nxe5 {notes} d6 1-0\n'
CHAPTER = '[FEN "{}"]\n[SetUp "1"]\n\n{{A lesson.}} {{[%csl Gd5]}} *\n'
PLAYABLE, KINGLESS = "4k3/8/8/3R4/8/8/8/4K3 b - - 0 9", "8/8/8/3R4/8/8/8/8 w - - 0 1"


@pytest.mark.parametrize(
    "text",
    [
        NULL_MOVE,
        "1. e4 Z0 2. Bc4! -- (2... e5 {Better}) 3. Qh5 $18 -- 4. Qxf7# {Mate} *",
        '[Event "A"]\n\n{Black to begin} 1. -- e5 *',
        '[Event "A"]\n\n{Only an introduction} *',
        '[Result "1-0"]\n\n{Black did not come} 1-0',
        CHAPTER.format(PLAYABLE),
        CHAPTER.format(KINGLESS),
        f'[FEN "{PLAYABLE}"]\n[SetUp "1"]\n\n9... -- 10. Re5+ *',
    ],
)
def test_null_moves_and_chapters_without_moves_come_back_whole(exported, text):
    written = exported(text)
    assert as_read(written) == as_read(text)
    assert all(word in written for word in text.split() if word.endswith(("+", "#")))
    assert exported(written, text) == written


def test_what_follows_a_null_move_is_added_to_a_copy_that_lacks_it(exported):
    annotated = NULL_MOVE.replace("d6", "d6 {Too late}")
    assert as_read(exported("1. e4 e5 2. Nf3 1-0", NULL_MOVE, annotated)) == as_read(annotated)


@pytest.mark.parametrize(
    ("fen", "engine"), [(PLAYABLE, "computer"), (KINGLESS, "computer"), (KINGLESS, "uci:missing")]
)
def test_the_coach_keeps_the_comments_of_a_chapter_without_moves(fen, engine):
    [log] = files.read(CHAPTER.format(fen)).matches
    view = Match.restore(GAME, log).view()
    study = coach.study_of(log, view, engine, coach.examine(view, engine, no_progress))
    assert study.review.remarks == []
    assert "{A lesson.}" in files.write(study.annotated(english))


def test_a_diagram_is_shown_but_not_played(window):
    [log] = files.read(CHAPTER.format(KINGLESS)).matches
    window.shell.push(ReplayScene(window.shell, Replay(GAME, log)))
    window.settle()
    assert window.shows("This is a diagram")
    match = Match.restore(GAME, log)
    assert "diagram" in english(GamePresenter().scene(match.view())["verdict"])
    assert refusal_of(match, "Rd8").code == "over"


@pytest.mark.parametrize("fen", [PLAYABLE, KINGLESS])
def test_a_chapter_without_moves_is_listed_and_replayed(oraksil, exported, fen):
    exported('[White "Lesson one"]\n' + CHAPTER.format(fen))
    assert re.search("Lesson one.*unfinished", oraksil("saves").out)
    view = oraksil("replay", 1, "--json").replies[-1]
    assert (view["fen"], view["result"]) == (fen, None)


def test_a_bad_game_without_moves_is_skipped_with_its_cause():
    contents = files.read('[Event "A"]\n[Result "+/-"]\n{Forfeit} *\n\n[Event "B"]\n1. e4 *')
    assert [log.options["event"] for log in contents.matches] == ["B"]
    assert "game 1, line 2: a result is" in english(contents.notes[0])


SENTENCES = 'The pawn [%cal Ge2e4] takes 100 % of the centre (or so), see [Event "x"] here. '
PARAGRAPHS = [f"{number}. {SENTENCES * 9}".strip() for number in range(3)]


@pytest.mark.parametrize(
    "moves", ["1. e4 {TEXT} e5 *", "{TEXT} 1. e4 *", "1. e4 (1. d4 {TEXT} d5) e5 *"]
)
def test_a_long_comment_keeps_its_paragraphs_in_short_lines(exported, moves):
    text = moves.replace("TEXT", "\n\n".join(PARAGRAPHS))
    written = exported(text)
    assert max(map(len, written.splitlines())) < 256
    said = written[written.index("{") + 1 : written.index("}")]
    assert [" ".join(each.split()) for each in said.split("\n\n")] == PARAGRAPHS
    assert not any(line.startswith(("%", "[")) for line in said.splitlines())
    assert as_read(written) == as_read(text)
    assert exported(written, text) == written


@pytest.mark.parametrize("said", [f"{SENTENCES * 20} :-}} {SENTENCES * 5}", "長" * 2000])
@pytest.mark.parametrize("moves", ["1. e4 ;TEXT\ne5 *", "1. e4 (1. d4 ;TEXT\nd5) e5 *"])
def test_any_long_comment_is_written_in_short_lines_and_only_once(exported, moves, said):
    text = moves.replace("TEXT", said)
    written = exported(text)
    assert max(map(len, written.splitlines())) < 256
    assert re.sub(r"[\s{};]", "", said) in re.sub(r"[\s{};]", "", written)
    assert exported(written, text) == written


def test_a_copy_with_paragraphs_replaces_one_that_lost_them(exported):
    assert "{One.\n\nTwo.} *" in exported("1. e4 {One. Two.} *", "1. e4 {One.\n\nTwo.} *")


def test_a_glyph_before_the_first_move_is_not_doubled_by_its_export(exported):
    assert exported(exported('[Event "A"]\n$10 1. e4 *')).count("$10") == 1


def test_a_move_keeps_one_clock(exported):
    copies = "1. e4 {[%clk 0:05:00]} *", "1. e4 {[%eval 0.2] [%clk 0:04:59.9]} *"
    assert "1. e4 {[%clk 0:05:00]} {[%eval 0.2]} *" in exported(*copies, *copies)


@pytest.mark.parametrize(
    ("one", "other", "are_different"),
    [
        ('[UTCTime "10:00:00"]', '[UTCTime "10:05:00"]', True),
        ('[Link "https://a.example/1"]', '[link "https://a.example/2"]', True),
        ('[Link "a/1"][UTCTime "10:00:00"]', '[Link "a/2"][UTCTime "10:00:00"]', True),
        ('[EndTime "10:00:00"]', '[EndTime "10:05:00"]', True),
        ('[ChapterName "Forks"]', '[ChapterName "Pins"]', True),
        ("1. -- e5", "1. -- d5", True),
        ("1. -- e5", "1. Z0 e5 {Fine}", False),
        ('[UTCTime "10:00:00"]', "", False),
        ('[UTCTime "10:00:00"]', '[UTCTime "??:??:??"]', False),
        ('[UTCTime "10:00:00"]', '[Link "https://a.example/1"]', False),
        ('[UTCTime "09:00:00"][ECO "A00"]', '[UTCTime "9:00:00"][ECO "B00"] {Good}', False),
        ('[Link "https://www.a.example/1"]', '[Link "http://a.example/1/"]', False),
        ('[Link "a/1"][EndTime "10:00:00 PDT"]', '[Link "a/1"][EndTime "17:00:00 UTC"]', False),
    ],
)
def test_two_playings_are_told_from_two_copies(one, other, are_different):
    first, second = (files.read(f"{text} e4 *").matches[0].options for text in (one, other))
    assert GAME.are_different_matches(first, second) == are_different
    assert GAME.are_different_matches(second, first) == are_different
