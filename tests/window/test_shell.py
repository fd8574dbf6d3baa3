import pygame
import pytest
from pygame.event import Event

from oraksil import registry
from oraksil.arcade.settings import Settings
from oraksil.core.replay import Replay
from oraksil.storage.tables import listings
from oraksil.window import fonts, sound
from oraksil.window.replay import ReplayScene
from oraksil.window.screens.home import Home
from tests.players import play_on
from tests.support import begin


@pytest.fixture
def arcade(window):
    window.shell.push(Home(window.shell))
    window.post()
    return window


def screen(window):
    return type(window.scene).__name__


def store_matches(window, length):
    for game in registry.GAMES:
        live = window.shell.arcade.host(begin(game, seed=3))
        live.match.assisted = False
        list(play_on(live.match, length))
        live.save()
    window.scene.lose_focus()
    window.point((0, 0))


@pytest.mark.parametrize("game", registry.GAMES)
def test_set_up_and_help_by_mouse(arcade, game):
    arcade.click(f"{game}.title")
    arcade.check_layout()
    arcade.click("window.rules")
    arcade.check_layout()
    assert arcade.shows(arcade.text(f"{game}.keys").split()[0])
    arcade.click("common.back")
    arcade.click("common.start")
    assert arcade.scene.topic == game
    assert screen(arcade) != "Setup"


def test_set_up_by_keyboard(arcade):
    arcade.press("enter", *["tab"] * 4, "right", "enter", *["down"] * 4, "enter")
    assert arcade.scene.live.view()["digits"] == 4


def test_every_other_screen_fits_empty_and_full(arcade):
    for length in (0, 5000, 3):
        store_matches(arcade, length)
        arcade.check_layout()
        for entry in ("common.records", "window.replays"):
            arcade.click(entry)
            for game in registry.GAMES if entry == "common.records" and length > 3 else ():
                arcade.click(f"{game}.title")
                arcade.check_layout()
            arcade.check_layout()
            arcade.press("escape")
    for entry in ("common.continue", "window.settings"):
        arcade.click(entry)
        arcade.check_layout()
        arcade.press("escape")


def test_a_game_passes_between_console_and_window(arcade, oraksil):
    oraksil("baseball", "--secret", "421", typed=["128"])
    arcade.post(Event(pygame.WINDOWFOCUSLOST))
    arcade.click("common.continue")
    arcade.press("enter", *"953", "enter")
    assert "You got it in 3 tries" in oraksil("resume", typed=["421"]).out


def test_settings_are_remembered_and_reach_the_console(arcade, oraksil):
    arcade.press("m", "f11", "f11")
    arcade.wait(2)
    arcade.click("window.settings")
    arcade.click("◀")
    arcade.click("window.settings.on")
    arcade.click("한국어")
    assert arcade.shows("움직임 줄이기")
    saved = Settings(arcade.shell.arcade.store)
    assert (saved.mute, saved.volume, saved.fullscreen, saved.reduced_motion) == (
        True,
        60,
        False,
        True,
    )
    assert "숫자 야구" in oraksil().out
    assert "Number baseball" in oraksil("--lang", "en").out


def test_help_opens_on_either_key_and_esc_does_not_close_the_arcade(arcade):
    for key, shift in (("f1", False), ("slash", True)):
        arcade.press(key, shift=shift)
        assert screen(arcade) == "Help"
        arcade.press("escape")
    arcade.press("escape")
    assert screen(arcade) == "Home"
    arcade.press("enter")
    assert arcade.shell.scenes == []


def test_import_by_dropping_and_by_the_dialog_and_export(arcade, tmp_path):
    (tmp_path / "bad").write_text("Normal:x")
    arcade.post(Event(pygame.DROPFILE, file=str(tmp_path / "bad")))
    arcade.settle()
    assert arcade.shows("line 1")
    arcade.press("escape")
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "기록.txt").write_text("Normal:7\nHard:3\n")
    arcade.shell.folder = tmp_path
    arcade.click("window.import")
    arcade.press("enter", "enter")
    arcade.settle()
    assert arcade.shows("Imported 2 scores")
    arcade.begin("baseball", "123", secret="421")
    for _ in range(2):
        arcade.click("window.export")
        arcade.press("enter")
    names = sorted(path.name for path in (tmp_path / "a").glob("*.json"))
    assert names == ["oraksil-baseball-2.json", "oraksil-baseball.json"]


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_replay_runs_pauses_and_goes_back(window, game):
    match = begin(game, seed=3)
    first, *_, last = match.view(), *play_on(match, 6)
    window.shell.push(ReplayScene(window.shell, Replay(match.game, match.log())))
    window.press("space")
    window.wait(1)
    assert window.scene.table.view == first
    window.press("up", "up", "up", "space")
    window.settle()
    assert window.scene.table.view == last
    window.check_layout()
    window.press("left")
    assert window.scene.replay.position == window.scene.replay.length - 1
    window.click("window.replay.start")
    assert window.scene.table.view == first
    assert window.shell.arcade.store.read(listings.count, None) == 0


def test_a_gamepad_plugged_in_late_drives_the_menus(arcade):
    def button(number):
        for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            arcade.post(Event(kind, instance_id=7, button=number))

    arcade.post(Event(pygame.JOYDEVICEADDED, device_index=3))
    for value in (0.9, 0.5, 0.9, 0):  # A wobble is one push.
        arcade.post(Event(pygame.JOYAXISMOTION, instance_id=7, axis=0, value=value))
    arcade.post(Event(pygame.JOYHATMOTION, instance_id=7, value=(1, 0)))
    button(0)
    assert arcade.scene.topic == "invaders"
    button(1)
    assert screen(arcade) == "Home"


def test_with_no_sound_device_it_plays_on(window, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window.shell.speaker = sound.Speaker(window.shell.settings)
    live = window.begin("baseball", secret="421")
    window.press(*"421", "enter")
    assert live.over
    assert pygame.mixer.get_init() is None


def test_a_note_has_its_pitch_and_length():
    wave = list(sound.samples(sound.Note(440, 1)))
    assert len(wave) == sound.RATE
    rises = sum(wave[i] < 0 <= wave[i + 1] for i in range(len(wave) - 1))
    assert rises == pytest.approx(440, abs=1)


def test_awkward_text_is_drawn(window):
    def pixels(text):
        return pygame.image.tobytes(fonts.render(text, 20, (255, 255, 255), False, 200), "RGBA")

    assert all(pixels(text) for text in ("", "a\0b", "\u200b", "\u0301", "\ud800", "x" * 9999))
    assert pixels("\u1112\u1161\u11ab") == pixels("한")


@pytest.mark.parametrize("size", [(800, 600), (800, 1400), (3840, 2160)])
def test_clicks_land_at_any_size_and_outside_do_nothing(arcade, size):
    arcade.resize(size)
    arcade.click((-500, -500))
    assert screen(arcade) == "Home"
    arcade.click("window.settings")
    assert screen(arcade) == "SettingsPage"


def test_nothing_is_drawn_at_rest(arcade, monkeypatch):
    arcade.post()
    frames = []
    monkeypatch.setattr(arcade.scene, "draw", frames.append)
    arcade.wait(2)
    assert frames == []
    arcade.point((1, 1))
    assert len(frames) == 1
