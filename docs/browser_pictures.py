"""Draws the manual's pictures of the browser."""

import asyncio
import io
from pathlib import Path

import pygame

from tests.server.browser.conftest import Browser, running_chromium
from tests.server.browser.test_games import pitch, tap_move
from tests.server.harness import Server

GAP = 16


async def _pictures(browser, url, language):
    desktop = await browser.open(url, "desktop", language, viewport={"width": 900, "height": 640})
    await desktop.sees("chess.summary")
    await asyncio.sleep(0.5)
    yield await desktop.page.screenshot()

    phone = await browser.open(url, "phone", language)
    await phone.accept(await desktop.invite("chess", "Kim"), "Lee")
    for mover, move in zip(
        [desktop, phone] * 3, ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"], strict=False
    ):
        await tap_move(mover, move)
    await phone.my_turn()
    await phone.touch(phone.page.locator('[data-square="g8"]'))
    yield await phone.page.screenshot()

    await phone.visit("/")
    await phone.start("bridge", "bridge.option.map.2")
    await phone.press("bridge.window.roll")
    await phone.page.locator(".ring.chosen").wait_for()
    yield await phone.page.screenshot()

    await phone.page.emulate_media(color_scheme="dark")
    await phone.visit("/")
    await phone.start("baseball", "baseball.option.digits.4")
    for guess in ("1234", "5678", "1590"):
        await pitch(phone, guess)
        await phone.sees(guess, ".tries")
    yield await phone.page.screenshot()
    await browser.close()


def draw(language, home):
    async def take():
        async with running_chromium() as chromium:
            taken = _pictures(Browser(chromium), server.url, language)
            return [pygame.image.load(io.BytesIO(png)) async for png in taken]

    server = Server(home)
    try:
        pictures = asyncio.run(take())
    finally:
        server.stop()
    save_side_by_side(pictures, Path(__file__).with_name(f"browser-{language}.png"))


def save_side_by_side(pictures, path):
    sheet = pygame.Surface((sum(each.width + GAP for each in pictures) + GAP, 640 + 2 * GAP))
    sheet.fill("#5d548f")
    left = GAP
    for picture in pictures:
        left = sheet.blit(picture, (left, GAP)).right + GAP
    pygame.image.save(sheet, path)
