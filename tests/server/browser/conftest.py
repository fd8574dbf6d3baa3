import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from tests.server.browser.visitor import DEVICES, Visitor

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
_FLAGS = [
    "--host-resolver-rules=MAP arcade.test 127.0.0.1",
    "--no-proxy-server",
    # A page lives for seconds, which is too short for an optimising compiler to pay for itself.
    "--js-flags=--max-opt=1",
    "--disable-gpu",
    "--enable-features=NetworkServiceInProcess2",  # Each request passes one process fewer.
]


@asynccontextmanager
async def running_chromium():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield chromium
        await chromium.close()


class Browser:
    """`await browser.open(url, device, language)` gives a visitor of their own."""

    def __init__(self, chromium):
        self._chromium = chromium
        self._visitors = []

    async def open(self, url, device="phone", language="en", path="/", **how):
        how = {"locale": language, "reduced_motion": "reduce", **DEVICES[device], **how}
        context = await self._chromium.new_context(**how)
        self._visitors.append(visitor := Visitor(await context.new_page(), device, language, url))
        await visitor.visit(path)
        return visitor

    async def close(self):
        for context in self._chromium.contexts:
            await context.close()
        faults = [f"{each.device}, {fault}" for each in self._visitors for fault in each.faults]
        assert not faults, "\n".join(faults)


@pytest.fixture(scope="session")
async def chromium():
    """One for all the tests. Each visitor has a context, with storage and a cache of its own."""
    if not CHROMIUM:
        (pytest.fail if os.environ.get("ORAKSIL_NEEDS_BROWSER") else pytest.skip)("needs Chromium")
    async with running_chromium() as chromium:
        yield chromium


@pytest.fixture
async def browser(chromium):
    browser = Browser(chromium)
    yield browser
    await browser.close()
