"""The owner's browser is one more front end of the same library."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.server.browser.test_games import pitch, tap_move
from tests.server.test_library import console, owners_token
from tests.server.test_trouble import stored_match

PGN = '[White "<i>김</i>"]\n[Black "Lee"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n'
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "record.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def owners_link(server):
    return f"{server.url}/#key={server.key}"


async def test_a_match_goes_from_the_console_to_the_browser_and_back(own_server, browser):
    server, _ = own_server()
    console(server, "chess", "--rules", "standard", typed=["f3"])
    owner = await browser.open(server.url, "sideways", path=owners_link(server))
    await owner.touch(owner.page.locator(".unfinished button"))
    await tap_move(owner, "e7e5")
    await owner.sees("e5", ".moves")
    await owner.inspect("chess")
    console(server, "resume", typed=["g4"])
    await owner.sees("g4", ".moves")
    await tap_move(owner, "d8h4")
    await owner.sees("records.standing.first", "dialog")
    await owner.inspect("chess-result", audits=False)
    assert json.loads(console(server, "saves", "--json")) == [
        {"id": 1, "game": "chess", "over": True, "assisted": False, "actions": 4}
    ]
    await owner.page.go_back()
    await expect(owner.page).to_have_url(f"{server.url}/")
    await expect(owner.page.locator(".cabinet")).to_have_count(4)


async def test_two_taps_start_a_game_and_hints_cost_its_rank(own_server, browser):
    server, _ = own_server()
    owner = await browser.open(server.url, "sideways", "ko", path=owners_link(server))
    await owner.start("baseball")
    await owner.my_turn()
    [(code,)] = server.query("SELECT code FROM rooms")
    (peeked := stored_match(server, code)).act("cheat")
    miss = "103" if peeked.view()["secret"] == "102" else "102"
    await pitch(owner, miss)
    await owner.sees(miss, ".tries")
    await owner.inspect("baseball")
    await owner.press("web.undo", "window.undo")
    await owner.sees("baseball.window.rules")
    for tries in range(1, 8):  # The hints never need more than six.
        await owner.press("window.hint")
        await owner.touch(owner.page.locator('.pitch[aria-disabled="false"]'))
        await expect(owner.page.locator(".board .tries tr")).to_have_count(tries)
        if await owner.page.locator(".board .strike", has_text="3S").count():
            break
    await owner.sees("records.standing.unranked", "dialog")
    [record] = json.loads(console(server, "records", "--json"))
    assert (record["score"], record["assisted"]) == (tries, True)
    await owner.press("common.review")
    await owner.sees("baseball.review.summary", ".review", secrets=648)
    await owner.inspect("baseball-review", audits=False)


async def test_files_come_in_and_go_out_and_a_guest_sees_none(own_server, browser, tmp_path):
    server, _ = own_server()
    owner = await browser.open(server.url, "phone", path=owners_link(server), color_scheme="dark")
    await owner.press("files.library")
    file = {"name": "a.pgn", "mimeType": "text/plain", "buffer": PGN.encode("utf-16")}
    await owner.page.locator('[type="file"]').set_input_files(file)
    await owner.sees("a.pgn: Imported 1 match.", "dialog")
    await owner.press("window.ok")
    await owner.page.evaluate(DROP, "Normal:7\r\nNormal:4\r\nEasy:1\r\nNormal:7\r\n")
    await owner.sees("record.txt: line 3", "dialog")
    await owner.press("window.skip-bad")
    await owner.sees("Imported 3 scores", "dialog")
    await owner.press("window.ok")
    await owner.sees("<i>김</i> – Lee", ".matches")
    await owner.inspect("library")
    async with owner.page.expect_download() as download:
        await owner.press("window.export")
        await owner.press("web.save-as", suffix=".pgn")
    assert "4. Qxf7# 1-0" in Path(await (await download.value).path()).read_text("utf-8")

    await owner.press("common.review")
    await owner.sees("Nf6", ".comment")
    await owner.inspect("chess-review")
    guest = await browser.open(server.url, "desktop", "ko", path=owner.page.url)
    await guest.sees("Qxf7#", ".moves")
    await guest.sees("Nf6", ".comment")
    await guest.inspect("chess-review", audits=False)
    await guest.visit("/library")
    await guest.sees("web.no-matches")

    await owner.visit("/records")
    await owner.page.locator(".bars").wait_for()
    assert await owner.page.locator(".bars b").all_inner_texts() == ["1", "0", "0", "2"]
    await owner.inspect("records")
    await owner.visit("/library")
    await owner.press("files.delete", "files.delete")
    await owner.sees("web.no-matches")
    await guest.page.go_back()
    await guest.sees("server.refused.match")


@pytest.mark.parametrize(("device", "language"), [("phone", "ko"), ("desktop", "en")])
async def test_an_encoding_is_picked_and_another_browser_is_signed_out(
    own_server, browser, tmp_path, device, language
):
    server, client = own_server()
    other = await owners_token(server, client)
    owner = await browser.open(server.url, device, language, path=owners_link(server))
    await owner.press("files.library")
    (path := tmp_path / "old.pgn").write_bytes('[White "Ibáñez"]\n\n1. e4 *'.encode("cp1252"))
    await owner.page.locator("input[type=file]").set_input_files(path)
    await owner.sees("files.encoding.question", "dialog")
    await owner.inspect("encoding")
    await owner.press("Ibáñez (cp1252)", "window.ok")
    await owner.sees("Ibáñez", "main")
    await owner.visit("/settings")
    await owner.control("web.sign-out-others").wait_for()
    await owner.inspect("sign-out")
    await owner.press("web.sign-out-others", "web.sign-out")
    await owner.sees("web.signed-out", count=1)
    assert (await client.ask("GET", "/api/players/me", token=other))[0] == 401
