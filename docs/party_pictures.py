"""Draws the README's picture of a party: the stage and a phone, in the middle of a Bridge race."""

import asyncio
import io
import random
from pathlib import Path

import pygame

from docs.browser_pictures import save_side_by_side
from tests.server.browser.conftest import Browser, running_chromium
from tests.server.browser.test_party import come_in
from tests.server.harness import Client, Server

NAMES = {
    "en": ["Mina", "Joon", "Alex", "Sora", "Dana", "Hugo", "Yuri", "Noah"],
    "ko": ["민아", "준호", "서연", "소라", "다은", "현우", "유리", "지훈"],
}
PLAYLIST = [{"game": "bridge", "form": "race"}, {"game": "baseball", "form": "heat"}]
SHOWN_ADDRESS = "http://192.168.0.7:8470"
"""Only the stage shows it. The server listens on loopback."""
ROLLS = 3


async def _pictures(browser, server, client, language):
    *others, own_name = NAMES[language]
    members = await client.party(PLAYLIST, others)
    code, size = members[0].code, {"width": 1138, "height": 640}
    stage = await browser.open(server.url, "desktop", language, f"/stage/{code}", viewport=size)
    await stage.page.locator(".stage").click()
    phone = await come_in(browser, server, code, own_name, language)
    await stage.sees(own_name)
    await members[0].send("next", round=1)
    tables = [await client.table_of(member, 1) for member in members]
    chance = random.Random(1)

    async def choose(some_tables):
        for table in some_tables:
            await table.play(chance.choice((await table.my_turn())["legal"]))

    for _ in range(ROLLS):
        await phone.my_turn()
        await phone.touch(phone.page.locator('[data-key="go"]'))
        await choose(tables)
    await choose(tables[:4])
    await phone.my_turn()
    await asyncio.sleep(2)
    pictures = [await each.page.screenshot() for each in (stage, phone)]
    await browser.close()
    return pictures


def draw(language, home):
    async def take():
        async with running_chromium() as chromium, Client(server.url) as client:
            return await _pictures(Browser(chromium), server, client, language)

    server = Server(home, "--public-url", SHOWN_ADDRESS)
    try:
        pictures = [pygame.image.load(io.BytesIO(png)) for png in asyncio.run(take())]
    finally:
        server.stop()
    save_side_by_side(pictures, Path(__file__).with_name(f"party-{language}.png"))
