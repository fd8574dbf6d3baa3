"""`oraksil party`, and the same from the launcher."""

import re

import pytest

from tests.server.harness import Client
from tests.server.test_console import on_a_network, read_lines
from tests.terminal import PseudoTerminal

pytestmark = pytest.mark.slow


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The file in which a stand-in for the browser lists its links."""
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 >> {tmp_path}/opened' %s")
    return tmp_path / "opened"


@pytest.fixture
def party_command(home):
    started = []

    def start():
        started.append(PseudoTerminal("party", "--port", "0", "--lang", "en"))
        started[-1].resize(120, 60)
        return started[-1]

    yield start
    for each in started:
        each.close()


async def test_the_owner_hosts_from_the_stage_and_a_party_that_was_cut_short_goes_on(
    party_command, opened, monkeypatch
):
    program = party_command()
    program.wait_for(lambda: read_lines(opened) and "opening" in program.text)
    url, code, key = re.fullmatch(r"(\S+)/stage/(\w+)#key=(\S+)", read_lines(opened)[0]).groups()
    for words in (f"{url}/p/{code}", f"Code: {code}", "▄▄▄▄▄", "--lan"):
        assert words in program.text
    assert "not over" not in program.text
    async with Client(url) as client:
        _, owner = await client.ask("POST", "/api/owner", {"key": key})
        others = await client.ask("DELETE", "/api/players/me/other-tokens", token=owner["token"])
        assert others == (200, {"count": 0})
        stage = await client.join(code, owner["token"], play=False)
        guest = await client.join(code, await client.guest())
        assert (stage.state["is_host"], guest.state["is_host"]) == (True, False)
        await stage.send("next", round=1)
        await guest.until(lambda state: state["phase"] == "round")
    program.type("\x03")
    assert program.exit_status() == 130

    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "elsewhere")
    program = party_command()
    program.wait_for("so it goes on")
    assert "Open your stage in a browser" in program.text
    assert re.search(r"/stage/(\w+)#key=", program.text)[1] == code


_FROM_THE_LAUNCHER = """
import os, re
from tests.terminal import PseudoTerminal
launcher = PseudoTerminal("--lang", "en")
launcher.resize(120, 80)
launcher.wait_for("q to leave")
launcher.type(re.search(r"(\\d+)\\W+Start a party", launcher.text)[1] + "\\n")
launcher.wait_for("Press Enter")
launcher.wait_for(lambda: os.path.exists(sys.argv[1]) and os.path.getsize(sys.argv[1]))
seen = [re.search(r"http://10.9.8.7:8470/p/(\\w+)", launcher.text)[1], knock()]
launcher.type("\\n")
launcher.wait_for(lambda: launcher.text.count("q to leave") == 2)
print(json.dumps([*seen, knock()]))
launcher.close()
"""


def test_the_launcher_opens_a_party_to_the_network_and_its_stage_here(opened):
    code, *statuses = on_a_network(_FROM_THE_LAUNCHER, str(opened))
    assert statuses == [200, None]
    [link] = read_lines(opened)
    assert re.fullmatch(rf"http://127.0.0.1:8470/stage/{code}#key=[\w-]+", link)
