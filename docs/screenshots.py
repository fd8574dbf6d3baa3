"""Draws the README's pictures: `python3 run.py screenshots`."""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from docs import browser_pictures, party_pictures
from oraksil.arcade.arcade import Arcade
from oraksil.games.invaders.bot import GameBot
from oraksil.storage.store import Store
from oraksil.text.translator import LANGUAGES, Translator
from oraksil.window.screens.play import scene_for
from oraksil.window.start import open_shell
from tests.players import play_on
from tests.support import begin

WIDTH, HEIGHT = 800, 600


def matches():
    baseball = begin("baseball", "1234", "5678", "1579", "7159", secret="7519")
    bridge = begin("bridge", players=4, seed=5)
    list(play_on(bridge, 25))
    moves = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3"
    chess = begin("chess", *moves.split())
    invaders = begin("invaders", mode="plus", players=2, level=5, seed=3)
    while invaders.view()["tick"] < 520:
        invaders.act(GameBot(invaders.options).hint(invaders.view()).action)
    for match in (baseball, bridge, invaders, chess):
        match.assisted = False
        yield match


def draw(language, home):
    sheet = pygame.Surface((2 * WIDTH + 4, 2 * HEIGHT + 4))
    arcade = Arcade(Translator(language), Store(home), saving=False)
    with open_shell(arcade, (WIDTH, HEIGHT)) as shell:
        for index, match in enumerate(matches()):
            shell.push(scene := scene_for(shell, arcade.host(match)))
            if match.game.real_time:
                scene.cabinet.show_game()  # It opens paused.
            scene.controls.shows_focus = False
            shell.frame([], 0)
            sheet.blit(shell.canvas.surface, (index % 2 * (WIDTH + 4), index // 2 * (HEIGHT + 4)))
    pygame.image.save(sheet, Path(__file__).with_name(f"arcade-{language}.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ORAKSIL_HOME"] = folder
        for each in LANGUAGES:
            draw(each, Path(folder))
            browser_pictures.draw(each, Path(folder, f"browser-{each}"))
            party_pictures.draw(each, Path(folder, f"party-{each}"))
