"""A shared browser: switching, renaming, new names, and the owner's page of guests."""

import asyncio

from playwright.async_api import expect

LONG, LONG_KOREAN = "Wolfeschlegelsteinha", "김수한무거북이와두루미삼천갑자동방삭치치"


async def give_name(visitor, name):
    await visitor.page.locator("dialog[open] input").fill(name)
    await visitor.press("web.save")


async def is_playing(visitor, name):
    await expect(visitor.page.locator('.player-bar [aria-pressed="true"]')).to_have_text(name)


async def test_the_owner_confirms_switches_merges_and_removes(own_server, browser):
    server, client = own_server()
    await client.room(await client.guest(LONG_KOREAN), "chess")
    owner = await browser.open(server.url, path="/settings")
    await owner.press("players.new")
    await give_name(owner, "Sujn")
    await is_playing(owner, "Sujn")
    await owner.visit(f"/#key={server.key}")
    await owner.sees("players.owner-question", "dialog", name="Sujn")
    await owner.inspect("owners-link", audits=False)
    await owner.press("players.owner-accept")
    for name in ("Sujin", LONG):
        await owner.press("players.switch", "players.new")
        await give_name(owner, name)
        if name == LONG:
            await owner.press("players.add-named", name=name)
        await is_playing(owner, name)
    await owner.inspect("shared-home")
    await owner.set_up("baseball")
    await owner.page.get_by_label(owner.text("players.name"), exact=True).fill("Sujim")
    await owner.press("common.start")
    await owner.sees("players.new-or-similar", "dialog", name="Sujim", similar="Sujin")
    await owner.inspect("near-name", audits=False)
    await owner.press("players.choose", name="Sujin")
    await owner.page.locator(".table").wait_for()
    await owner.visit("/records")
    await is_playing(owner, "Sujin")
    await owner.press(LONG)
    await is_playing(owner, LONG)
    await owner.inspect("own-records", audits=False)
    await owner.press("web.home", "players.roster.title")
    await owner.sees(LONG_KOREAN, ".roster")
    await owner.inspect("guests")

    def key_of(name, key, within="main"):
        entry = owner.page.locator(f"{within} .roster li", has_text=name).first
        return entry.get_by_role("button", name=owner.text(key))

    await owner.touch(key_of("Sujn", "players.merge"))
    await owner.sees("players.merge-with", "dialog", name="Sujn")
    await owner.inspect("merge", audits=False)
    await owner.touch(key_of("Sujin", "players.merge", "dialog"))
    await owner.sees("players.merge-question", "dialog", name="Sujn", other="Sujin")
    await owner.press("players.merge")
    await owner.sees("players.merged", name="Sujn", other="Sujin")
    await owner.press("players.roster.close", "players.roster.close")
    await owner.sees("players.roster.none")
    await owner.page.get_by_role("searchbox").fill("거북")
    await expect(owner.page.locator(".roster li")).to_have_count(1)
    await owner.press("players.remove", "players.remove")
    await owner.sees("players.removed", name=LONG_KOREAN)
    assert set(server.query("SELECT name FROM players WHERE NOT is_owner")) == {("Sujin",), (LONG,)}
    assert server.query("SELECT 1 FROM rooms JOIN matches ON id = match_id WHERE hosted") == []


async def test_two_tabs_make_one_guest_who_can_share_the_browser_and_leave(own_server, browser):
    server, client = own_server()
    code = await client.room(await client.guest("민수"), "bridge", players=3)
    guest = await browser.open(server.url, language="ko", path=f"/r/{code}")
    tabs = [guest.page, await guest.page.context.new_page()]
    await tabs[1].goto(guest.page.url)
    # No request is let through until both tabs have asked, so neither knows of the other's guest.
    both = asyncio.Barrier(2)

    async def hold(route):
        await both.wait()
        await route.continue_()

    await guest.page.context.route("**/api/players?*", hold, times=2)
    for tab in tabs:
        await tab.get_by_label(guest.text("web.your-name")).fill("민수")
        start = tab.get_by_role("button", name=guest.text("web.take-seat"))
        await start.evaluate("(button) => { button.click(); button.click(); }")
    await guest.sees("players.numbered", typed="민수", name="민수 2")
    for tab in tabs:
        await tab.locator(".table").wait_for()
    await tabs[1].close()
    assert server.query("SELECT name FROM players ORDER BY joined_at") == [("민수",), ("민수 2",)]
    await guest.visit("/settings")
    await guest.press("players.switch", "players.new")
    await give_name(guest, LONG_KOREAN)
    await is_playing(guest, LONG_KOREAN)
    await guest.inspect("guests-settings", audits=False)
    await guest.press("민수 2")
    await is_playing(guest, "민수 2")
    await guest.press("players.rename")
    await guest.inspect("rename", audits=False)
    await give_name(guest, "영희")
    await is_playing(guest, "영희")
    await guest.visit("/me")
    await guest.press(LONG_KOREAN)
    await guest.sees(LONG_KOREAN, "h1")
    await guest.inspect("guests-page", audits=False)
    await guest.press("players.erase", "players.erase")
    await guest.sees("players.removed", name=LONG_KOREAN)
    await guest.press("영희")
    await is_playing(guest, "영희")
    assert server.query("SELECT name FROM players ORDER BY joined_at") == [("민수",), ("영희",)]
