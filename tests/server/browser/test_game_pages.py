"""The own pages of Bridge, baseball and Invaders, on a phone."""

from playwright.async_api import expect

from oraksil.arcade.daily import dares
from oraksil.arcade.room import Room
from tests.server.browser.test_games import pitch
from tests.server.browser.test_owner import owners_link
from tests.server.test_trouble import stored_match
from tests.support import begin

LONG_NAME = "Bartholomew the 23rd"
SAWS = "S R\n" + "S L R\n" * 6 + "E\n"
"""Any first roll can stop on a saw, and none reaches the end."""


def a_dare():
    room = Room(begin("baseball"))
    (peek := room.match.branch()).act("cheat")
    room.act(peek.view()["secret"])
    return dares.code_of(room.match.log(), room.seating)


async def add_map(visitor, name, text):
    async with visitor.page.expect_file_chooser() as chooser:
        await visitor.press("bridge.web.file.add")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    await (await chooser.value).set_files(file)


async def test_a_faulty_map_says_why_and_the_earlier_choice_stands(own_server, browser):
    server, _ = own_server()
    (maps := server.home / "maps").mkdir()
    (maps / "mine.map").write_text("S R\n")
    owner = await browser.open(server.url, "phone", "ko", path=owners_link(server))
    await owner.set_up("bridge", "bridge.option.map.2")
    for _ in range(2):
        await owner.touch(owner.page.get_by_role("radio", name="mine.map"))
        await owner.sees("bridge.map.no-end", ".fault")
        await expect(owner.control("bridge.option.map.2")).to_be_checked()
    await expect(owner.page.locator(".whole-map .tile")).to_have_count(20)
    await owner.inspect("faulty-map")
    await add_map(owner, "mine.map", SAWS)
    await owner.press("bridge.web.file.replace")
    await expect(owner.page.get_by_role("radio", name="mine.map")).to_be_checked()
    assert (maps / "mine.map").read_text() == SAWS


async def test_a_guest_races_on_their_own_map_and_reads_the_sums(server, client, browser):
    kim = await browser.open(server.url)
    await kim.set_up("bridge", "web.way.friend")
    await add_map(kim, "bad.map", "S R\n")
    await kim.sees("bridge.map.no-end", ".fault")
    await add_map(kim, "saws.map", SAWS)
    await expect(kim.page.locator(".whole-map .tile")).to_have_count(8)
    await kim.inspect("own-map", audits=False)
    await kim.page.get_by_label(kim.text("web.your-name")).fill(LONG_NAME)
    await kim.press("web.get-link")
    await kim.page.locator(".table").wait_for()
    lee = await client.enter(code := kim.page.url[-6:], await client.guest("Slow Lee"))

    await kim.my_turn()
    await kim.page.clock.install()
    await kim.page.clock.pause_at("2100-01-01")  # However slow the machine, it is a double tap.
    roll = await kim.control("bridge.window.roll").bounding_box()
    await kim.page.touchscreen.tap(*(spot := (roll["x"] + 70, roll["y"] + 20)))
    await kim.page.locator(".go").wait_for()
    await kim.page.touchscreen.tap(*spot)
    await kim.page.clock.resume()
    await kim.sees(f"{LONG_NAME} rolls", "#spoken")
    await kim.page.locator(".go").tap(trial=True)
    assert server.actions(code) == ["roll"]

    while not stored_match(server, code).over:
        await kim.page.locator(".go").wait_for()
        await kim.page.keyboard.press("Enter")
        if not (await lee.until(lambda s: s["to_act"] != ["1"]))["payoffs"]:
            await lee.play("stay")
            await kim.sees("bridge.web.roll-or-stay", ".status")
            await kim.page.keyboard.press("Enter")
    tools = 3 * stored_match(server, code).view()["players"][0]["tools"]["S"]
    await kim.sees(f"7 (finished 1st) + {tools} (tools)", ".podium")
    await kim.sees("0 (did not finish) + 0 (tools)", ".podium")
    await kim.sees("bridge.web.places-pay", ".podium")
    await kim.sees(f"{LONG_NAME} finishes in place 1: +7", ".log")
    assert "#1" not in await kim.page.locator(".seats").inner_text()
    await kim.inspect("bridge-sums", audits=False)


async def test_a_duels_notes_and_secret_outlive_the_tab(server, browser):
    kim = await browser.open(server.url)
    await kim.start("baseball", "web.way.computer", "baseball.option.digits.5")
    await kim.sees("baseball.web.inning", ".display", inning=1, innings=9)
    await expect(kim.control("window.hint")).to_have_count(0)
    await pitch(kim, "12345", "baseball.web.set")
    await kim.sees("12345", ".seats")
    await pitch(kim, "67890")
    await kim.sees("baseball.web.inning", ".display", inning=2, innings=9)
    await kim.press("baseball.web.notepad", "3: unmarked", "#2", "7 in place 2: unmarked")
    await expect(kim.control("window.hint")).to_have_count(1)
    await kim.inspect("five-digit-duel")
    cells = "[...document.querySelectorAll('.tries td div')]"
    assert await kim.page.evaluate(f"{cells}.every((div) => div.scrollWidth <= div.clientWidth)")

    closed, kim.page = kim.page, await kim.page.context.new_page()
    await closed.close()
    await kim.visit(closed.url)
    await kim.sees("12345", ".seats")
    await expect(kim.control("3")).to_have_class("out")
    kept = await kim.page.evaluate("""async () => {
      const { jot } = await import("/games/baseball/jottings.js");
      for (let room = 0; room < 30; room++) jot(`${room}`, { secret: "123" });
      return JSON.parse(localStorage["baseball jottings"]).length;
    }""")
    assert kept == 20


async def test_a_long_round_shows_its_hit_and_only_free_play_is_given_up(server, client, browser):
    kim = await browser.open(server.url, "phone", "ko")
    await kim.start("baseball")
    await kim.my_turn()
    token = await kim.page.evaluate("JSON.parse(localStorage.token)")
    socket = await client.enter(kim.page.url[-6:], token)
    await socket.play("cheat")
    secret = socket.state["view"]["secret"]
    for guess in ["456" if secret == "123" else "123"] * 14 + [secret]:
        await socket.play(guess)
    await kim.sees(f"15\t\n{secret}", "dialog .tries")
    await kim.sees("baseball.web.left-out", "dialog .tries", count=7)
    await kim.inspect("long-round", audits=False)

    await kim.press("window.play-again", "baseball.web.give-up", "baseball.web.give-up")
    await kim.sees("포기했습니다", "dialog")
    await kim.inspect("given-up", audits=False)
    await kim.visit(f"/c/{a_dare()}")
    await kim.press("common.start")
    await kim.my_turn()
    await expect(kim.control("baseball.web.notepad")).to_have_count(1)
    await expect(kim.control("baseball.web.give-up")).to_have_count(0)


_TWO_SHIPS_ON_ONE_SPOT = """async ({ index, view }) => {
  const { Painter } = await import("/games/invaders/painter.js");
  const { supplies } = await (await import("/static/arcade.js")).loadGame("invaders");
  const painter = Object.assign(new Painter(supplies), { ownShips: [index] });
  painter.paint(view, 0, false);
  const { x, y } = view.ships[0];
  const pen = painter.canvas.getContext("2d");
  const [red, green] = pen.getImageData(x + 13, y + 11, 1, 1).data;
  const above = pen.getImageData(x, y - 22, 26, 18).data;
  return [red > green ? "orange" : "green", above.some((level, at) => at % 4 === 0 && level > 200)];
}"""


async def test_your_own_ship_is_tagged_and_lies_on_top(server, browser):
    kim, view = await browser.open(server.url), begin("invaders", players=2).view()
    await kim.page.locator(".cabinet").first.wait_for()
    view["ships"][1]["x"] = view["ships"][0]["x"]
    for index, colour in enumerate(("green", "orange")):
        seen = await kim.page.evaluate(_TWO_SHIPS_ON_ONE_SPOT, {"index": index, "view": view})
        assert seen == [colour, True]
