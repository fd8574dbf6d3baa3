"""Installs the project into an empty environment elsewhere, and plays each game there.

`python -m tests.installed wheel|git`. It downloads, so CI runs it apart from the offline tests.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server.browser.conftest import CHROMIUM

ROOT = Path(__file__).parents[1]
PLAYS = {"baseball": "123", "bridge": "roll", "invaders": "fire*400", "chess": "e4"}
# The window's own entry point, with the streams that Windows would give it. It closes itself.
IN_WINDOW = """
import sys
from importlib.metadata import entry_points
import pygame
from oraksil.window.shell import Shell
frame = Shell.frame
Shell.frame = lambda shell, events, seconds: (frame(shell, events, seconds), shell.quit())
sys.stdin = sys.stdout = sys.stderr = None
[entry] = entry_points(group="gui_scripts", name="oraksil-window")
sys.exit(entry.load()())
"""
IN_BROWSER = """
import re, subprocess, sys
from playwright.sync_api import sync_playwright
with subprocess.Popen([sys.argv[1], *sys.argv[3:]], stdout=subprocess.PIPE) as server:
    try:
        link = next(found for line in server.stdout for found in re.findall(rb"http\\S+", line))
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=sys.argv[2]).new_page()
            page.goto(link.decode())
            for target in ('[href="/play/chess"]', ".start", '[data-square="e2"]', ".target"):
                page.locator(target).first.click()
            page.locator(".moves .black").wait_for()
    finally:
        server.terminate()
"""
# The host starts a party's first round from the stage, and a guest who has joined gets the game.
AT_A_PARTY = """
import subprocess, sys
from playwright.sync_api import sync_playwright
command = [sys.argv[1], "party", "--port", "0", "--lang", "en"]
with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
    try:
        link = next(word for line in server.stdout for word in line.split() if "#key=" in word)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=sys.argv[2])
            stage, *phones = [browser.new_page(locale="en") for _ in range(3)]
            stage.goto(link)
            for phone, name in zip(phones, ("Kim", "Lee")):
                phone.goto(link.partition("#")[0].replace("/stage/", "/p/"))
                phone.get_by_label("Your name").fill(name)
                phone.keyboard.press("Enter")
                stage.get_by_text(name).first.wait_for()
            stage.get_by_role("button", name="Start round 1").click()
            for phone in phones:
                phone.locator(".table[data-state]").wait_for()
    finally:
        server.terminate()
"""


def check(source, folder):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    variables |= {"ORAKSIL_HOME": "home", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    variables["BROWSER"] = "true"  # A command that opens no window.

    def run(*command, typed=""):
        how = {"cwd": folder, "env": variables, "encoding": "utf-8", "timeout": 240}
        return subprocess.check_output(command, input=typed, **how)

    tools = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = sys.executable, "-m", "pip", "--quiet"
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", "dist", ROOT)
        [requirement] = folder.glob("dist/*.whl")
    else:
        requirement = f"git+{ROOT.as_uri()}"
    run(*pip, "--python", "env", "install", requirement)

    for game, action in PLAYS.items():
        lines = run(tools / "oraksil", game, "--json", typed=f"hint\n{action}\n").splitlines()
        first, hint, last = map(json.loads, lines)
        assert hint["hint"]
        assert "error" not in last
        assert last != first
    menu = run(tools / "oraksil", "--lang", "ko", typed="2\n1\n\n\n\n\n")
    assert "[E]" in menu, menu
    run(tools / "python", "-c", "import oraksil.games.invaders.terminal")
    for words in ([], *([game] for game in PLAYS)):
        run(tools / "python", "-c", IN_WINDOW, *words)
    log = (folder / "home" / "oraksil.log").read_text("utf-8")
    assert [log.count(f"screen: {name}") for name in ("Home", "PlayScene", "InvadersScene")] == [
        1,
        3,
        1,
    ]
    run(tools / "oraksil", "arena", "bridge", "--starter", "mine.py")
    standings = run(tools / "oraksil", "arena", "bridge", "mine.py", "random", "--csv")
    assert {row["forfeits"] for row in csv.DictReader(standings.splitlines())} == {"0"}
    assert "uciok" in run(tools / "oraksil-uci", typed="uci\nquit\n")
    print(f"Installed from {source}: every game runs, in the window too, and so does the arena.")
    if CHROMIUM:
        for words in (["serve", "--port", "0"], ["--web"]):
            run(sys.executable, "-c", IN_BROWSER, tools / "oraksil", CHROMIUM, *words)
        run(sys.executable, "-c", AT_A_PARTY, tools / "oraksil", CHROMIUM)
        print("In a browser, the computer answers a move of chess, and a party begins.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(sys.argv[1], Path(scratch))
