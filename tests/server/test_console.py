"""Hosting and joining as people do it: at terminals, and from another machine of the network."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import COMMAND, run_process
from tests.terminal import PseudoTerminal

pytestmark = pytest.mark.slow


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def start(*words):
        opened.append(PseudoTerminal(*words, ORAKSIL_HOME=str(tmp_path / str(len(opened)))))
        opened[-1].resize(100, 200)
        return opened[-1]

    yield start
    for each in opened:
        each.close()


def test_two_play_at_their_terminals_over_a_restart(own_server, terminal, tmp_path):
    server, _ = own_server()
    kim = terminal("chess", "--rules", "standard", "--at", server.url, "--lang", "en")
    kim.wait_for("name")
    kim.type("Kim\n")
    kim.wait_for("/r/")
    link = re.search(r"http\S+/r/\w+", kim.text)[0]
    lee = terminal("join", link.lower(), "--name", "[b]Lee", "--lang", "ko")
    kim.wait_for("[b]Lee takes a seat")

    def play(mover, move, other, seen):
        mover.type(f"{move}\n")
        other.wait_for(seen)

    play(kim, "f3", lee, "1. f3")
    play(lee, "e5", kim, "1... e5")
    server.kill()
    kim.wait_for("onnecti")
    kim.type("g4\n")
    server.start()
    lee.wait_for("2. g4")
    play(lee, "Qh4", kim, "Qh4#")
    kim.type("q\n")
    assert kim.exit_status() == 0
    kept = run_process("saves", "--lang", "en", ORAKSIL_HOME=str(tmp_path / "0")).stdout
    assert "[b]Lee won" in kept
    assert server.actions(link[-6:]) == ["f2f3", "e7e5", "g2g4", "d8h4"]


def test_at_a_terminal_no_declines_a_draw_and_leaving_asks_first(server, terminal):
    kim = terminal("chess", "--at", server.url, "--name", "Kay", "--lang", "en")
    kim.wait_for("/r/")
    link = re.search(r"http\S+/r/\w+", kim.text)[0]
    lee = terminal("join", f"{link}?fbclid=1", "--name", "Lou", "--lang", "en")
    for typist, line, reader, seen in (
        (kim, "", kim, "Lou takes a seat"),
        (kim, "e4", lee, "1. e4"),
        (lee, "e5", kim, "1... e5"),
        (kim, "draw", lee, "decline"),
        (lee, "no", kim, "declines"),
        (lee, "leave", lee, "resigns this match"),
        (lee, "yes", lee, 'Type "sit"'),
        (kim, "", kim, "Lou leaves"),
        (kim, "close", lee, "Press Enter"),
    ):
        typist.type(f"{line}\n")
        reader.wait_for(seen)
    assert kim.exit_status() == 0
    assert "You have closed the room." in kim.text


def test_a_script_plays_a_room_line_by_line(server):
    played = run_process(
        *("chess", "--black", "computer", "--skill", "1", "--at", server.url, "--lang", "en"),
        typed=["e5", "e4", "resign"],
    )
    assert (played.returncode, played.stderr) == (0, "")
    first, _, last = server.actions(re.search(r"/r/(\w+)", played.stdout)[1])
    assert (first, last) == ("e2e4", "resign white")


_ON_A_NETWORK_OF_ITS_OWN = """
ip link set lo up && ip link add here type veth peer name there && ip link set there up &&
ip address add 10.9.8.7/24 dev here && ip link set here up && ip route add default via 10.9.8.1 &&
exec "$@"
"""
_KNOCK = """
import json, subprocess, sys, urllib.request
def knock():
    try:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open("http://10.9.8.7:8470/").status
    except OSError:
        return None
"""
_SERVE = """
server = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, encoding="utf-8")
said = ""
while "--at" not in said:
    said += server.stdout.readline() or sys.exit(said)
print(json.dumps([said, knock()]))
server.terminate()
"""
_INVITE_FROM_THE_LAUNCHER = """
import psutil, re
from tests.support import COMMAND, wait_until
from tests.terminal import PseudoTerminal
# The shell outlives the launcher. Otherwise the terminal's hang-up would end the server anyway.
launcher = PseudoTerminal("--lang", "en", command=["sh", "-c", '"$@"; cat', "sh", *COMMAND])
launcher.resize(100, 60)
launcher.wait_for("q to leave")
entry = re.search(r"(\\d+)\\W+Invite", launcher.text)[1] + "\\n"
launcher.type(entry)
launcher.wait_for("Press Enter")
seen = [launcher.text, knock()]
launcher.type("\\n")
launcher.wait_for(lambda: launcher.text.count("q to leave") == 2)
seen.append(knock())
launcher.type(entry)
launcher.wait_for(knock)
psutil.Process(launcher.process.pid).children()[0].kill()
wait_until(lambda: not knock())
launcher.close()
print(json.dumps(seen))
"""
_INVITE_FROM_THE_WINDOW = """
import os
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame, pytest
from oraksil.arcade.arcade import Arcade
from oraksil.storage.home import data_folder
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.window.screens.home import Home
from oraksil.window.start import open_shell
from tests.window.driver import Driver
with open_shell(Arcade(Translator(sys.argv[1]), Store(data_folder())), (800, 600)) as shell:
    shell.push(Home(shell))
    window = Driver(shell, pytest.MonkeyPatch())
    window.wait(0.1)
    window.click("common.home.invite")
    window.check_layout()
    window.screenshot(data_folder() / "invitation.png")
    seen = [window.shows("http://10.9.8.7:8470"), knock()]
    window.press("escape")
    print(json.dumps([*seen, knock()]))
"""


def on_a_network(script, *arguments):
    """What a script prints as JSON, in a network that nothing else can reach."""
    apart = ["unshare", "--map-root-user", "--net", "sh", "-c", _ON_A_NETWORK_OF_ITS_OWN, "sh"]
    if not shutil.which("unshare") or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("needs a network namespace")
    command = [*apart, sys.executable, "-X", "utf8", "-c", _KNOCK + script, *arguments]
    return json.loads(subprocess.check_output(command, timeout=60, cwd=Path(__file__).parents[2]))


def serve_on_a_network(*flags):
    return on_a_network(_SERVE, *COMMAND, "serve", "--lang", "en", *flags)


def test_only_lan_opens_it_to_the_network():
    assert serve_on_a_network()[1] is None
    said, status = serve_on_a_network("--lan")
    assert status == 200
    assert re.findall(r"http://\S+", said)[0] == "http://10.9.8.7:8470"
    assert re.search(r"PRIVATE.*http://127.0.0.1:8470/#key=", said)
    assert "not encrypted" in said
    assert "▄▄▄▄▄" in said


def test_the_launcher_lets_friends_in_until_enter_or_its_own_end():
    said, *statuses = on_a_network(_INVITE_FROM_THE_LAUNCHER)
    assert "http://10.9.8.7:8470" in said
    assert statuses == [200, None]


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_window_lets_friends_in_while_its_page_is_open(language):
    assert on_a_network(_INVITE_FROM_THE_WINDOW, language) == [True, 200, None]


def test_web_opens_the_owners_link_in_the_browser_even_if_its_port_is_taken(
    terminal, monkeypatch, tmp_path
):
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 >> {tmp_path}/opened' %s")
    for count in (1, 2):
        program = terminal("--web")
        program.wait_for(lambda n=count: len(read_lines(tmp_path / "opened")) == n)
    first, second = read_lines(tmp_path / "opened")
    assert re.fullmatch(r"http://127.0.0.1:\d+/#key=\S+", second)
    assert first.partition("#")[0] != second.partition("#")[0]
    program.wait_for(second)


def read_lines(path):
    return path.read_text().splitlines() if path.exists() else []


@pytest.mark.parametrize(
    ("game", "flags"), [("bridge", []), ("baseball", ["--mode", "versus", "--digits", "4"])]
)
def test_two_bots_play_each_other_in_a_room(server, tmp_path, game, flags):
    run_process("arena", game, "--starter", starter := tmp_path / "mine.py")
    command = [*COMMAND, game, *flags, "--at", server.url, "--bot", starter, "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            link = re.search(r"http\S+", host.stdout.readline())[0]
            guest = run_process("join", link, "--bot", "computer:5", ORAKSIL_HOME=str(tmp_path))
            said = host.communicate(timeout=30)[0]
        finally:
            host.kill()
    assert (host.returncode, guest.returncode, guest.stderr) == (0, 0, "")
    verdicts = {words.split()[-1] for words in (said, guest.stdout)}
    assert verdicts in ({"won.", "lost."}, {"drew."})
