"""The console as a person meets it, on a pseudo-terminal."""

import json
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.support import begin
from tests.terminal import PseudoTerminal


class Person:
    def __init__(self, terminal):
        self.terminal = terminal
        self.said = self._until_prompt(0)

    def type(self, *lines):
        """What was said after the last line."""
        for line in lines:
            start = len(self.terminal.output)
            self.terminal.type(f"{line}\r")
            self.said = self._until_prompt(start)
        return self.said

    def pick(self, label):
        return self.type(re.findall(rf"(\d+)  .*{label}", self.said)[-1])

    def _until_prompt(self, start):
        def said():
            text = self.terminal.output[start:].decode(errors="replace")
            return re.sub(r"\x1b\[[\d;?]*\w", "", text)

        self.terminal.wait_for(lambda: said().endswith("> "))
        return said()


@pytest.fixture
def person(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        yield lambda *words, **variables: Person(
            stack.enter_context(closing(PseudoTerminal(*words, **variables)))
        )


def marks(oraksil):
    return [match["assisted"] for match in oraksil("saves", "--json").replies[0]]


def latest_secret(home):
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        [(seed,)] = db.execute("SELECT seed FROM matches ORDER BY id DESC LIMIT 1")
    return begin("baseball", "cheat", digits=5, seed=seed).view()["secret"]


def test_a_window_is_offered_only_where_there_is_a_display(person):
    assert "window" not in person(SSH_CONNECTION="x").said
    assert "window" in person(SDL_VIDEODRIVER="dummy").said


def test_the_language_is_chosen_in_the_launcher_and_remembered(person):
    assert "숫자 야구" in person().pick("한국어")
    assert "Number baseball" in person().pick("English")


def test_set_up_is_remembered_for_people_and_not_for_scripts(person, oraksil):
    someone = person()
    assert "4 digits" in someone.type(1, 1, 2, "")
    assert "1  Start" in someone.type("q")
    assert "Number [2]" in person().type(1, 1)
    assert "Number [2]" not in oraksil(typed=["1", "1", "", ""]).out


@pytest.mark.parametrize("word", ["hint", "undo", "cheat"])
def test_a_person_is_asked_once_before_the_rank_is_lost(person, oraksil, word):
    someone = person("baseball", "--digits", 5)
    assert "will not be ranked" in someone.type("12345", "54321", word)
    someone.type("")
    assert marks(oraksil) == [False]
    someone.type(word, "y")
    assert marks(oraksil) == [True]
    assert "y for yes" not in someone.type("hint")


def test_a_person_is_asked_before_an_export_or_no_save_costs_the_rank(person, oraksil, tmp_path):
    oraksil("baseball", "--digits", 5, typed=["12345"])
    someone = person("--no-save")
    someone.pick("Continue")
    assert "be ranked. Go on?" in someone.type(1)
    someone.type(""), someone.pick("Library"), someone.type(1), someone.pick("Export")
    assert "will not be ranked" in someone.type("")
    assert "Nothing was exported" in someone.type("")
    assert (marks(oraksil), list(tmp_path.glob("*.json"))) == ([False], [])


def test_a_win_is_told_its_rank(person, home):
    someone = person("baseball", "--digits", 5)
    for misses, standing in [(2, "first ranked win"), (1, "personal best"), (3, "Rank 3 of 3")]:
        someone.type(*["12345", "23456", "34567"][:misses])
        assert standing in someone.type(latest_secret(home))


def test_korean_words_are_commands(person, oraksil):
    someone = person("--lang", "ko")
    assert "무르기" in someone.type(1, 1, 3, "", "12345", "도움말")
    assert "순위에 오르지" in someone.type("힌트")
    someone.type("네")
    assert marks(oraksil) == [True]
    assert "게임 시작" in someone.type("나가기")
    assert "오락실" in someone.type("종료")
    someone.terminal.type("종료\r")
    assert someone.terminal.exit_status() == 0


@pytest.fixture
def archive(oraksil, tmp_path):
    whites = [*(f"Kim {number}" for number in range(8)), "MÜLLER", "Müller"]
    (tmp_path / "a.pgn").write_text(
        "".join(f'[White "{white}"]\n[Black "Lee"]\n\n1. e4 e5 1-0\n\n' for white in whites),
        "utf-8",
    )
    (tmp_path / "record.txt").write_text("Normal:7\nHard:9\n")
    oraksil("import", tmp_path / "a.pgn", tmp_path / "record.txt")
    oraksil("baseball", "--secret", "421", typed=["421", "123"])


def test_the_library_pages_filters_and_exports(person, archive, tmp_path):
    someone = person()
    assert "1 to 7 of 12" in someone.pick("Library")
    assert "Kim 0" in someone.pick("Show older")
    someone.pick("Filter"), someone.pick("Chess"), someone.pick("Imported")
    assert "Kim" not in someone.type("müller")
    someone.pick("Export all 2")
    assert "Wrote 2 matches" in someone.type("")
    text = (tmp_path / "chess.pgn").read_text("utf-8")
    assert re.findall(r'White "(.*)"', text) == ["MÜLLER", "Müller"]
    someone.pick("Export all 2")
    assert "Replace it?" in " ".join(someone.type("").split())


def test_the_library_deletes_only_after_a_yes(person, archive, oraksil):
    someone = person()
    someone.pick("Library")
    for answer, left in [("", 12), ("y", 11)]:
        someone.type(1), someone.pick("Delete"), someone.type(answer)
        assert len(marks(oraksil)) == left
    for answer, scores in [("n", [7, 9, 1]), ("y", [1])]:
        someone.pick("Delete imported scores"), someone.type(answer)
        assert [r["score"] for r in oraksil("records", "baseball", "--json").replies[0]] == scores


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        (["baseball"], [11, 12]),
        (["--only", "unfinished"], [12]),
        (["--only", "imported", "--player", "mü"], [9, 10]),
        (["--player", "%"], []),
    ],
)
def test_saves_filters(oraksil, archive, words, ids):
    assert [match["id"] for match in oraksil("saves", "--json", *words).replies[0]] == ids


def test_delete_takes_all_that_are_named_or_none(oraksil, archive):
    assert oraksil("delete", 1, 99, "--yes").status == 2
    assert "Nothing was deleted" in oraksil("delete", 1, typed=[""]).out
    assert "Deleted 11 matches" in oraksil("delete", "1-10", 11, 3, typed=["y"]).out
    assert [match["id"] for match in json.loads(oraksil("saves", "--json").out)] == [12]
    assert [r["score"] for r in oraksil("records", "--json").replies[0]] == [7, 9]


def test_many_games_go_to_one_pgn_and_come_back(oraksil, archive, tmp_path, monkeypatch):
    assert oraksil("export", "1-11", tmp_path / "all.pgn").status == 2
    assert oraksil("export", "1-2", tmp_path / "all.json").status == 2
    assert "Wrote 10 matches" in oraksil("export", "all", tmp_path / "all.pgn").out
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "other"))
    assert "Imported 10 matches" in oraksil("import", tmp_path / "all.pgn").out


def test_a_win_over_the_computer_offers_a_rematch_and_the_next_skill(person, tmp_path):
    (tmp_path / "short.map").write_text("S R\nE\n")
    someone = person("bridge", "--map", "short.map", "--bots", 1, "--skill", 1)
    assert "Play again" in someone.type("roll", "R")
    assert "A new match begins" in someone.pick("Next skill: 2")


def test_leaving_says_that_the_game_is_saved_and_its_menu_continues_it(person):
    someone = person()
    assert "Continue" not in someone.type(1)
    said = someone.type(1, 3, "", "12345", "q")
    assert "oraksil resume 1" in said
    assert "3  Back" in said
    someone.pick("Continue")
    assert "try 2" in someone.type(1)
    assert "Continue" not in someone.type("q", "q", 2)


def test_a_script_can_continue_from_a_games_menu_too(oraksil):
    oraksil("baseball", "--secret", 421, typed=["128"])
    assert "try 2" in oraksil(typed=["1", "5", "1"]).out


def test_a_script_is_asked_every_question_and_enter_takes_the_flags_defaults(oraksil):
    out = oraksil(typed=["4", "1", *[""] * 6, "e4", "q"]).out
    assert "Chess960" in out
    assert out.count("3  Back") == 2
    view = oraksil("replay", 1, "--json").replies[0]
    assert view["seats"] == {"white": "human", "black": "human"}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", ["baseball", "bridge", "chess"])
def test_help_fits_the_screen_and_offers_only_what_the_game_has(person, game, language):
    said = person(game, "--lang", language).type("help")
    assert len(said.splitlines()[1:]) <= 24
    assert "review" in said


@pytest.mark.parametrize(("game", "before"), [("chess", []), ("bridge", ["이동"])])
def test_a_refusal_quotes_korean_as_it_was_typed(person, game, before):
    assert '"아무"' in person(game, "--lang", "ko").type(*before, "아무")


def test_bridge_names_a_hidden_piece_and_takes_the_words_of_its_korean_prompt(person):
    someone = person("bridge")
    assert "(1) is under (2)" in someone.said
    said = someone.type("쉬기")
    assert "Player 1 stays" in said
    assert "is under" not in said


def test_the_bridge_panel_fits_eighty_columns(oraksil, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    out = oraksil("bridge", "--bots", 2, "--seed", 1).out
    assert "finished 1st" in out
    assert max(len(line) for line in out.splitlines() if re.search("points|P. H.", line)) <= 80


def test_a_duel_is_told_in_order_and_its_record_says_who_won(person):
    someone = person("baseball", "--mode", "duel", "--secret", 421, "--seed", 1)
    assert "secret 421" not in someone.type(123)
    said = someone.type("secret 368", 421)
    parts = ["You got it", "one last guess", "The computer guesses", "  Computer", "You win!"]
    assert sorted(parts, key=said.index) == parts
    assert "won, assisted" in person().type(1, 2, 1)


def test_a_reviews_chart_is_labelled_and_comes_before_the_words(person):
    said = person("chess", "--rules", "standard").type("f3", "e5", "g4", "Qh4", "review")
    parts = ["↑ White", "start to end", "↓ Black", "Judged by Oraksil", "2. g4??"]
    assert sorted(parts, key=said.index) == parts


def test_the_library_shows_its_filter_and_names_what_it_would_delete(person, archive):
    someone = person()
    someone.pick("Library"), someone.pick("Filter"), someone.pick("Chess"), someone.pick("Imported")
    assert "Library (Chess, Imported, Search: kim 3)" in someone.type("kim 3")
    someone.type(1)
    assert 'Delete "Chess: Kim 3' in someone.pick("Delete")


def test_a_row_tells_a_lone_player_how_it_went(oraksil):
    oraksil("chess", "--black", "computer", typed=["e4", "resign"])
    assert "against Solid Bear · White vs Solid Bear · you lost" in oraksil("saves").out
