"""What is particular to the site, in Chromium."""

import datetime
import json
import sqlite3
from contextlib import closing

from tests.server.browser.test_games import tap_move
from tests.site import browsers
from tests.site.test_offline import library_of, set_up
from tests.test_compatibility import GOLDEN, pinned

_RUN_PYTHON = """async ([source, given]) => {
    const python = await (await import(new URL("python.js", location.href))).loadPython();
    return python.runPython(`${source}\\nmain`)(given);
}"""
_IN_BOTH = """
import json
from oraksil import registry
from oraksil.arcade.daily import daily
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.player import checked_name, name_key
from oraksil.protocol import codec

def end_of(document):
    game = registry.load(document["game"])
    options, actions = game.with_defaults(document["options"]), tuple(document["actions"])
    log = MatchLog(game.name, options, document["seed"], actions, True, document["over"], None)
    return Match.restore(game, log).view()

def challenge(game, date):
    match = daily.match_of(game, date)
    return [str(match.seed), match.options, match.view(), getattr(match._state, "secret", None)]

def name_of(typed):
    try:
        return [checked_name(typed), name_key(typed)]
    except Refusal:
        return None

def main(given):
    documents, dates, names = json.loads(given)
    games = registry.with_part("challenge")
    days = [challenge(game, date) for date in dates for game in games]
    pars = [daily.par(game, dates[0]) for game in games]
    return codec.encode([[*map(end_of, documents)], days, pars, [*map(name_of, names)]]).decode()
"""
NAMES = (
    *(
        "김민준",
        "ㅋㅋ",
        "\ufeff Kim\u3000Minsu\u200b",
        "ＫＩＭ\u200d",
        "👨‍👩‍👧" * 20,
        "👨‍👩‍👧" * 21,
    ),
    *("🏴\U000e0067\U000e0062\U000e007f", "\u3164", "a\u202eb", "e" + "\u0301" * 20),
)


async def test_golden_matches_a_year_of_challenges_and_names_are_as_in_cpython(host, tmp_path):
    documents = [json.loads(path.read_text("utf-8")) for path in GOLDEN]
    dates = [str(datetime.date(2027, 1, 1) + datetime.timedelta(n)) for n in range(365)]
    given, in_cpython = json.dumps([documents, dates, NAMES]), {}
    async with browsers.chromium(host.url, tmp_path / "profile") as kim:
        async with kim.page.expect_worker() as starting:
            await kim.visit("")
        await kim.find(".today")
        found = json.loads(await (await starting.value).evaluate(_RUN_PYTHON, [_IN_BOTH, given]))
    for document, view in zip(documents, found[0], strict=True):
        assert pinned(view, document["end"]) == document["end"]
    exec(_IN_BOTH, in_cpython)
    assert found[1:] == json.loads(in_cpython["main"](given))[1:]
    assert (len(found[1]), found[3][0], found[3][5]) == (4 * 365, ["김민준"] * 2, None)


async def test_a_second_tab_takes_over_with_the_latest_move(host, tmp_path):
    async with browsers.chromium(host.url, tmp_path / "profile", "ko") as kim:
        await set_up(kim, "chess", "web.way.shared")
        await tap_move(kim, "e2e4")
        await kim.sees("e4", ".moves")
        other = browsers.InChromium(await kim.page.context.new_page(), "phone", "ko", host.url)
        await other.page.goto(kim.page.url)
        await other.sees("pocket.other-tab.title")
        await other.inspect("pocket-other-tab")
        await other.press("pocket.other-tab.button")
        await kim.sees("pocket.other-tab.title")
        await tap_move(other, "e7e5")
        await other.sees("e5", ".moves")
        await other.page.close()  # At once: the move was stored before it was shown.
        await kim.press("pocket.other-tab.button")
        await kim.sees("e5", ".moves")
        assert not other.faults


async def test_with_storage_blocked_it_plays_and_says_so(host, tmp_path):
    [worker] = host.folder.glob("*/static/pocket/kept-files.js")
    blocked = "{ get() { throw new DOMException('', 'SecurityError') } }"
    worker.write_text(f"Object.defineProperty(self, 'indexedDB', {blocked});{worker.read_text()}")
    async with browsers.chromium(host.url, tmp_path / "profile") as kim:
        for name in ("localStorage", "sessionStorage"):
            await kim.page.add_init_script(f"Object.defineProperty(window, '{name}', {blocked})")
        await kim.visit("")
        await kim.sees("pocket.not-kept")
        await kim.inspect("pocket-not-kept")
        await kim.click(".not-kept button")
        await set_up(kim, "chess", "web.way.shared")
        await tap_move(kim, "e2e4")
        await kim.sees("e4", ".moves")


async def test_a_backup_goes_both_ways_with_its_review(host, tmp_path, oraksil):
    oraksil("baseball", "--name", "김민준", typed=["123"])
    oraksil("backup", at_home := tmp_path / "home.backup")
    async with browsers.chromium(host.url, tmp_path / "profile") as kim:
        await set_up(kim, "chess", "web.way.shared")
        for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
            await tap_move(kim, move)
        await kim.press("common.review")
        await kim.sees("g4??")
        await library_of(kim)
        for count in (1, 0):
            await kim.page.locator("input[type=file]").set_input_files(at_home)
            await kim.sees("files.backup.merged", "dialog", count=count, players=count)
            await kim.press("window.ok")
        await kim.visit("#/party")
        await kim.sees("pocket.hosting.run")
        await kim.inspect("pocket-hosting")
        await kim.visit("#/about")
        await kim.sees("pocket.about.data.text")
        await kim.inspect("pocket-about")
        async with kim.page.expect_download() as downloading:
            await kim.press("files.backup.save")
        await (await downloading.value).save_as(from_site := tmp_path / "site.backup")
    assert "1 new match and 0 new players" in oraksil("import", from_site).out
    assert [match["game"] for match in oraksil("saves", "--json").replies[0]] == [
        "baseball",
        "chess",
    ]
    with closing(sqlite3.connect(from_site)) as db:  # The review was made in another worker.
        assert db.execute("SELECT count(*) FROM studies").fetchone() == (1,)
