"""Invaders, judged by the pixels on its canvas."""

import asyncio
import json
from pathlib import Path

from tests.server.browser.test_owner import owners_link
from tests.server.browser.visitor import PATIENCE_MS
from tests.server.harness import Relay
from tests.server.test_trouble import stored_match
from tests.support import run_process, wait_until

_PROBES = Path(__file__).with_name("canvas-probes.js").read_text("utf-8")


class Flight:
    """The game as the server tells it to a page, on the sockets that the page opens from now on."""

    def __init__(self, visitor):
        self.view, self.keys = {}, []
        self._news = asyncio.Event()
        visitor.page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framereceived", self._note)
        socket.on("framesent", self._note)

    def _note(self, text):
        match json.loads(text):
            case {"type": "state", "view": view} | {"type": "frame", "changes": view}:
                self.view |= view
            case {"type": "keys"} as keys:
                self.keys.append(keys)
        self._news.set()

    async def until(self, is_reached):
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not (self.view and is_reached(self.view)):
                self._news.clear()
                await self._news.wait()

    async def goes_on_for(self, ticks):
        goal = self.view["tick"] + ticks
        await self.until(lambda view: view["tick"] >= goal)


async def probe(visitor, name):
    return await visitor.page.evaluate(f"(async () => {{ {_PROBES}; return {name}(); }})()")


async def fly(visitor):
    await visitor.press("common.start")
    await visitor.page.locator(".overlay").wait_for(state="hidden")


def ships(server, visitor):
    return [ship["x"] for ship in stored_match(server, visitor.page.url[-6:]).view()["ships"]]


async def test_at_150_ms_the_ship_answers_within_two_frames_and_stops_where_it_was_drawn(
    server, browser
):
    async with Relay(server.port, seed=0, cut_chance=0, delay=0.075) as relay:
        kim = await browser.open(relay.url, "desktop")
        flight = Flight(kim)
        await kim.start("invaders")
        await fly(kim)
        await flight.until(lambda view: view["tick"] >= 60)
        await kim.page.keyboard.press("Space")
        await flight.until(lambda view: view["phase"] == "play")
        await flight.goes_on_for(30)  # After a skip, the page sets its clock anew by the frames.
        assert 1 <= await probe(kim, "framesUntilTheShipMoves") <= 2
        drawn = await probe(kim, "shipLeft")
        await flight.until(lambda _: [k["held"] for k in flight.keys[-2:]] == [["left"], []])
        await flight.until(lambda view: view["tick"] > flight.keys[-1]["tick"] + 12)
        await kim.page.keyboard.press("p")
        await kim.sees("invaders.pause", ".overlay")
        [stored] = ships(server, kim)
        # On a busy machine a key may come a frame or two late, and count from then.
        assert stored < 224
        assert abs(drawn - stored) <= 12
        await kim.page.close()


async def test_alone_a_hidden_tab_and_a_silent_line_pause_it(server, browser):
    def stored_tick():
        return stored_match(server, kim.page.url[-6:]).view()["tick"]

    async with Relay(server.port, seed=0, cut_chance=0) as relay:
        kim = await browser.open(relay.url, "sideways", "ko")
        flight = Flight(kim)
        await kim.start("invaders", "invaders.option.mode.plus")
        await fly(kim)
        await kim.inspect("invaders", audits=False)
        await probe(kim, "hideTheTab")
        await kim.sees("invaders.pause", ".overlay")
        await kim.press("invaders.pause.continue")
        await kim.page.locator(".overlay").wait_for(state="hidden")
        await flight.goes_on_for(1)
        before = stored_tick()
        relay.delay = 60
        # A game that ran on would next be stored after three seconds.
        await asyncio.to_thread(wait_until, lambda: stored_tick() != before)
        assert 0 < stored_tick() - before < 3 * 60
        await kim.page.close()


async def test_two_fly_to_the_end_from_two_devices(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "desktop")
    flight = Flight(kim)
    link = await kim.invite("invaders", "Kim", "invaders.option.mode.plus")
    lee = await browser.open(server.url, "phone", "ko")
    await lee.accept(link, "Lee")
    await lee.inspect("invaders-ready")
    await kim.press("common.start")
    await kim.sees("invaders.web.waiting", ".overlay", names="Lee")
    await fly(lee)
    await lee.touch(lee.page.locator('[data-deed="fire"]'))
    await flight.until(lambda view: view["phase"] == "play")
    await kim.page.keyboard.down("ArrowLeft")
    right = await lee.page.locator('[data-deed="right"]').bounding_box()
    finger = await lee.page.context.new_cdp_session(lee.page)
    touch = {"type": "touchStart", "touchPoints": [{"x": right["x"] + 9, "y": right["y"] + 9}]}
    await finger.send("Input.dispatchTouchEvent", touch)
    await flight.until(lambda view: view["ships"][0]["x"] < 112 and view["ships"][1]["x"] > 312)
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await kim.page.keyboard.up("ArrowLeft")
    for each in (kim, lee):
        await each.inspect("invaders", audits=False)
    await kim.page.keyboard.press("p")
    await lee.sees("invaders.pause", ".overlay")
    first, second = ships(server, kim)
    assert (first < 112, second > 312) == (True, True)

    # Minutes of play would be too long to wait, so most are played while the server is down.
    server.stop()
    match = stored_match(server, code := link[-6:])
    ending = match.branch()
    ending.act("wait,wait*100")
    ending.act("fire,fire*100000")
    ticks = ending.view()["tick"] - match.view()["tick"] - 100
    for action in ("wait,wait*100", f"fire,fire*{ticks - 60}"):
        server.add_action(code, action)
    for each in (kim, lee):
        await each.page.locator('.table[data-state="offline"]').wait_for()
    server.start()
    for each in (kim, lee):  # Or the first to come back would fly on alone.
        await each.page.locator('.table[data-state=""]').wait_for()
    for each in (kim, lee):
        await each.press("invaders.pause.continue")
    score = f"{ending.view()['score']:,}"
    await kim.sees(score, "dialog .tally")
    await lee.sees(score, ".high-scores")
    await lee.sees("Kim & Lee", ".high-scores")  # Players who have names need no initials.
    assert not await lee.page.get_by_label(lee.text("web.initials")).count()
    await lee.inspect("invaders-result")
    await kim.press("web.replay")
    await kim.page.get_by_role("slider").fill("400")
    await kim.sees("0:20", ".status")
    await kim.inspect("invaders-replay")


NOTE_WHAT_A_TAP_ON_THE_CARD_WOULD_HIT = """() => new MutationObserver(() => {
    const buttons = [...document.querySelectorAll("dialog button")];
    const boxes = buttons.map((b) => b.getBoundingClientRect());
    const hit = boxes.map(({ x, y }) => document.elementFromPoint(x + 20, y + 20).tagName);
    if (hit.length) window.tappedOnCard ??= [...new Set(hit)];
}).observe(document.body, { childList: true })"""


async def test_initials_that_were_filled_in_count_and_a_late_tap_presses_nothing(
    own_server, browser, oraksil, monkeypatch, tmp_path
):
    server, _ = own_server()
    owner = await browser.open(server.url, "phone", path=owners_link(server))
    flight = Flight(owner)
    await owner.start("invaders")
    await fly(owner)
    await flight.goes_on_for(1)
    server.stop()
    match = stored_match(server, code := owner.page.url[-6:])
    ending = match.branch()
    ending.act("fire*100000")
    server.add_action(code, f"fire*{ending.view()['tick'] - match.view()['tick'] - 3}")
    await owner.page.locator('.table[data-state="offline"]').wait_for()
    server.start()
    await owner.page.locator('.table[data-state=""]').wait_for()
    await owner.page.evaluate(NOTE_WHAT_A_TAP_ON_THE_CARD_WOULD_HIT)
    await owner.press("invaders.pause.continue")
    await owner.until("window.tappedOnCard")
    assert await owner.page.evaluate("window.tappedOnCard") == ["DIALOG"]
    await owner.page.get_by_label(owner.text("web.initials")).fill("kim")
    await owner.inspect("initials")
    await owner.press("window.play-again")
    await owner.page.locator("dialog").wait_for(state="detached")

    monkeypatch.setenv("ORAKSIL_HOME", str(server.home))
    oraksil("export", json.loads(oraksil("saves", "--json").out)[0]["id"], tmp_path / "score.json")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "elsewhere"))
    oraksil("import", tmp_path / "score.json")
    assert [record["name"] for record in oraksil("records", "--json").replies[0]] == ["KIM"]


async def test_a_gamepad_steers_and_the_owners_score_is_the_consoles(own_server, browser):
    server, _ = own_server()
    home = {"ORAKSIL_HOME": str(server.home)}
    run_process("invaders", "--json", typed=["wait*360", "fire*200"], **home)
    owner = await browser.open(server.url, "desktop", path=owners_link(server))
    flight = Flight(owner)
    await owner.press("files.library", "common.continue")
    await owner.sees("invaders.pause", ".overlay")
    await probe(owner, "pressStart")
    await probe(owner, "pushLeft")
    await flight.until(lambda view: view["ships"][0]["x"] < 224)
    await probe(owner, "pressStart")
    await owner.sees("invaders.pause", ".overlay")
    stored = json.loads(run_process("replay", 1, "--json", **home).stdout)
    assert (stored["tick"] > 560, stored["ship"]["x"] < 224) == (True, True)
