"""Each screen answers the player's question: what happened, who won, and what now."""

import pygame
import pytest
from pygame.event import Event

from oraksil import registry
from oraksil.core.match import Match
from oraksil.storage.tables import listings, records
from oraksil.window import theme
from oraksil.window.screens.home import Home
from oraksil.window.screens.transfer import EncodingQuestion
from tests.support import wait_until

GAMES = """[White "Dvořák"]
[Black "Kim"]
[Date "1997.05.11"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1

[White "Lee"]
[Black "Park"]
[Result "1/2-1/2"]

1. e4 e5 1/2-1/2

[White "김철수"]
[Black "Lee"]
[Result "1-0"]

1. d4 d5 1-0
"""


@pytest.fixture
def arcade(window, tmp_path):
    window.shell.folder = tmp_path
    window.shell.push(Home(window.shell))
    window.post()
    return window


def screen(window):
    return type(window.scene).__name__


def drop(window, path, text):
    path.write_text(text, "utf-8")
    window.post(Event(pygame.DROPFILE, file=str(path)))
    window.settle()


def stored(window):
    return window.shell.arcade.store.read(listings.count, None)


def win_at_baseball(window, misses):
    game = registry.load("baseball")
    peek = window.open(Match(game, game.configure({}), seed=1)).match.branch()
    peek.act("cheat")
    secret = peek.view()["secret"]
    for miss in [guess for guess in ("123", "456", "789", "147") if guess != secret][:misses]:
        window.scene.act(miss)
    window.scene.act(secret)
    window.settle()


def test_an_import_leads_to_its_games_with_players_result_and_date(arcade, tmp_path):
    drop(arcade, tmp_path / "games.pgn", GAMES)
    arcade.check_layout()
    arcade.click("window.see-games")
    arcade.check_layout()
    assert all(map(arcade.shows, ("Dvořák", "Kim won", "draw", "1997-05-11")))


def test_a_backup_leads_to_its_games_too(arcade, tmp_path, oraksil, monkeypatch):
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "phone"))
    oraksil("bridge", "--name", "Minsu", typed=["stay"])
    oraksil("backup", path := tmp_path / "phone.backup")
    arcade.post(Event(pygame.DROPFILE, file=str(path)))
    wait_until(lambda: arcade.post() or arcade.shows("whole backup"))
    arcade.wait(1)
    arcade.click("window.see-games")
    assert arcade.shows("Minsu")


def test_a_button_imports_the_good_games_of_a_bad_file(arcade, tmp_path):
    drop(arcade, tmp_path / "games.pgn", GAMES.replace("e4 e5", "e4 e4"))
    assert stored(arcade) == 0
    assert not arcade.shows("--skip-bad")
    arcade.check_layout()
    arcade.click("window.skip-bad")
    arcade.settle()
    assert stored(arcade) == 2


def test_the_library_is_filtered_by_a_name_in_any_script(arcade, tmp_path):
    drop(arcade, tmp_path / "games.pgn", GAMES)
    arcade.click("window.see-games")
    arcade.click("files.filter.search")
    arcade.press("m", "space")
    arcade.post(Event(pygame.TEXTINPUT, text="철"), Event(pygame.TEXTEDITING, text="수"))
    arcade.check_layout()
    arcade.press("enter")
    assert arcade.shows("김철수")
    assert not arcade.shows("Park")
    assert not arcade.shell.settings.mute


def test_many_games_are_exported_to_one_file_and_deleted_after_a_question(arcade, tmp_path):
    drop(arcade, tmp_path / "games.pgn", GAMES)
    arcade.click("window.see-games")
    arcade.click("Export all 3 as PGN")
    arcade.press("enter")
    assert (tmp_path / "oraksil-chess.pgn").read_text("utf-8").count("[White ") == 3
    arcade.wait(6)
    arcade.click("Delete")
    arcade.check_layout()
    arcade.press("enter")
    assert stored(arcade) == 3
    arcade.click("Delete")
    arcade.click("yes")
    assert stored(arcade) == 2
    assert not arcade.shows("Dvořák")
    arcade.click("Delete all 2")
    arcade.click("yes")
    assert stored(arcade) == 0


def test_imported_scores_are_deleted_after_a_question(arcade, tmp_path):
    drop(arcade, tmp_path / "record.txt", "Normal:7\nHard:3\n")
    arcade.click("window.see-records")
    arcade.check_layout()
    arcade.click("Delete 2 imported scores")
    arcade.click("yes")
    assert arcade.shell.arcade.store.read(records.history, None) == []


@pytest.mark.parametrize("deed", ["window.hint", "window.undo", "window.export"])
def test_a_player_is_asked_before_losing_the_rank(arcade, deed):
    live = arcade.begin("baseball", "1234", digits=4)
    arcade.click(deed)
    assert arcade.shows("will not be ranked")
    arcade.check_layout()
    arcade.press("enter")
    arcade.settle()
    assert not live.match.assisted
    arcade.click(deed)
    arcade.click("yes")
    if deed == "window.export":
        arcade.press("enter")
    arcade.settle()
    assert live.match.assisted


def test_a_win_is_told_with_its_rank_or_as_a_personal_best(arcade):
    for misses, words in ((2, "first ranked win"), (3, "Rank 2 of 2"), (1, "personal best")):
        win_at_baseball(arcade, misses)
        assert arcade.shows(words)
        arcade.check_layout()


def test_beating_the_computer_offers_the_next_skill_and_losing_does_not(arcade):
    mate_in_one = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
    arcade.begin("chess", rules="standard", black="computer", skill=2, fen=mate_in_one)
    arcade.scene.act("a1a8")
    arcade.settle()
    assert arcade.scene.verdict_colour == theme.GREEN
    arcade.check_layout()
    arcade.click("Next: Calm Panda")
    assert arcade.scene.live.opponent_in("black").name == "panda"
    arcade.scene.act("resign")
    arcade.settle()
    assert arcade.scene.verdict_colour == theme.RED
    assert not arcade.shows("Next: ")


def test_a_new_game_says_where_the_old_one_went(arcade):
    arcade.begin("baseball", "1234", digits=4)
    arcade.click("window.new")
    assert arcade.shows("kept under Continue")


def test_set_up_remembers_the_last_choices(arcade):
    arcade.click("baseball.title")
    arcade.press(*["tab"] * 4, "right", "enter")
    arcade.click("common.start")
    arcade.press("escape")
    arcade.click("baseball.title")
    arcade.click("common.start")
    assert arcade.scene.live.view()["digits"] == 4


def test_a_notice_leaves_the_buttons_of_the_home_screen_free(arcade):
    buttons = [control.area for control in arcade.scene.controls.all]
    assert len(buttons) > 4
    assert arcade.scene.notice_area.collidelist(buttons) == -1


def test_a_hint_asks_first_and_enter_presses_the_filled_button(arcade):
    def filled():
        canvas = arcade.shell.canvas
        spots = {c.name: (c.area.left + 20, c.area.centery) for c in arcade.scene.controls.all}
        colours = {name: canvas.surface.get_at(canvas.pixel(at))[:3] for name, at in spots.items()}
        return [name for name in colours if colours[name] == tuple(theme.ACCENT)]

    live = arcade.begin("chess", "e4")
    arcade.press("h")
    assert filled() == ["no"]
    arcade.press("enter")
    arcade.settle()
    assert not live.match.assisted
    arcade.press("h", "right")
    assert filled() == ["yes"]
    arcade.press("enter")
    arcade.settle()
    assert live.match.assisted


def test_records_open_on_the_category_played_last(arcade):
    arcade.begin("baseball", "421", secret=421)
    arcade.press("escape")
    arcade.begin("baseball", "secret 123", "secret 456", "456", "789", mode="versus")
    assert arcade.shows("Player 2's secret: 456")
    arcade.settle()
    arcade.check_layout()
    arcade.press("escape")
    arcade.click("common.records")
    assert arcade.shows("Versus, Normal")
    arcade.click("◀")
    assert arcade.shows("Solo, Normal")


def test_continue_is_passed_over_once_its_last_game_is_finished(arcade):
    arcade.begin("baseball", "123", secret=421)
    arcade.press("escape")
    arcade.click("common.continue")
    arcade.press("enter", "4", "2", "1", "enter", "escape")
    assert isinstance(arcade.scene, Home)


def test_the_delete_question_names_the_game(arcade):
    arcade.begin("chess", "e4")
    arcade.press("escape")
    arcade.click("window.replays")
    arcade.click("Delete")
    assert arcade.shows('Delete "Chess: King capture"')


def test_a_new_duel_says_that_the_digits_are_a_guess(arcade):
    arcade.begin("baseball", mode="duel")
    assert "Your guess" in arcade.texts
    arcade.check_layout()


def test_an_import_asks_which_reading_of_an_old_encoding_is_right(arcade, tmp_path):
    (path := tmp_path / "old.pgn").write_bytes('[White "Карпов"]\n\n1. e4 *'.encode("cp1251"))
    arcade.post(Event(pygame.DROPFILE, file=str(path)))
    # The import runs between frames.
    wait_until(lambda: arcade.post() or isinstance(arcade.scene, EncodingQuestion))
    arcade.check_layout()
    arcade.click("Карпов (cp1251)")  # As the second click of a double click on the file would.
    arcade.wait(1)
    assert stored(arcade) == 0
    arcade.click("Карпов (cp1251)")
    arcade.settle()
    arcade.click("window.see-games")
    assert arcade.shows("Карпов")
