"""Invaders' and baseball's own pages at a party's table, and their pictures for the stage."""

import json
import re

from playwright.async_api import expect

from tests.server.browser.test_invaders import Flight
from tests.server.test_party import solve

_DRAW = """async ([game, live]) => {
    const { supplies } = await (await import("/static/arcade.js")).loadGame(game);
    const Picture = await (await import("/static/party/live-picture.js")).loadLivePicture(game);
    const whoIs = (id) => ({ name: id === live.featured[0] ? "Leader" : "Other", colour: "red" });
    const picture = new Picture({ supplies, whoIs, signal: new AbortController().signal });
    picture.show(live);
    return picture.element.textContent;
}"""


async def live_when(stage, is_reached):
    while not is_reached(live := await stage.next("live")):
        pass
    return live


async def test_a_phone_flies_and_guesses_with_no_way_to_stop(own_server, browser):
    server, client = own_server()
    playlist = [{"game": game, "form": "heat"} for game in ("invaders", "baseball")]
    kim, lee = await client.party(playlist, ("Kim", "Lee"))
    stage = await client.join(kim.code, kim.token, play=False)
    phone = await browser.open(server.url)
    flight = Flight(phone)
    await phone.page.evaluate("(token) => { localStorage.token = token }", json.dumps(lee.token))

    async def go_to_round(number):
        await kim.send("next", round=number)
        state = await lee.until(lambda s: s["round"] and s["round"]["number"] == number)
        await phone.visit(f"/r/{state['round']['room']}")

    await go_to_round(1)
    await flight.until(lambda view: view["tick"] > 0)
    await phone.page.reload()
    await expect(phone.page.locator(".field-of-play canvas")).to_be_visible()
    await flight.goes_on_for(30)
    await expect(phone.page.locator(".overlay")).to_be_hidden()
    await expect(phone.control("invaders.side.pause")).to_have_count(0)
    await phone.page.keyboard.down("Space")
    live = await live_when(stage, lambda live: live["picture"]["score"] > 0)
    assert live["featured"] == [lee.state["you"]]
    assert (await phone.page.evaluate(_DRAW, ["invaders", live])).count("Leader") == 2

    await kim.send("finish", round=1)
    await go_to_round(2)
    await expect(phone.control("baseball.web.notepad")).to_be_visible()
    await expect(phone.control("baseball.web.give-up")).to_have_count(0)
    await solve(server, await client.table_of(kim, 2), 2)
    live = await live_when(stage, lambda live: live["players"][0]["score"] == -2)
    drawn = await phone.page.evaluate(_DRAW, ["baseball", live])
    assert "Leader" in drawn
    assert not re.search(r"\d", drawn)
