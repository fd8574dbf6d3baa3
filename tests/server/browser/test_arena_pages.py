"""A tournament's report, opened as a file, and its round on the stage."""

from contextlib import closing

from playwright.async_api import expect

from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.played import Forfeit, Played
from oraksil.arena.report.page import Report
from oraksil.arena.report.replays import Replays
from oraksil.arena.results import Results
from oraksil.arena.showing import LiveRound
from oraksil.arena.tournament import Tournament
from oraksil.core.seating import Occupant, seating_of
from oraksil.server.projector import serving
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.support import begin

NAMES = ["<img src=x onerror=alert(1)>", "가나다라마바사아자차카타파하", "kim"]
CRASH = Forfeit(
    "crashed", {"en": "it crashed.", "ko": "오류가 났습니다."}, ["</pre>boom"], {"a": 1}
)


def tournament():
    """The first loses to the second by the fool's mate, and forfeits to the third."""
    entrants = [read_entrant("random")._replace(league_name=name) for name in NAMES]

    def played(table, *actions, forfeit=None):
        match = begin("chess", *actions, rules="standard")
        occupants = {
            seat: Occupant("computer", name=NAMES[n], forfeited=bool(forfeit and n == 0))
            for seat, n in zip(match.seats, table, strict=True)
        }
        seating = seating_of(occupants, match.payoffs)
        return Played(Fixture(1, table), [-1, 1], [forfeit, None], [1, 1], match.log(), seating)

    games = (
        played((0, 1), "f3", "e5", "g4", "Qh4"),
        played((0, 2), "e4", "e5", "resign", forfeit=CRASH),
    )
    return Tournament(Plan("chess", {"rules": "standard"}, entrants, 1, 1, 2), games)


async def test_a_report_replays_offline_and_a_forfeit_is_called_one(browser, home, tmp_path):
    text, page = Translator("ko"), tmp_path / "report.html"
    with closing(Store(home)) as store:
        results = Results(tournament(), text, is_public=True)
        page.write_text(Report(results, Replays(store, "chess", text), [], None).as_html(), "utf-8")
    reader = await browser.open(page.as_uri(), "phone", "ko", path="", offline=True)
    await reader.sees(NAMES[0], "section:last-of-type h3")
    await reader.sees("</pre>boom")
    await reader.touch(reader.page.locator(".trouble button"))
    frame = reader.page.frame_locator("iframe")
    await expect(frame.locator(".status")).to_have_text(text("files.forfeited", names=NAMES[:1]))
    assert "기권" not in await frame.locator("body").inner_text()
    await reader.press("arena.report.close")
    await reader.touch(reader.page.locator(".games button").first)
    await expect(frame.locator(".seats")).to_contain_text(NAMES[1])


async def test_the_stage_shows_standings_and_a_game_and_then_the_podium(browser, home):
    held = tournament()
    games, held.games, held.phase = held.games, [], "bosses"
    with closing(Store(home)) as store, serving(LiveRound(held, "3반", store), "ko") as link:
        size = {"width": 1280, "height": 720}
        tv = await browser.open(
            link.removesuffix("/round"), "desktop", path="/round", viewport=size
        )
        # The browser prefers English.
        await tv.sees(Translator("ko")("web.stage.arena.bosses", count=0))
        held.games = games
        await tv.sees(Translator("ko")("web.stage.arena.games", count=2))
        await tv.sees(NAMES[1], ".featured-seats")
        held.is_over = True
        await tv.sees(NAMES[0], '.step[data-place="3"]')
        await tv.page.close()
