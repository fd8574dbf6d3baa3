"""The daily challenges, by a clock that the tests set; and a friend's code."""

import datetime
import hashlib
import json
import re
from contextlib import closing
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily, dare_results, dares, today
from oraksil.arcade.draft import Draft
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.baseball.rules.digits import judge
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.window.screens.play import scene_for
from tests.players import play_as_people
from tests.program import Program
from tests.support import begin

PINNED = json.loads((Path(__file__).parent / "golden" / "daily.pins").read_text("utf-8"))
_remembered_par = cache(daily.par)


@pytest.fixture(autouse=True)
def _each_par_is_played_once(monkeypatch):
    """It follows from the game and the date alone, and takes the bot a whole match."""
    monkeypatch.setattr(daily, "par", _remembered_par)


@pytest.fixture
def clock(time_machine):
    """`clock("2026-12-25 09:00")` is in UTC, and so is the player unless a zone is given."""

    def set_to(moment, zone="UTC"):
        there = datetime.datetime.fromisoformat(f"{moment}Z").astimezone(ZoneInfo(zone))
        time_machine.move_to(there, tick=False)

    set_to("2026-12-25 09:00")
    return set_to


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


def secret_of(date):
    match = daily.match_of("baseball", date)
    match.act("cheat")
    return match.view()["secret"]


def solve(oraksil, date, *misses):
    return oraksil("daily", "baseball", "--date", date, typed=[*misses, secret_of(date)])


def standing(oraksil, *flags):
    [day] = oraksil("daily", "--json", *flags).replies
    return day["streak"], day["games"][0]


def pins_of(date):
    race, run = daily.match_of("bridge", date), daily.match_of("invaders", date)
    while len(race.view()["players"][0]["rolls"]) < 3:
        race.act("stay" if race.to_act != ("1",) else race.legal_actions()[-1])
    run.act("left+fire*2000")
    return {
        "secret": secret_of(date),
        "map": hashlib.sha256(race.view()["track"].encode()).hexdigest()[:16],
        "dice": race.view()["players"][0]["rolls"],
        "invaders": {name: run.view()[name] for name in ("score", "lives", "bullets")},
        "puzzle": daily.match_of("chess", date).view()["fen"],
    }


@pytest.mark.parametrize("date", PINNED["days"])
def test_a_dates_challenges_never_change(date):
    assert pins_of(date) == PINNED["days"][date]


def test_the_first_try_is_ranked_resumes_and_stands_against_a_second(oraksil, clock):
    oraksil("daily", "baseball", typed=["1234", "q"])
    assert standing(oraksil) == (0, {"game": "baseball", "state": "begun"})
    said = solve(oraksil, "2026-12-25").out
    streak, first = standing(oraksil)
    assert (streak, first["score"], first["ranked"]) == (1, 2, True)
    assert first["share"] in said
    strikes, balls = judge(secret_of("2026-12-25"), "1234")
    assert first["share"].splitlines()[2:] == [
        "🟡" * strikes + "🟢" * balls + "⚪" * (4 - strikes - balls),
        "🟡🟡🟡🟡",
    ]
    assert "first try stands" in solve(oraksil, "2026-12-25").out
    assert standing(oraksil) == (1, first)
    assert [each["assisted"] for each in oraksil("records", "--json").replies[0]] == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize("help_taken", ["hint", "delete", "pipe", "two at once"])
def test_help_or_a_peek_costs_the_rank_but_not_the_streak(oraksil, arcade, clock, help_taken):
    if help_taken == "two at once":
        first, second = (today.begin(arcade, "baseball", "2026-12-25") for _ in "12")
        first.act("1234"), second.act("5678")
    else:
        flags = ["--json"] if help_taken == "pipe" else []
        oraksil("daily", "baseball", *flags, typed=["1234", *["hint"] * (help_taken == "hint")])
    if help_taken == "delete":
        oraksil("delete", 1, "--yes")
    solve(oraksil, "2026-12-25")
    streak, first = standing(oraksil)
    assert (streak, first["ranked"]) == (1, False)


def test_a_skipped_day_ends_the_streak_and_playing_it_later_mends_nothing(oraksil, clock):
    streaks = []
    for day in (21, 22, 23, 25):
        clock(f"2026-12-{day} 09:00")
        streaks.append(standing(oraksil)[0])
        solve(oraksil, f"2026-12-{day}")
        streaks.append(standing(oraksil)[0])
    assert streaks == [0, 1, 1, 2, 2, 3, 0, 1]
    solve(oraksil, "2026-12-24")
    streak, late = standing(oraksil, "--date", "2026-12-24")
    assert (streak, late["ranked"]) == (1, False)
    assert re.search(r"21\* +22\* +23\* +24\+ +>25\* +26 +27", oraksil("daily").out)


def test_midnight_in_mid_game_keeps_its_secret_and_its_rank_but_not_the_day(oraksil, arcade, clock):
    clock("2026-12-25 23:59")
    live = today.begin(arcade, "baseball", daily.read_date(None))
    live.act("1234")
    clock("2026-12-26 00:01")
    live.act(secret_of("2026-12-25"))
    assert live.over
    streak, yesterdays = standing(oraksil, "--date", "2026-12-25")
    assert (streak, yesterdays["ranked"]) == (0, True)
    assert standing(oraksil)[1]["state"] == "new"


def test_a_change_of_time_zone_neither_breaks_the_streak_nor_gives_a_day_twice(oraksil, clock):
    clock("2026-12-24 03:00", "Asia/Seoul")
    solve(oraksil, "2026-12-24")
    clock("2026-12-24 16:00", "Asia/Seoul")
    solve(oraksil, "2026-12-25")
    clock("2026-12-24 18:00", "Pacific/Honolulu")
    assert standing(oraksil)[0] == 2
    assert oraksil("daily", "--date", "2026-12-25").status == 2
    clock("2026-12-25 18:00", "Pacific/Honolulu")
    streak, first = standing(oraksil)
    assert (streak, first["state"]) == (2, "done")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--date", "2026-12-26"], "not out yet"),
        (["baseball", "--date", "2026-02-30"], "A date looks like"),
        (["pong"], "no daily challenge"),
    ],
)
def test_what_cannot_be_played_is_refused(oraksil, clock, words, cause):
    run = oraksil("daily", *words)
    assert (run.status, cause in run.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["baseball", "bridge", "invaders"])
def test_par_is_what_following_the_hints_on_the_pipe_scores(oraksil, clock, game):
    with Program("daily", game, "--date", "2026-01-02") as pipe:
        view = pipe.view
        if game == "invaders":  # A hint for each of its thousands of ticks would take too long.
            match = daily.match_of(game, "2026-01-02")
            pilot = registry.bot_part(game).GameBot(match.options)
            while not match.over:
                match.act(pilot.hint(match.view()).action, merge=True)
            view = [pipe.send(action) for action in match.actions][-1]
        while not view["over"]:
            view = pipe.send(pipe.send("hint")["hint"])
    [told] = [
        g
        for g in oraksil("daily", "--date", "2026-01-02", "--json").replies[0]["games"]
        if g["game"] == game
    ]
    assert told["par"] == told["score"] == abs(view["payoffs"]["1"])


@pytest.mark.parametrize("keys", ["wait", "fire", "left+fire"])
def test_a_run_of_invaders_is_over_within_five_minutes(keys):
    for day in range(1, 6):
        match = daily.match_of("invaders", f"2026-03-0{day}")
        match.act(f"{keys}*{5 * 60 * 60}")
        assert match.over


def test_giving_a_name_keeps_the_streak_and_a_second_name_has_its_own_try(oraksil, clock):
    solve(oraksil, "2026-12-25", "1234")
    assert standing(oraksil, "--name", "Kim")[0] == 1
    assert standing(oraksil, "--name", "Lee") == (0, {"game": "baseball", "state": "new"})
    solve(oraksil, "2026-12-25")
    assert [standing(oraksil, "--name", name)[1]["score"] for name in ("kim", "LEE")] == [2, 1]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("baseball", {"digits": 3}),
        ("bridge", {"bots": 2, "players": 3, "skill": 1, "map": "random", "tools": "always"}),
        ("invaders", {"mode": "plus"}),
    ],
)
def test_a_code_gives_a_friend_the_very_same_match_and_both_results(oraksil, arcade, game, options):
    own = arcade.host(begin(game, **options))
    if game == "baseball":
        peek = own.match.branch()
        peek.act("cheat")
        own.act(secret := peek.view()["secret"])
        typed = [secret]
    else:
        typed, _ = play_as_people(own.match, 5000)
    own.save()
    code = oraksil("challenge", 1).out.strip()
    sloppy = f" http://kim.local:8470/c/{code.swapcase()} "
    theirs = oraksil("challenge", sloppy, "--json", typed=typed).replies[-1]
    assert theirs.items() >= json.loads(json.dumps(own.view())).items()
    friend = arcade.resume(2)
    assert [each.key for each in dare_results.news(None, friend)] == ["challenge.level"]
    assert dares.match_of(code).assisted
    assert oraksil("challenge", 2).status == 2


@pytest.mark.parametrize(("code", "match"), PINNED["codes"].items())
def test_a_code_always_names_the_same_match_and_any_slip_in_it_is_noticed(code, match):
    game = registry.load(match["game"])
    named = dares.match_of(code)
    assert named.view() == Match(game, game.configure(match["typed"], 7), 7).view()
    assert (named.seed, named.options["to_beat"]) == (7, match["score"])
    for place in range(code.index("-") + 1, len(code)):
        with pytest.raises(Refusal):
            dares.match_of(code[:place] + ("X" if code[place] != "X" else "Y") + code[place + 1 :])


def test_a_games_name_may_have_a_hyphen_in_its_code(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "base-ball2", registry.GAMES["baseball"])
    code = dares._write("base-ball2", 0, 7, 6)
    assert dares.match_of(dares.code_in(f"Beat me: {code}!")).seed == 7


def test_the_window_asks_before_a_hint_costs_the_days_try(window, clock):
    live = today.begin(window.shell.arcade, "baseball", str(datetime.date.today()))
    window.shell.push(scene_for(window.shell, live))
    window.wait(0.1)
    window.click("Hint")
    assert window.shows("will not be ranked")
    assert live.is_ranked


def test_a_friends_match_tells_both_results_and_enters_no_best(oraksil):
    [code] = [code for code in PINNED["codes"] if code.startswith("baseball")]
    secret = begin("baseball", "cheat", seed=7, digits=4).view()["secret"]
    said = oraksil("challenge", code, "--name", "Kim", typed=[secret]).out
    assert "You: 1 try. Your friend: 6 tries. You did better!" in said
    assert "No results yet" in oraksil("players", "Kim").out


@pytest.mark.parametrize("peek", ["cheat", "hint"])
def test_a_peek_before_the_first_guess_is_not_forgotten(oraksil, clock, peek):
    oraksil("daily", "baseball", typed=[peek])
    solve(oraksil, "2026-12-25")
    assert not standing(oraksil)[1]["ranked"]


def test_a_claim_keeps_the_day_and_counts_no_second_try(oraksil, clock):
    solve(oraksil, "2026-12-25", "1234", "5678")
    oraksil("players", "Kim", "--claim")
    assert standing(oraksil)[0] == 1
    oraksil("daily", "baseball", "--name", "", typed=[secret_of("2026-12-25")])
    assert "1 match, 1 won" in oraksil("players", "Kim", "--claim").out


def test_a_file_that_names_a_date_is_nobodys_try(oraksil, clock, tmp_path):
    options = {"secret": "421", "daily": "2026-12-25"}
    file = {"format": "oraksil-match", "version": 1, "game": "baseball", "seed": 1}
    (tmp_path / "a.json").write_text(json.dumps(file | {"options": options, "actions": ["123"]}))
    oraksil("import", tmp_path / "a.json")
    assert oraksil("resume", 1, typed=["421"]).status == 0
    assert standing(oraksil) == (0, {"game": "baseball", "state": "new"})


def test_a_new_game_after_the_days_race_is_not_on_the_days_map(arcade, clock):
    race = today.begin(arcade, "bridge", "2026-12-25")
    assert arcade.rematch(race).view()["map"] == "default"


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "dailies SET score = 'x'",
        "dailies SET date = '2026-12-2x'",
        "ratings SET rating = 'x'",
        "standings SET rating = NULL, won = 'x'",
        "bests SET category = category || '//x', score = 'x'",
    ],
)
def test_a_damaged_total_stops_no_page(oraksil, arcade, clock, damage):
    oraksil(
        "baseball",
        "--mode",
        "versus",
        "--name",
        "Kim",
        "--name",
        "Lee",
        typed=["421", "975", "975", "123"],
    )
    solve(oraksil, "2026-12-25")
    assert arcade.store.database.write(lambda db: db.execute(f"UPDATE {damage}").rowcount)
    assert [oraksil("daily").status, oraksil("players", "Kim").status] == [0, 0]
    baseball = registry.load("baseball")
    assert Draft(baseball, {}, arcade.rating_at(baseball)).suggested_skill in (None, 3)


def test_nobody_is_offered_anothers_first_try_or_code(oraksil, arcade, clock):
    date = str(datetime.date.today())
    miss = "1234" if secret_of(date) != "1234" else "5678"
    arcade.name_company(["Mum"])
    game = registry.load("baseball")
    arcade.host(Match(game, game.with_defaults({}), 1)).act(secret_of_seed(1))
    oraksil("daily", "baseball", typed=[miss])
    assert len(arcade.unfinished(6)) == 1
    assert today.latest_code(arcade)
    assert "Minjun" in oraksil("daily", "--name", "Minjun").out
    assert (arcade.unfinished(6), today.latest_code(arcade)) == ([], None)
    assert oraksil("resume").status == 2


def secret_of_seed(seed):
    game = registry.load("baseball")
    match = Match(game, game.with_defaults({}), seed)
    match.act("cheat")
    return match.view()["secret"]


def test_a_week_that_spans_two_months_is_labelled_with_both(oraksil):
    [this_week] = [line for line in oraksil("daily").out.splitlines() if ">31" in line]
    assert this_week.endswith("2026-12 / 2027-01")
