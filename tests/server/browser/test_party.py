"""Parties in the pages. Expected points are worked out from the rules of scoring."""

import asyncio
from pathlib import Path

from playwright.async_api import expect

from oraksil.core.rng import Rng
from oraksil.games.baseball.rules.digits import draw_secret
from tests.server.browser.test_coming_and_going import (
    KIM,
    KIMS,
    LEE,
    LEES,
    chess_for_two,
    confirmed,
)
from tests.server.browser.test_games import tap_move
from tests.server.browser.test_owner import owners_link
from tests.server.test_party import CHESS, after_round, secret_of

PARK = "Park"
HEAT = {"game": "baseball", "form": "heat"}
# Stands for a sleep that cuts a phone's sockets and tells neither end.
_NOTE_SOCKETS = """() => {
    const send = WebSocket.prototype.send;
    window.sockets = new Set();
    WebSocket.prototype.send = function (data) { sockets.add(this); send.call(this, data); };
}"""
_SLEEP = "for (const socket of sockets) Object.assign(socket, { onmessage: null, send() {} })"


async def come_in(browser, server, code, name, language):
    """By the address of a room, as from Home's code box."""
    phone = await browser.open(server.url, "phone", language, f"/r/{code}")
    await phone.page.get_by_label(phone.text("web.your-name")).fill(name)
    await phone.press("party.door.join")
    return phone


async def solve(server, phone, tries):
    await phone.my_turn()
    [(seed,)] = server.query("SELECT seed FROM matches ORDER BY id DESC LIMIT 1")
    secret = draw_secret(Rng(int(seed), "secret"), 3)
    for miss in [each for each in ("123", "456", "789") if each != secret][: tries - 1]:
        await phone.page.keyboard.type(f"{miss}\n")
        await phone.sees(miss, ".history")
    await phone.page.keyboard.type(f"{secret}\n")
    return secret


async def go_to_the_podium(phone):
    """On a slow machine, it has gone there by itself."""
    await phone.control("party.to-podium").evaluate_all("(all) => all[0]?.click()")


async def has_points(phone, points):
    await phone.sees("party.points", ".party > header", points=points)


async def test_an_evening_with_a_stage_and_three_phones_one_of_them_late(own_server, browser):
    server, client = own_server(first_move_seconds=600)
    token = await client.guest(KIM)
    playlist = [HEAT, {"game": "chess", "form": "pairs"}, HEAT]
    code = (await client.ask("POST", "/api/parties", {"playlist": playlist}, token))[1]["code"]
    stored = [{"origin": server.url, "localStorage": [{"name": "token", "value": f'"{token}"'}]}]
    signed_in = {"storage_state": {"origins": stored}}
    kim = await browser.open(server.url, "phone", KIMS, f"/p/{code}?play", **signed_in)
    stage = await browser.open(server.url, "desktop", KIMS, f"/stage/{code}")
    await stage.sees(code[:3])
    lee = await come_in(browser, server, code, LEE, LEES)
    await lee.sees("baseball.party.heat.how")
    await lee.sees("party.waiting.for-named-host", name=KIM)
    await kim.sees(LEE, ".people")
    await kim.inspect("party-lobby", audits=False)

    await asyncio.gather(
        lee.until("document.querySelector('.party-countdown:not([hidden]) b')"),
        kim.press("party.host.next", number=1),
    )
    await solve(server, kim, 1)
    await expect(kim.page.locator(".own-place")).to_be_empty()
    await kim.sees("party.waiting.few", names=LEE, time="")
    park = await come_in(browser, server, code, PARK, KIMS)
    await park.sees("party.sitting-out.late-about")
    await asyncio.gather(  # It is shown only for a moment.
        kim.until("document.body.innerText.includes(given)", kim.text("server.reaction.wow")),
        park.press("web.react", "server.reaction.wow"),
    )
    await lee.inspect("party-heat", audits=False)
    for absent in ("window.hint", "web.undo", "web.table.room", "web.home"):
        await expect(lee.control(absent)).to_have_count(0)
    secret = await solve(server, lee, 2)
    await lee.sees("baseball.party.answer", secret=secret)
    await lee.sees("party.pairs.how")
    phones = {kim: 100, lee: 10, park: 0}
    for phone, points in phones.items():
        await has_points(phone, points)
    await lee.sees("party.overall", ".own-place")
    await lee.inspect("party-standings", audits=False)

    await kim.press("party.host.next", number=2)
    for phone in phones:
        await phone.page.locator(".table[data-state], .not-playing").wait_for()
    [resting] = [each for each in phones if await each.page.locator(".not-playing").count()]
    await resting.sees("party.sitting-out.bye")
    white, black = (each for each in phones if each is not resting)
    if await black.page.locator('.table[data-state="turn"]').count():
        white, black = black, white
    for phone, move in zip((white, black) * 2, ("f2f3", "e7e5", "g2g4", "d8h4"), strict=True):
        await tap_move(phone, move)
    for phone, points in {white: 10, resting: 55, black: 100}.items():
        phones[phone] += points
        await has_points(phone, phones[phone])
    await park.sees("baseball.party.heat.how")
    await expect(lee.page.locator(".how-to-play")).to_have_count(0)

    await kim.remember_all_words()
    await kim.press("party.host.next", number=3)
    for tries, phone in enumerate(phones, 1):
        await solve(server, phone, tries)
    for phone, points in {kim: 200, lee: 110, park: 20}.items():
        await has_points(phone, phones[phone] + points)
    await kim.has_seen("party.to-podium")
    await asyncio.gather(*map(go_to_the_podium, phones))
    await kim.sees("party.you-won")
    await stage.sees(KIM)
    await lee.sees("party.won-by", names=KIM)
    await lee.inspect("party-podium", audits=False)
    async with park.page.expect_download() as saving:
        await park.press("party.keep.results-csv")
    first_row = Path(await (await saving.value).path()).read_text("utf-8").splitlines()[1]
    assert first_row.startswith(f"1,{KIM},{phones[kim] + 200},100,")
    await park.visit("/me")
    await park.sees("party.won-by", ".past-parties", names=KIM)


async def test_a_table_goes_on_to_a_party_and_a_host_minds_the_door(own_server, browser):
    server, _ = own_server()
    kim, lee, link = await chess_for_two(server, browser)
    await confirmed(lee, "web.resign")
    await kim.press("party.another.title")
    await kim.touch(kim.page.get_by_role("button", name=kim.text("baseball.party.heat.title")))
    await lee.my_turn()
    await lee.visit(link)
    await lee.press("party.another.follow")
    await lee.my_turn()

    await kim.touch(kim.page.locator(".party-corner"))
    await confirmed(kim, "party.leave.button")
    await kim.page.locator(".cabinets").wait_for()
    await lee.touch(lee.page.locator(".party-corner"))
    await lee.press("party.host.title")
    await confirmed(lee, "party.host.finish")
    await lee.page.locator(".table").wait_for(state="detached")
    await go_to_the_podium(lee)
    await lee.sees("party.phase.podium", "h1")

    await kim.touch(kim.page.locator('a[href="/party"]'))
    await expect(kim.page.locator(".evenings :checked + span")).to_contain_text("30")
    await kim.press("party.new.open")
    await kim.sees("party.phase.lobby", "h1")
    code = kim.page.url[-6:]
    await kim.press("party.host.title")
    lock = kim.page.get_by_role("switch", name=kim.text("party.host.lock"))
    await kim.touch(lock)
    await expect(lock).to_be_checked()
    await lee.visit(f"/p/{code}")
    await lee.sees("party.turned-away.locked")
    stranger = await browser.open(server.url, "phone", LEES, f"/p/{code}")
    await stranger.sees("server.party.locked")
    await kim.touch(lock)
    await expect(lock).not_to_be_checked()
    await lee.page.evaluate(_NOTE_SOCKETS)
    await lee.press("window.retry")
    await lee.sees("party.phase.lobby", "h1")

    await lee.page.evaluate(_SLEEP)
    await kim.press(LEE, "players.rename")
    name = kim.page.get_by_label(kim.text("players.name"), exact=True)
    await name.fill(KIM)
    await kim.press("web.save")
    await kim.sees("server.party.name-taken", "dialog.naming", name=KIM)
    await name.fill(PARK)
    await kim.press("web.save")
    await kim.sees(PARK, ".host-panel")
    await lee.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await lee.sees(PARK, ".party > header")

    await kim.inspect("party-host-panel", audits=False)
    await kim.press(PARK)
    await confirmed(kim, "party.host.remove")
    await lee.sees("party.turned-away.removed")


async def test_the_owner_opens_a_party_of_others_and_deletes_it(own_server, browser):
    server, client = own_server()
    kim, _ = await client.party([HEAT, CHESS], (KIM, LEE))
    await kim.send("next", round=1)
    table = await client.table_of(kim, 1)
    await table.play(secret_of(server, table))
    for number, requests in enumerate((["finish"], ["next", "finish"]), 1):
        for request in requests:
            await kim.send(request, round=number)
        await after_round(kim, number)

    owner = await browser.open(server.url, path=owners_link(server))
    await owner.press("files.library")
    await owner.touch(owner.page.locator(".past-parties a"))
    await owner.sees("baseball.title", ".party-awards")  # This page has loaded only chess.
    await owner.page.go_back()
    [listed] = (await client.ask("GET", "/api/parties", token=kim.token))[1]
    await owner.press("party.delete", code=kim.code)
    await owner.sees(listed["date"], "dialog")
    await owner.sees("party.won-by", "dialog", names=KIM)
    await owner.press("files.delete")
    await expect(owner.page.locator(".past-parties")).to_have_count(0)
    assert server.query("SELECT code FROM parties") == []
