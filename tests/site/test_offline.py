"""One visit, and then the site is played with no network, and outlasts a new release."""

from contextlib import suppress

import pytest

from oraksil import registry
from oraksil.arcade.daily import daily, dares
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from scripts.site import assembly
from tests.site import browsers

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


async def set_up(kim, game, *choices):
    await kim.visit(f"#/play/{game}")
    await kim.press(*choices, "common.start")


async def solve_daily_baseball(kim):
    """The secret is worked out in CPython, so the two must agree."""
    match = daily.match_of("baseball", await kim.value_of("new Date().toLocaleDateString('sv')"))
    await kim.click(".today .challenge")
    await kim.my_turn()
    await kim.press(*match._state.secret, "baseball.web.pitch")
    await kim.find("dialog textarea")
    return await kim.value_of("document.querySelector('dialog textarea').value")


async def play_chess(kim):
    await set_up(kim, "chess", "web.way.computer")
    await kim.my_turn()
    for square in ("e2", "e4"):
        await kim.click(f'[data-square="{square}"]')
    await kim.sees("e4", ".moves")
    await kim.my_turn()
    await kim.press("web.resign", "web.resign")
    await kim.find("dialog[open]")


async def play_bridge(kim):
    await set_up(kim, "bridge", "web.way.computer")
    await kim.my_turn()
    await kim.press("bridge.window.roll")
    await kim.find(".ring.chosen")
    await kim.click('[data-state="turn"] .turn .primary')
    await kim.find("body:not(:has(.ring.chosen))")
    await kim.my_turn()  # The computer has had its own.
    await kim.press("web.resign", "web.resign")
    await kim.find("dialog[open]")


async def play_invaders(kim):
    """By a dare's link. On this seed, a ship that stands still has lost after 23 seconds."""
    game = registry.load("invaders")
    (room := Room(Match(game, game.configure({"mode": "plus"}), 36))).act("wait*2000")
    await kim.visit(f"#/c/{dares.code_of(room.match.log(), room.seating)}")
    await kim.press("common.start")
    await kim.find(".overlay .primary")
    await kim.press("common.start")
    with suppress(Exception):  # It takes about as long as one step may wait.
        await kim.find("dialog[open]")
    await kim.find("dialog[open]")


async def begin_practice(kim):
    await kim.visit("#/practice")
    await kim.click("main .primary")
    await kim.my_turn()
    await kim.visit("#/practice")
    async with browsers.reloading(kim):  # WebDriver's own reload would pass the service worker by.
        await kim.value_of("setTimeout(() => location.reload())")
    await kim.click("main .primary")
    await kim.my_turn()


async def library_of(kim):
    await kim.visit("#/library")
    await kim.find(".matches li")
    return await kim.value_of("document.querySelector('.matches').innerText")


@pytest.mark.timeout(500)
@pytest.mark.parametrize("launch", [browsers.chromium, browsers.firefox])
async def test_after_one_visit_it_needs_no_network(host, built, tmp_path, launch):
    async with launch(host.url, tmp_path / "profile") as kim:
        await kim.visit("")
        await kim.sees("pocket.offline")
        await kim.inspect("pocket-home")
        await browsers.snapshot_is_made(kim)
    host.stop()

    async with launch(host.url, tmp_path / "profile") as kim:
        await kim.visit("")
        assert (await solve_daily_baseball(kim)).endswith(f"\n{host.url}#/daily")
        for play in (play_chess, play_bridge, play_invaders, begin_practice):
            await play(kim)
        before = await library_of(kim)
        games = "baseball", "bridge", "invaders", "chess"
        assert all(kim.text(f"{game}.title") in before for game in games)

    python, release = built
    styles = release["static/base.css"] + b":root { --release: 2 }"
    assembly.write(host.folder, python, release | {"static/base.css": styles})
    host.sent.clear()
    host.start()
    its_release = "getComputedStyle(document.body).getPropertyValue('--release')"
    async with launch(host.url, tmp_path / "profile") as kim:
        await kim.visit("")
        await kim.sees("pocket.update")
        assert await kim.value_of(its_release) == ""
        async with browsers.reloading(kim):
            await kim.press("pocket.update")
        await kim.sees(kim.text("daily.streak", streak=1), ".today")
        assert (await kim.value_of(its_release), await library_of(kim)) == ("2", before)
    assert not [path for path, _ in host.sent if "/python-" in path]
