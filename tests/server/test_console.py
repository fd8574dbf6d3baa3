"""Hosting and joining as people do it: at terminals, and from another machine of the network."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import COMMAND, run_process
from tests.terminal import PseudoTerminal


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
_HOST_AND_KNOCK = """
import json, subprocess, sys, urllib.request
server = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, encoding="utf-8")
said = ""
while "--at" not in said:
    said += server.stdout.readline() or sys.exit(said)
try:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    status = direct.open("http://10.9.8.7:8470/api/health").status
except OSError:
    status = None
server.terminate()
print(json.dumps([said, status]))
"""


def serve_on_a_network(*flags):
    """What the server says, and how it answers at the network's address."""
    apart = ["unshare", "--map-root-user", "--net", "sh", "-c", _ON_A_NETWORK_OF_ITS_OWN, "sh"]
    if not shutil.which("unshare") or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("needs a network namespace")
    serve = [*COMMAND, "serve", "--lang", "en", *flags]
    command = [*apart, sys.executable, "-X", "utf8", "-c", _HOST_AND_KNOCK, *serve]
    return json.loads(subprocess.check_output(command, timeout=60))


def test_only_lan_opens_it_to_the_network():
    assert serve_on_a_network()[1] is None
    said, status = serve_on_a_network("--lan")
    assert status == 200
    assert re.findall(r"http://\S+", said)[0] == "http://10.9.8.7:8470"
    assert re.search(r"PRIVATE.*http://127.0.0.1:8470/#key=", said)
    assert "not encrypted" in said
    assert "▄▄▄▄▄" in said
