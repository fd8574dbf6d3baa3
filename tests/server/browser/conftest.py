import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.server.browser.visitor import DEVICES, Visitor

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)


class Browser:
    """`await browser.open(url, device, language)` gives a visitor of their own."""

    def __init__(self):
        self._playwright = self._chromium = None
        self._visitors = []

    async def open(self, url, device="phone", language="en", path="/", **how):
        if not self._playwright:
            self._playwright = await async_playwright().start()
            flags = ["--host-resolver-rules=MAP arcade.test 127.0.0.1", "--no-proxy-server"]
            self._chromium = await self._playwright.chromium.launch(
                executable_path=CHROMIUM, args=flags
            )
        how = {"locale": language, "reduced_motion": "reduce", **DEVICES[device], **how}
        context = await self._chromium.new_context(**how)
        self._visitors.append(visitor := Visitor(await context.new_page(), device, language, url))
        await visitor.visit(path)
        return visitor

    async def close(self):
        if self._playwright:
            await self._chromium.close()
            await self._playwright.stop()
        faults = [f"{each.device}, {fault}" for each in self._visitors for fault in each.faults]
        assert not faults, "\n".join(faults)


@pytest.fixture
async def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("ORAKSIL_NEEDS_BROWSER") else pytest.skip)("needs Chromium")
    browser = Browser()
    yield browser
    await browser.close()
