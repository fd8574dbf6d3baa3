"""Whatever a PGN file holds comes back out. python-chess reads both, as the oracle."""

import io

import chess.pgn
import pytest

from oraksil.core.message import Refusal
from oraksil.games.chess import GAME, files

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
    for name in ("kasparov-deep-blue-1997", "nepomniachtchi-liren-game1"):
        text = (samples / "pgn" / f"{name}.pgn").read_text("utf-8")
        assert as_read(files.write(files.read(text).matches[0])) == as_read(text)


@pytest.mark.parametrize(
    "note", ["e5", "1-0", '[Event \\"x\\"]', "{open", "( e5", ") (", "{a\\nb}"]
)
def test_a_match_files_notes_cannot_pass_for_moves_or_tags(note):
    with pytest.raises(Refusal):
        GAME.restore({"notes": f'[{{}},{{"1":["{note}"]}},"e2e4"]'})
