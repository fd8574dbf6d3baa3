"""The pages around the games, other ways to play them, and other people's games."""

import os
import shutil
from pathlib import Path
from string import Formatter

import pytest
from playwright.async_api import expect

from oraksil import registry
from oraksil.core.message import Message
from oraksil.games.baseball.rules.digits import judge
from oraksil.protocol import codec
from oraksil.text.translator import LANGUAGES, Translator, catalogue
from tests.server.browser.test_games import pitch, square

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("device", "language", "theme"), [("phone", "ko", "light"), ("desktop", "en", "dark")]
)
async def test_the_pages_around_the_games(server, browser, device, language, theme):
    visitor = await browser.open(server.url, device, language, color_scheme=theme)
    await visitor.sees("chess.summary")
    loaded = await visitor.page.evaluate("performance.getEntries().map((e) => e.toJSON())")
    assert 20_000 < sum(each.get("transferSize", 0) for each in loaded) < 150_000
    assert not any("/page." in each["name"] for each in loaded)
    await visitor.set_up("bridge")
    await visitor.sees("bridge.about.map.1")
    await visitor.inspect("set-up")
    await visitor.press("4", "common.start")
    await visitor.page.locator(".table").wait_for()  # Set-up has a button for the rules too.
    await visitor.press("window.rules")
    await visitor.inspect("rules", audits=False)
    await visitor.press("web.close")
    await visitor.inspect("bridge-four", audits=False)
    await visitor.press("web.home")
    await visitor.sees("common.continue")
    await visitor.inspect("home")
    await visitor.visit("/r/AAAAAA")
    await visitor.sees("server.refused.code")
    await visitor.inspect("wrong-code")
    await visitor.visit("/nowhere")
    await visitor.press("web.home", "window.settings", "web.theme.light")
    await visitor.inspect("settings")
    await visitor.press("한국어" if language == "en" else "English")
    await expect(visitor.page.locator("html")).not_to_have_attribute("lang", language)
    await expect(visitor.page.locator("html")).to_have_attribute("data-theme", "light")


async def test_a_stopped_server_gets_a_page_that_comes_back_by_itself(own_server, browser):
    server, _ = own_server()
    visitor = await browser.open(server.url)
    await visitor.sees("chess.summary")
    server.stop()
    await visitor.set_up("chess")
    await visitor.sees("web.unreachable.advice")
    await visitor.inspect("stopped", audits=False)
    server.start()
    await visitor.sees("chess.about.rules.standard")


async def test_a_duel_is_answered_by_hand_corrected_and_then_left_to_the_game(server, browser):
    kim = await browser.open(server.url, "phone")
    await kim.start("baseball", "web.way.computer", "common.skill.5")
    await kim.press("baseball.web.keep-in-head")
    await pitch(kim, "987")
    await kim.sees("baseball.web.ask.answer", ".status", guess="123")
    await kim.inspect("duel")
    strikes, balls = judge("421", "123")
    await kim.page.keyboard.type(f"{strikes}{balls}")
    await kim.press("baseball.duel.send", call=judge("421", "123").call())
    await pitch(kim, "986")
    await kim.press("baseball.web.confide")
    await pitch(kim, "421", "baseball.web.set")
    await expect(kim.page.locator(".board .tries td b")).to_have_count(4)


async def test_one_screen_hides_secrets_and_chess_takes_keys_alone(server, browser):
    both = await browser.open(server.url, "desktop", reduced_motion="no-preference")
    await both.start("baseball", "web.way.shared")
    await both.page.keyboard.type("421")
    await expect(both.page.locator(".slots")).to_have_text("●●●")
    await both.page.keyboard.press("Enter")
    await both.sees("Player 2:", ".status")
    assert "421" not in await both.page.locator("body").text_content()

    await both.press("web.home")
    await both.start("chess", "web.way.shared")
    await square(both, "e2").focus()
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        await both.page.keyboard.press(key)
    await both.sees("White: pawn from e2 to e4.", "#spoken")
    await expect(square(both, "e4")).to_have_accessible_name("e4, White pawn")
    await both.sees("Black to move", ".status")
    await both.press("chess.web.draw", "chess.window.offer")
    await both.sees("Draw offered.", ".status")
    await both.page.get_by_label(both.text("chess.web.type")).fill("e5")
    await both.page.keyboard.press("Enter")
    await both.press("web.yes")
    await both.sees("web.end.level", "dialog")
    await both.press("web.home", "common.records", "chess.title")
    await expect(both.page.locator(".totals dd").first).to_have_text("1")


async def test_a_large_map_opens_zoomed_in_and_can_be_seen_whole(server, client, browser):
    track = "S R\n" + "C L R\n" * 300 + "E\n"
    code = await client.room(await client.guest(), "bridge", track=track)
    lee = await browser.open(server.url, "sideways", path=f"/r/{code}")
    await lee.press("web.take-seat")
    first, last = lee.page.locator(".tile.start"), lee.page.locator(".tile.E")
    await expect(first).to_be_in_viewport()
    assert (await first.bounding_box())["width"] > 24
    await lee.inspect("bridge-large", audits=False)
    await expect(last).not_to_be_in_viewport()
    await lee.press(*["bridge.web.zoom-out"] * 10)
    await expect(last).to_be_in_viewport()


@pytest.mark.parametrize("has_page", [True, False])
async def test_a_plug_in_is_played_with_or_without_a_page(own_server, browser, tmp_path, has_page):
    plug_in = tmp_path / "plug-ins"
    left_out = shutil.ignore_patterns("__pycache__", *([] if has_page else ["web"]))
    shutil.copytree(ROOT / "examples/omok/oraksil_omok", plug_in / "oraksil_omok", ignore=left_out)
    (about := plug_in / "omok-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: omok\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[oraksil.games]\nomok = oraksil_omok\n")
    path = os.pathsep.join([str(plug_in), os.getenv("PYTHONPATH", "")])
    server, _ = own_server(environment={"PYTHONPATH": path})
    both = await browser.open(server.url)
    await both.start("omok", "web.way.shared", "9", *([] if has_page else ["Neither"]))
    for count, point in enumerate(["a1", "b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5"]):
        await both.sees("White to" if count % 2 else "Black to", ".status")
        if count == 8:
            await both.inspect(f"omok-{has_page}")
        await both.press(point)
    await both.sees("web.end.winners", "dialog", winners="Black")


def sample_for(form):
    if "|" in form or form[-1:] in (",", "f", "g") or form.startswith("0"):
        return [1, 1234]
    return (
        ["폰", "e1", "Lee", Message("chess.piece.knight")] if "/" in form or not form else ["Lee"]
    )


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_page_fills_in_words_as_the_console_does(server, browser, language):
    text, messages = Translator(language), []
    for section in ("web", "common", "records", "server", *registry.GAMES):
        for key, texts in catalogue(section).items():
            fields = [
                (name, form) for _, name, form, _ in Formatter().parse(texts[language]) if name
            ]
            forms = dict(
                sorted(fields)
            )  # Of a name that comes twice, the one with a format counts.
            if not any(form[:1] in "<>" for form in forms.values() if form):  # A console's columns.
                samples = {name: sample_for(form) for name, form in forms.items()}
                for n in range(4):
                    details = {name: each[n % len(each)] for name, each in samples.items()}
                    messages.append(Message(key, **details))
    visitor = await browser.open(server.url, language=language)
    await visitor.sees("chess.summary")
    script = """async ([games, messages]) => {
        await Promise.all(games.map((await import("/static/arcade.js")).loadGame));
        const { say } = await import("/static/words.js");
        return JSON.parse(messages).map((message) => say(message));
    }"""
    said = await visitor.page.evaluate(
        script, [list(registry.GAMES), codec.encode(messages).decode()]
    )
    assert said == [text(message) for message in messages]
