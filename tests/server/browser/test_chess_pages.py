"""An annotated game from the library to its export, and premoves, draws and puzzles on a phone."""

import re

from playwright.async_api import expect

from tests.chess.test_annotations import ANNOTATED
from tests.server.browser.test_games import square, tap_move
from tests.server.browser.test_owner import owners_link
from tests.server.test_library import console


async def tap(visitor, *squares):
    for name in squares:
        await visitor.touch(square(visitor, name))


async def test_an_annotated_game_is_found_read_and_tried(own_server, browser, tmp_path):
    server, _ = own_server()
    others = "".join(f'[White "Player {number}"]\n\n1. e4 1-0\n\n' for number in range(22))
    (path := tmp_path / "games.pgn").write_text(f"{ANNOTATED}\n{others}", "utf-8")
    console(server, "import", str(path))
    owner = await browser.open(server.url, path=owners_link(server))
    page = owner.page
    await owner.press("files.library", "files.older")
    row = page.locator(".matches li", has_text="Seoul Open, round 3.2")
    await owner.touch(row.get_by_role("link", name=owner.text("web.replay")))

    await owner.sees("A short <b>lesson</b>.", ".moves")
    await owner.touch(page.locator(".moves button", has_text="e4!"))
    await owner.sees("1 / 7", ".status")
    await expect(page.get_by_role("slider")).to_have_value("1")
    await expect(page.locator(".arrow .drawn")).to_have_count(3)
    await owner.sees("Qxf7#", ".moves")
    await owner.inspect("annotated")
    await owner.touch(page.locator(".variation b", has_text="d6"))
    await owner.press("web.step-on", "chess.window.flip")
    await owner.sees("chess.web.variation", ".status", move="3. d4")
    await expect(square(owner, "d4")).to_have_attribute("aria-label", "d4, White pawn")
    await expect(page.locator(".square").first).to_have_attribute("data-square", "h1")
    await owner.inspect("variation", audits=False)

    await page.go_back()
    await expect(row).to_be_in_viewport()
    await page.get_by_role("searchbox").fill("seoul 1997")
    await expect(page.locator(".matches li")).to_have_count(1)
    await owner.inspect("library-search", audits=False)
    await owner.press("common.review")
    await expect(owner.control("chess.web.retry")).to_be_in_viewport(ratio=1)
    await owner.sees("The queen gives mate on f7.", ".comment")
    await expect(page.locator(".arrow .red")).to_have_count(2)
    await owner.touch(page.locator(".moves button", has_text="e4!"))
    await tap(owner, "c7", "c5")
    await owner.sees("chess.review.trying", ".comment", line="1... c5")
    await owner.inspect("tried", audits=False)
    await owner.touch(page.locator(".variation b", has_text="Bb5"))
    await owner.sees("chess.web.variation", ".comment", move="3. Bb5")
    async with page.expect_download() as download:
        await owner.press("puzzles.export")
    assert re.search(r"\(1\.\.\.\sc5\)", (await (await download.value).path()).read_text("utf-8"))


async def test_black_on_a_phone_premoves_declines_and_reviews(own_server, browser):
    server, client = own_server()
    token = await client.guest("Bartholomew the 3rd!")
    fen = "rn2k3/p7/8/8/8/8/1p4p1/4K2R"
    code = await client.room(token, "chess", rules="standard", clock="10+5", fen=fen)
    white = await client.enter(code, token)
    lee = await browser.open(server.url, language="ko")
    await lee.accept(f"/r/{code}", "가나다라마바사아자차카타파하가나다라마바")
    await white.until(lambda state: all(state["seats"].values()))
    await tap(lee, "e8", "b8")
    await expect(square(lee, "b8")).to_have_attribute("aria-pressed", "true")
    await expect(lee.page.locator(".premoved")).to_have_count(0)
    await white.play("Kd2")
    await tap_move(lee, "a7a6")
    await lee.sees("a6", ".moves")

    await tap(lee, "g2", "h1")
    await lee.press("흑 나이트", "web.step-back")
    await lee.sees("chess.web.premove-waits", ".status")
    await white.play("Kd3")
    await lee.sees("gxh1=N", ".moves")
    await white.play("draw")
    await lee.press("web.no")
    await white.until(lambda state: state["view"]["offer"] is None)
    await tap(lee, "a8", "a3")  # Its own pawn is in the way.
    await white.play("Kd4")
    await lee.sees("chess.web.premove-dropped", "#toast")
    await lee.inspect("captures", audits=False)

    await tap(lee, "b2", "b1")
    await lee.sees("chess.web.promote", "dialog")
    await white.act("resign")
    await expect(lee.page.locator(".promotion")).to_have_count(0)
    await lee.press("web.replay")
    await expect(lee.page.locator(".replay .square").first).to_have_attribute("data-square", "h1")
    await lee.inspect("own-replay", audits=False)

    await lee.visit("/play/chess")
    await lee.press("puzzles.themes.short")
    await lee.touch(lee.page.locator(".puzzle-themes li button", has_text="포크"))
    await lee.press("puzzles.show", "puzzles.show")
    await lee.sees("chess.theme.fork", ".puzzle-coach .idea")
    await expect(lee.page.locator(".arrow .green")).not_to_have_count(0)
    await lee.sees("정답: ", ".status")
    await expect(lee.page.locator(".arrow .better")).to_have_count(1)
    await lee.inspect("solution", audits=False)
