"""A guest in Firefox, and one in WebKit, plays some of each game with a host who has no page."""

import os
from asyncio import to_thread
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.server.browser import engines
from tests.server.proxy import Proxy

# The warning is about how Selenium calls itself.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

_REPORT_ERRORS = Path(__file__).with_name("report-errors.js").read_text("utf-8")
ENGINES = {
    "firefox": (engines.firefox, engines.FIREFOX and engines.GECKODRIVER, "ko"),
    "webkit": (engines.webkit, engines.WEBKIT_DRIVER, "en"),
}


class Evening:
    """Selenium blocks, so the guest acts in a thread while the proxy and the host go on here."""

    def __init__(self, guest, server, client):
        self.guest, self.server, self.client = guest, server, client
        self._name = "Lee"

    async def invite(self, game, **options):
        """Returns the host's socket."""
        token = await self.client.guest("Kim")
        host = await self.client.enter(await self.client.room(token, game, **options), token)
        await to_thread(self.guest.accept, host.code, self._name)
        self._name = None
        await host.until(lambda state: all(state["seats"].values()))
        return host

    async def presses_in_turn(self, *keys):
        await to_thread(self.guest.my_turn)
        await to_thread(self.guest.press, *keys)


async def play_chess(evening):
    """The fool's mate, with a reload in the middle."""
    guest, host = evening.guest, await evening.invite("chess", rules="standard")

    def move(*squares):
        guest.my_turn()
        for name in squares:
            guest.click(f'[data-square="{name}"]')

    await host.play("f2f3")
    await to_thread(move, "e7", "e5")
    await host.play("g2g4")
    await to_thread(guest.driver.refresh)
    await to_thread(guest.sees, "g4", ".moves")
    await to_thread(guest.inspect, "chess")
    await to_thread(move, "d8", "h4")
    await to_thread(guest.sees, "web.end.won", "dialog")
    await to_thread(guest.inspect, "chess-result")
    assert evening.server.actions(host.code) == ["f2f3", "e7e5", "g2g4", "d8h4"]


async def play_baseball(evening):
    guest, host = evening.guest, await evening.invite("baseball", mode="versus")
    await host.play("secret 421")
    await evening.presses_in_turn(*"975", "baseball.web.set")
    await host.play("123")
    await evening.presses_in_turn(*"412", "baseball.web.pitch")
    await to_thread(guest.sees, "2B", ".table")
    await to_thread(guest.inspect, "baseball")
    assert evening.server.actions(host.code)[-1] == "412"


async def play_bridge(evening):
    guest, host = evening.guest, await evening.invite("bridge", players="2")
    await host.play("stay")
    await evening.presses_in_turn("bridge.window.roll")
    await to_thread(guest.find, ".ring.chosen")
    await to_thread(guest.inspect, "bridge")
    await to_thread(guest.click, '[data-state="turn"] .turn .primary')
    await host.my_turn()


async def play_invaders(evening):
    guest, host = evening.guest, await evening.invite("invaders", players="2")
    began_at = host.state["view"]["ships"][1]["x"]
    await host.send("resume")
    await to_thread(guest.press, "common.start")
    await to_thread(guest.find, ".overlay[hidden]")
    await to_thread(ActionChains(guest.driver).key_down(Keys.RIGHT).perform)
    view = dict(host.state["view"])
    while view["ships"][1]["x"] <= began_at:
        assert view["tick"] < 600, "the ship never moved"
        view |= (await host.next("frame"))["changes"]
    await to_thread(guest.inspect, "invaders")


@pytest.mark.parametrize("engine", ENGINES)
async def test_a_guest_follows_links_and_plays_every_game(own_server, engine):
    launch, is_installed, language = ENGINES[engine]
    if not is_installed:
        is_needed = engine in os.environ.get("ORAKSIL_NEEDS_BROWSER", "").split()
        (pytest.fail if is_needed else pytest.skip)(f"needs {engine} and its WebDriver")
    async with Proxy("127.0.0.1") as proxy:
        proxy.server, client = own_server("--public-url", proxy.url)
        proxy.first_script = f"localStorage.language = '\"{language}\"';\n{_REPORT_ERRORS}"
        stack = ExitStack()
        try:
            driver = await to_thread(stack.enter_context, launch(proxy.port))
            await to_thread(driver.set_window_size, 500, 800)
            guest = engines.SeleniumVisitor(driver, proxy.url, language)
            evening = Evening(guest, proxy.server, client)
            for play in (play_chess, play_baseball, play_bridge, play_invaders):
                await play(evening)
            # An error of the test's own shows that the page's would have been heard of.
            await to_thread(driver.execute_script, "reportError(new Error('the last'))")
        finally:
            await to_thread(stack.close)
    assert [report.splitlines()[0] for report in proxy.reports] == ["Error: the last"]
    assert (guest.faults, proxy.elsewhere) == ([], [])
