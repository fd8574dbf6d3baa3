"""Keyboards, gamepads and screens that are not the author's."""

import ctypes
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event

from oraksil.window import fonts
from oraksil.window.gamepad import Gamepads
from oraksil.window.screens import browser
from oraksil.window.screens.home import Home


def strike(window, place, key, typed="", mod=0):
    scancode = getattr(pygame, f"KSCAN_{place}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        window.post(Event(kind, scancode=scancode, key=ord(key), unicode=typed, mod=mod))
    window.settle()


def test_a_french_keyboard_types_digits_with_shift(window):
    live = window.begin("baseball", secret="421")
    for digit, unshifted in (("4", "'"), ("2", "é"), ("1", "&")):
        strike(window, digit, unshifted, digit, pygame.KMOD_LSHIFT)
    window.press("enter")
    assert live.over


@pytest.mark.parametrize(
    ("place", "key", "mod", "undoes"),
    [
        ("Y", "z", 0, True),  # QWERTZ
        ("Z", "y", 0, False),
        ("Z", ";", 0, False),  # Dvorak
        ("Z", "я", 0, True),
        ("Z", "z", pygame.KMOD_LGUI, False),
        ("Z", "z", pygame.KMOD_LALT, False),
    ],
)
def test_a_letter_goes_by_its_meaning(window, place, key, mod, undoes):
    live = window.begin("baseball", "123", secret="421")
    strike(window, place, key, key, mod)
    assert live.match.has_begun != undoes


def test_a_shortcut_of_the_desktop_takes_no_hint(window):
    live = window.begin("baseball")
    strike(window, "H", "h", "h", pygame.KMOD_LGUI)
    assert not live.match.assisted


@pytest.fixture
def sdl(window):
    """The library that pygame has loaded, which can make up a gamepad."""
    maps = Path("/proc/self/maps")
    loaded = maps.read_text().split() if maps.exists() else []
    if not (paths := [word for word in loaded if "libSDL2-2" in word]):
        pytest.skip("SDL is found only on Linux")
    library = ctypes.CDLL(paths[0])
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHintWithPriority(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1", 2)
    return library


def test_a_gamepad_is_read_through_its_mapping(sdl):
    pads = Gamepads()
    index = sdl.SDL_JoystickAttachVirtual(0, 2, 12, 0)
    guid = pygame.Joystick(index).get_guid()
    sdl.SDL_GameControllerAddMapping(f"{guid},Odd pad,a:b2,b:b0,start:b9,leftx:a1,".encode())
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def pressed():
        keys = [key for event in pygame.event.get() for key in pads.read(event)]
        return [key.name for key in keys if key.is_down]

    assert pressed() == []
    for button, name in ((2, "space"), (0, "escape"), (9, "p")):
        sdl.SDL_JoystickSetVirtualButton(pad, button, 1)
        assert pressed() == [name]
    sdl.SDL_JoystickSetVirtualAxis(pad, 1, 32767)
    assert pressed() == ["right"]


def test_letters_that_the_korean_font_lacks_are_not_boxes(window):
    def pixels(text):
        return pygame.image.tobytes(fonts.render(text, 20, (255, 255, 255), False, None), "RGBA")

    box = "\U0010fffd"
    assert len({pixels(f"가{letter}") for letter in f"čłğ{box}"}) == 4


def test_a_click_lands_on_a_screen_with_two_pixels_to_a_point(window, monkeypatch):
    shell = window.shell
    shell.push(Home(shell))
    window.post()
    real = shell.window
    retina = SimpleNamespace(size=(400, 300), get_surface=real.get_surface, flip=real.flip)
    monkeypatch.setattr(shell, "window", retina)
    [button] = [c.area for c in window.scene.controls.all if c.name == "window.settings"]
    x, y = shell.canvas.pixel(button.center)
    window.post(Event(pygame.MOUSEBUTTONDOWN, pos=(x / 2, y / 2), button=1))
    assert type(window.scene).__name__ == "SettingsPage"


def test_the_top_of_a_drive_leads_to_the_other_drives(window, monkeypatch, tmp_path):
    (tmp_path / "on-another-drive.pgn").touch()
    monkeypatch.setattr(browser, "_drives", lambda: [tmp_path.anchor, str(tmp_path)])
    window.shell.folder = Path(tmp_path.anchor)
    window.shell.push(Home(window.shell))
    window.post()
    window.click("window.import")
    window.click(f"▶ {tmp_path}/")
    assert window.shows("on-another-drive.pgn")
