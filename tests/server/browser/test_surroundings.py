"""Old browsers, storage that is blocked or full, and a proxy at a plain http:// address."""

from asyncio import to_thread

from playwright.async_api import expect

from tests.server.browser.test_coming_and_going import confirmed
from tests.server.browser.test_games import square, tap_move
from tests.server.proxy import Proxy
from tests.support import wait_until

_BLOCK = "Object.defineProperty(window, '{}', {{ get() {{ throw new DOMException('No') }} }})"
TOO_OLD = ("This browser is too old", "브라우저가 너무 오래됐어요")
NO_STORAGE = ("Site data is blocked", "사이트 데이터가 막혀 있어요")
OBSTACLES = [
    ("delete Array.prototype.toSorted", TOO_OLD),
    ("CSS.supports = (what) => !what.includes(':has')", TOO_OLD),
    ("delete window.CSS", TOO_OLD),
    (_BLOCK.format("localStorage"), NO_STORAGE),
    ("Object.defineProperty(window, 'sessionStorage', { value: null })", NO_STORAGE),
]
_FILL = """(name) => {
    for (let size = 2 ** 23, key = 0; size >= 1; size /= 2) {
        try { for (;;) window[name].setItem(key++, "x".repeat(size)) } catch {}
    }
}"""


async def test_an_old_browser_or_blocked_storage_is_explained_in_both_languages(server, browser):
    visitor = await browser.open(server.url, color_scheme="dark")
    page = visitor.page
    for number, (script, headings) in enumerate(OBSTACLES):
        await page.add_init_script(f"if (location.search === '?{number}') {script}")
        await visitor.visit(f"/r/AAAAAA?{number}")
        await expect(page.get_by_role("heading")).to_have_text(["".join(headings)])
        await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        await expect(page.locator("#page")).to_be_empty()
        if number in (0, 3):
            await visitor.inspect(f"obstacle-{number}", audits=False)


async def test_the_theme_is_set_before_there_is_anything_to_paint(server, browser):
    visitor = await browser.open(server.url, path="/settings")
    page, root = visitor.page, visitor.page.locator("html")
    await page.emulate_media(color_scheme="dark")
    await expect(root).to_have_attribute("data-theme", "dark")
    await visitor.press("web.theme.light")
    await expect(root).to_have_attribute("data-theme", "light")
    await page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true })""")
    await page.reload()
    assert await page.evaluate("firstTheme") == "light"


async def test_a_game_goes_on_when_storage_is_full(server, client, browser):
    token = await client.guest("Kim")
    kim = await client.enter(await client.room(token, "chess"), token)
    lee = await browser.open(server.url)
    await lee.page.evaluate(_FILL, "localStorage")
    await lee.accept(f"/r/{kim.code}", "Lee")
    await kim.play("e2e4")
    await lee.page.reload()  # The seat is kept, since the tab has a storage of its own.
    await tap_move(lee, "e7e5")
    await lee.page.evaluate(_FILL, "sessionStorage")
    script = """import("/static/preferences.js").then(({ recall, remember }) => {
        remember("initials", "LEE");
        return [localStorage.initials, sessionStorage.initials, recall("initials", "")];
    })"""
    assert await lee.page.evaluate(script) == [None, None, "LEE"]
    await kim.play("g1f3")
    await tap_move(lee, "b8c6")
    await kim.my_turn()
    assert server.actions(kim.code) == ["e2e4", "e7e5", "g1f3", "b8c6"]


async def test_behind_a_proxy_a_link_is_copied_and_no_move_is_lost_or_doubled(own_server, browser):
    async def comes_back():
        refused = proxy.bad_gateways
        await to_thread(wait_until, lambda: proxy.bad_gateways > refused)
        proxy.is_down = False

    async with Proxy() as proxy:
        server, client = own_server("--public-url", proxy.url)
        proxy.server = server
        kim = await browser.open(proxy.url)
        assert await kim.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
        link = await kim.invite("chess", "Kim")
        await kim.press("web.copy")
        await kim.sees("web.copied")
        box = await kim.page.evaluate_handle("document.createElement('textarea')")
        await box.evaluate("(box) => { document.body.append(box); box.focus() }")
        await kim.page.keyboard.press("ControlOrMeta+V")
        assert await box.input_value() == link == f"{proxy.url}/r/{link[-6:]}"
        await box.evaluate("(box) => box.remove()")
        lee = await client.enter(link[-6:], await client.guest("Lee"))

        # A move that is made while the proxy answers 502 waits, and is sent afterwards.
        await kim.my_turn()
        await proxy.go_down()
        await kim.sees("web.offline", ".status")
        for name in ("e2", "e4"):
            await kim.touch(square(kim, name))
        assert server.actions(lee.code) == []
        await comes_back()
        await lee.play("e7e5")

        # One that arrived, but whose answer was lost, is not played again.
        await kim.sees("e5", ".moves")
        proxy.loses_answers = True
        await tap_move(kim, "g1f3")
        await lee.play("b8c6")
        await proxy.go_down()
        await comes_back()
        await kim.sees("Nc6", ".moves")
        await tap_move(kim, "f1b5")
        await lee.my_turn()
        assert server.actions(lee.code) == ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"]
        await kim.page.close()


async def test_a_resignation_arrives_though_the_move_before_it_had_no_answer(own_server, browser):
    async with Proxy() as proxy:
        proxy.server, client = own_server("--public-url", proxy.url)
        kim = await browser.open(proxy.url)
        code = (await kim.invite("chess", "Kim"))[-6:]
        lee = await client.enter(code, await client.guest("Lee"))
        await kim.my_turn()
        proxy.loses_answers = True
        await tap_move(kim, "e2e4")
        await lee.my_turn()
        await proxy.go_down()
        await kim.sees("web.offline", ".status")
        await kim.remember_all_words()
        await confirmed(kim, "chess.web.draw")  # It answers the board from before the move.
        await confirmed(kim, "web.resign")
        proxy.is_down = False
        await kim.has_seen("server.refused.stale")
        await kim.sees("web.end.winners", "dialog", winners=["Lee"])
        assert proxy.server.actions(code) == ["e2e4", "resign white"]
        await kim.page.close()


async def test_a_resignation_does_not_wait_for_a_hint(own_server, browser):
    async with Proxy() as proxy:
        proxy.server, _ = own_server("--public-url", proxy.url)
        kim = await browser.open(proxy.url)
        await kim.start("chess")
        await kim.my_turn()
        proxy.loses_answers = True  # So the hint never comes.
        await confirmed(kim, "window.hint")
        await confirmed(kim, "web.resign")
        code = kim.page.url[-6:]
        await to_thread(wait_until, lambda: proxy.server.actions(code) == ["resign white"])
        await kim.page.close()
