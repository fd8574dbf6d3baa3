"""A party's stage on a 720p TV, with as many and as long names as a party can have."""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from oraksil.core.rng import Rng
from oraksil.games.baseball.rules.digits import draw_secret

STAGE_FAULTS = Path(__file__).with_name("stage-faults.js").read_text("utf-8")
NAMES = [
    f"{stem}{number}"
    for number, stem in zip(
        range(10, 50),
        ["Wilhelmina Wombat ", "가나다라마바사아자차카타파하거너더러"] * 20,
        strict=True,
    )
]
PLAYLIST = [
    # Five digits are not on the page by chance.
    {"game": "baseball", "form": "heat", "options": {"digits": "5"}},
    {"game": "chess", "form": "pairs", "rounds": 3},
]


@pytest.fixture
async def keep_reading():
    """A socket that nobody reads answers no ping, and the server soon hangs up on it."""
    tasks = []

    async def read(socket):
        async for _ in socket.raw:
            pass

    yield lambda socket: tasks.append(asyncio.create_task(read(socket)))
    for task in tasks:
        task.cancel()


async def test_forty_long_names_fit_in_every_phase_and_the_secret_waits(
    own_server, browser, keep_reading
):
    server, client = own_server(first_move_seconds=600)
    owner = f"/#key={server.key}"
    tv = await browser.open(
        server.url, "desktop", path=owner, viewport={"width": 1280, "height": 720}
    )
    page = tv.page
    await page.locator(".home").wait_for()
    token = await page.evaluate("JSON.parse(localStorage.token)")
    code = (await client.ask("POST", "/api/parties", {"playlist": PLAYLIST}, token))[1]["code"]
    await tv.visit(f"/stage/{code}")
    host = await client.join(code, token, play=False)

    async def check(name, names=NAMES):
        await tv.until(
            "given.every((name) => document.querySelector('.stage')?.innerText.includes(name))",
            names,
        )
        await expect(page.locator(".stage .code")).to_have_text(code)
        await tv.inspect(f"stage-{name}", audits=False)
        assert (name, await page.evaluate(STAGE_FAULTS)) == (name, [])

    async def check_slides(*slides):
        for slide in slides:
            await tv.press(f"web.stage.slide.{slide}")
            await check(slide)

    tokens = await asyncio.gather(*map(client.guest, NAMES))
    members = await asyncio.gather(*(client.join(code, each) for each in tokens))
    for socket in (host, *members[1:]):
        keep_reading(socket)
    await check("lobby")
    await tv.sees("challenge.network.local")

    await page.keyboard.press("Enter")
    await expect(page.locator(".stage-start b")).to_be_visible()
    table = await client.table_of(members[0], 1)
    keep_reading(members[0])
    query = "SELECT seed FROM rooms JOIN matches ON id = match_id WHERE code = ?"
    secret = draw_secret(Rng(int(server.query(query, table.code)[0][0]), "secret"), 5)
    await table.play(secret)
    await members[0].send("react", reaction="wow")
    await tv.sees(NAMES[0], ".stage-reactions")
    await check("heat")
    assert secret not in await page.locator(".stage-main").inner_html()
    assert secret not in await page.locator("body").inner_text()
    await host.send("finish", round=1)
    await tv.press("web.stage.slide.answer")
    await check("answer", [tv.text("baseball.party.answer", secret=secret)])
    await check_slides("results", "standings")
    await tv.press("web.stage.slide.how")
    await check("how", [tv.text("party.pairs.how")])
    await tv.sees(tv.text("web.stage.round-of", number=2, rounds=4), ".stage-heading")

    await page.keyboard.press("Space")
    await expect(page.locator(".top-board .clock")).to_have_count(2)
    await check("pairs")
    await host.send("finish", round=2)
    await check_slides("results", "swiss")
    await host.send("next", round=3)
    await host.send("finish", round=3)
    await tv.sees(tv.text("web.stage.start", number=4))

    await host.send("end")
    await page.locator(".stage-podium").wait_for()
    assert await page.locator(".stage h1").inner_text() == tv.text("web.stage.over")
    await tv.sees("web.stage.swiss.podium")
    # Only the one who solved the heat has any points, so the 39 others share the second place.
    await expect(page.locator('.step[data-place="1"] li')).to_have_text([NAMES[0]])
    await expect(page.locator('.step[data-place="2"] li')).to_have_count(39)
    await check("podium")
    async with page.expect_download() as download:
        await tv.press("web.stage.save.picture")
    assert Path(await (await download.value).path()).read_bytes().startswith(b"\x89PNG")
