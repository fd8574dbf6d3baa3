"""Chromium and Firefox behind the same few verbs, each with a profile that outlasts its process."""

import os
import time
from asyncio import to_thread
from contextlib import ExitStack, asynccontextmanager

import pytest
import time_machine
from playwright.async_api import async_playwright

from tests.server.browser import engines
from tests.server.browser.conftest import CHROMIUM
from tests.server.browser.visitor import DEVICES, Visitor
from tests.server.proxy import Proxy


def zone_where_it_is_noon():
    """A browser goes by the real clock, and midnight must not pass during a test."""
    hatch = time_machine.escape_hatch
    hour = (hatch.time if hatch.is_travelling() else time).gmtime().tm_hour
    return f"Etc/GMT{hour - 12:+}"


class InChromium(Visitor):
    async def visit(self, path):
        await self.page.goto(self.url + path)

    async def click(self, selector):
        await self.touch(self.page.locator(selector).first)

    async def find(self, selector):
        await self.page.locator(selector).first.wait_for()

    async def value_of(self, expression):
        return await self.page.evaluate(expression)


@asynccontextmanager
async def chromium(url, profile, language="en", **how):
    if not CHROMIUM:
        pytest.fail("needs Chromium")
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            args=["--no-proxy-server"],
            timezone_id=zone_where_it_is_noon(),
            **{"locale": language, "reduced_motion": "reduce", **DEVICES["phone"], **how},
        )
        visitor = InChromium(await context.new_page(), "phone", language, url)
        try:
            yield visitor
        except Exception as failure:
            failure.add_note("\n".join([*visitor.faults, await visitor.page.inner_text("body")]))
            raise
        finally:
            await context.close()
        assert not visitor.faults


class InFirefox:
    def __init__(self, visitor):
        self._visitor, self.text = visitor, visitor.text

    def __getattr__(self, verb):
        return lambda *words: to_thread(getattr(self._visitor, verb), *words)

    async def visit(self, path):
        await to_thread(self._visitor.driver.get, self._visitor.url + path)

    async def value_of(self, expression):
        return await to_thread(self._visitor.driver.execute_script, f"return {expression}")


@asynccontextmanager
async def firefox(url, profile, language="ko"):
    if not (engines.FIREFOX and engines.GECKODRIVER):
        is_needed = "firefox" in os.environ.get("ORAKSIL_NEEDS_BROWSER", "").split()
        (pytest.fail if is_needed else pytest.skip)("needs Firefox and geckodriver")
    profile.mkdir(exist_ok=True)
    preferences = {"intl.accept_languages": language, "ui.prefersReducedMotion": 1}
    async with Proxy("127.0.0.1") as proxy:
        launching = engines.firefox(proxy.port, profile, preferences, TZ=zone_where_it_is_noon())
        stack = ExitStack()
        try:
            driver = await to_thread(stack.enter_context, launching)
            await to_thread(driver.set_window_size, 500, 800)
            yield InFirefox(visitor := engines.SeleniumVisitor(driver, url, language))
        finally:
            await to_thread(stack.close)
        assert not visitor.faults


_MARK_THE_SNAPSHOT = """(async () => {
    const address = new URL("../../snapshot", document.getElementById("main").href);
    while (!(await caches.match(address))) await new Promise((done) => setTimeout(done, 100));
    document.body.classList.add("has-snapshot");
})() && null"""


async def snapshot_is_made(visitor):
    await visitor.value_of(_MARK_THE_SNAPSHOT)
    await visitor.find(".has-snapshot")


@asynccontextmanager
async def reloading(visitor):
    """Afterwards, it waits until the page is a new one."""
    await visitor.value_of("document.body.classList.add('before-reload')")
    yield
    await visitor.find("body:not(.before-reload) main")
