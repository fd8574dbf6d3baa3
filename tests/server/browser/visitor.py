"""Someone at a real browser, who finds things by what they say."""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from oraksil.text.translator import Translator

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))
"""It is long because reviews run at low priority, and get little time on a busy machine."""
_TOUCH = {"has_touch": True, "is_mobile": True}
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, **_TOUCH},
    "sideways": {"viewport": {"width": 640, "height": 360}, **_TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
# The pages ignore a second tap that lands on a new button. No person could mean one so soon.
_AFTER_A_DOUBLE_TAP_COULD_COME = """async (target) => {
    if (!window.taps) addEventListener("click", (tap) => { window.taps = [tap] }, true);
    const [tap] = (window.taps ??= []);
    const box = target.getBoundingClientRect();
    const away = Math.hypot(box.x + box.width / 2 - tap?.x, box.y + box.height / 2 - tap?.y);
    const isInView = box.top >= 0 && box.bottom <= innerHeight;
    while (tap && (away < 30 || !isInView) && performance.now() - tap.timeStamp < 400) {
        await new Promise((done) => setTimeout(done, tap.timeStamp + 401 - performance.now()));
    }
}"""
_AUDIT = """async () => {
    const only = { resultTypes: ["violations"], selectors: false };
    const { violations } = await axe.run(only);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id} at ${nodes.map(({ html }) => html.slice(0, 120))}`);
}"""
_REMEMBER_ALL_WORDS = """() => {
    window.seen = new Set();
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => seen.add(document.body.textContent)).observe(document.body, changes);
}"""

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, page, device, language, url):
        self.page, self.device, self.url = page, device, url
        self.text = Translator(language)
        self.faults = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        page.on("console", self._note_message)
        page.on("request", self._note_request)

    def _note_message(self, message):
        # A refusal or a stopped server is logged too, and tests bring both about.
        if message.type == "error" and not re.match("Failed to load|WebSocket", message.text):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"fetched from elsewhere: {request.url}")

    async def visit(self, path):
        await self.page.goto(path if "://" in path else self.url + path)

    async def touch(self, target):
        if self.device != "desktop":
            await target.evaluate(_AFTER_A_DOUBLE_TAP_COULD_COME)
        await (target.click() if self.device == "desktop" else target.tap())

    def control(self, key, **details):
        """What a text key names: in the open dialog if there is one, not on a page being left."""
        name = self.text(key, **details) if "." in key else key
        found = self.page.get_by_role("button", name=name, exact=True)
        for role in ("link", "radio"):
            found = found.or_(self.page.get_by_role(role, name=name, exact=True))
        on_the_page = "body:not(:has(dialog[open])) *:not(#page > [aria-busy] *)"
        return found.and_(self.page.locator(f"dialog[open] *, {on_the_page}"))

    async def press(self, *keys, **details):
        for key in keys:
            await self.touch(self.control(key, **details))

    async def sees(self, key, within="body", **details):
        words = self.text(key, **details) if re.fullmatch(r"[a-z]+\.\S+", key) else key
        await expect(self.page.locator(within).first).to_contain_text(words, use_inner_text=True)

    async def remember_all_words(self):
        """From now on, for `has_seen`. Some words are shown too briefly to be waited for."""
        await self.page.evaluate(_REMEMBER_ALL_WORDS)

    async def has_seen(self, key, **details):
        """A detail that is given as `*` may be anything."""
        parts = self.text(key, **details).split("*")
        await self.until(
            "[...seen].some((all) => given.every((part) => all.includes(part)))", parts
        )

    async def set_up(self, game, *choices):
        await self.touch(self.page.locator(f'.cabinet[href^="/play/{game}"]'))
        await self.page.locator(".home").wait_for(state="detached")  # It has some of these labels.
        await self.press(*choices)

    async def start(self, game, *choices):
        await self.set_up(game, *choices, "common.start")
        await self.page.locator(".table").wait_for()

    async def invite(self, game, name, *choices):
        """Returns the room's link."""
        await self.set_up(game, "web.way.friend", *choices)
        await self.page.get_by_label(self.text("web.your-name")).fill(name)
        await self.press("web.get-link")
        return await self.page.get_by_label(self.text("web.link"), exact=True).input_value()

    async def accept(self, link, name):
        await self.visit(link)
        await self.page.get_by_label(self.text("web.your-name")).fill(name)
        await self.press("web.take-seat")
        await self.page.locator(".table").wait_for()

    async def my_turn(self):
        await self.page.locator('.table[data-state="turn"]').wait_for()

    async def until(self, script, given=None):
        """Wait for an expression to be true in the page. It may use `given`."""
        # A bare expression would be evaluated anew at each look, which the page's policy forbids.
        await self.page.wait_for_function(f"(given) => ({script})", arg=given)

    async def inspect(self, name, audits=True):
        """It fits the screen, its targets suit a finger, and axe finds nothing serious.

        With SCREENSHOTS set to a folder, a picture is left there.
        """
        await self.page.wait_for_load_state()
        await self.until("[...document.images].every((image) => image.complete)")
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder, f"{name}-{self.device}-{self.text.language}.png")
            await self.page.screenshot(path=path, animations="disabled")
        self.faults += [f"{name}: {fault}" for fault in await self.page.evaluate(LAYOUT_FAULTS)]
        if audits:
            if await self.page.evaluate("typeof axe") == "undefined":
                await self.page.evaluate(AXE_SCRIPT)
            self.faults += [f"{name}: {fault}" for fault in await self.page.evaluate(_AUDIT)]
