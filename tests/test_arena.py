"""Tournaments, with entrants that do their worst."""

import csv
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Plan
from tests.support import COMMAND, hear_signals, run_process, wait_until

pytestmark = pytest.mark.slow

FIRST_LEGAL = "def choose(view):\n    return view['legal'][0]\n"
RUNNER = "def choose(view):\n    return 'roll' if 'roll' in view['legal'] else view['legal'][0]\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bot(name, code):
    Path(name).write_text(code, "utf-8")
    return name


def tournament(oraksil, *words):
    """The standings by name, and what was said beside them."""
    workers = [] if "--workers" in words else ["--workers", 1]  # Each is slow to start.
    done = oraksil("arena", *words, *workers, "--json")
    assert done.status == 0, done.err
    return {row["name"]: row for row in json.loads(done.out)}, done.err


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def has_sleeper(processes):
    with suppress(psutil.NoSuchProcess):
        return any(each.name() == "sleep" for each in processes)
    return False


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("baseball", ["--games", 4]),
        ("baseball", ["--games", 4, "--mode", "versus"]),
        ("bridge", ["--games", 6]),
        ("chess", ["--games", 4]),
        ("chess", ["--games", 4, "--rules", "standard"]),
        ("invaders", ["--games", 1]),
    ],
)
def test_a_starter_is_short_and_beats_random(oraksil, game, flags):
    oraksil("arena", game, "--starter", "mine.py")
    assert len(Path("mine.py").read_text("utf-8").splitlines()) < 30
    table, _ = tournament(oraksil, game, "random", "mine.py", "--seed", 1, *flags)
    assert list(table) == ["mine.py", "random"]
    assert table["mine.py"]["wins"] > 2 * table["mine.py"]["losses"]
    assert table["mine.py"]["forfeits"] == table["random"]["forfeits"] == 0


def test_a_starter_overwrites_nothing(oraksil):
    assert oraksil("arena", "chess", "--starter", bot("mine.py", "mine")).status == 2
    assert Path("mine.py").read_text() == "mine"


def test_every_table_has_the_same_seeds_and_every_seat_on_each():
    plan = Plan("bridge", {"players": "3"}, [read_entrant("random")] * 4, 6, 10, 1)
    fixtures = list(plan.fixtures())
    assert len(fixtures) == 4 * 6
    for table in ({0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}):
        for seed in (10, 11):
            seatings = [f.entrants for f in fixtures if (f.seed, set(f.entrants)) == (seed, table)]
            assert [set(seat) for seat in zip(*seatings, strict=True)] == [table] * 3


def test_a_seed_gives_the_same_standings_on_any_number_of_workers(oraksil):
    dicer = bot("dicer.py", "import random\ndef choose(v):\n    return random.choice(v['legal'])")
    entrants = ("bridge", dicer, "random", "computer:1", "computer:2", "--players", 4, "--games", 4)
    one, two = (tournament(oraksil, *entrants, "--seed", 3, "--workers", n)[0] for n in (1, 2))
    assert one == two
    assert [row["games"] for row in one.values()] == [4] * 4


MISDEEDS = {
    "crash": ("def choose(view):\n    print('my last words')\n    1 / 0", "ZeroDivisionError"),
    "exit": ("import os\ndef choose(view):\n    os._exit(0)", "with no answer"),
    "syntax": ("def choose(view:", "SyntaxError"),
    "empty": ("", "no function choose"),
    "slow": ("def choose(view):\n    while True: pass", "longer than 1 s"),
    "flood": ("def choose(view):\n    while True: print('x' * 100_000)", "far more"),
    "illegal": ("def choose(view):\n    return 'e1e8'", '"e1e8"'),
    "none": ("def choose(view):\n    pass", "returned nothing"),
    "hint": ("def choose(view):\n    return 'hint'", '"hint"'),
    "undo": ("def choose(view):\n    return 'undo'", '"undo"'),
    "input": ("def choose(view):\n    return input()", "EOFError"),
    "stall": ("def choose(view):\n    return 'draw'", "no further"),
    "other seat": (
        "def choose(v):\n    return 'resign ' + ('black' if v['seat'] == 'white' else 'white')",
        '"resign ',
    ),
}


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_a_misdeed_forfeits_with_its_cause(oraksil, misdeed):
    code, cause = MISDEEDS[misdeed]
    words = ("chess", bot("bad.py", code), "random", "--games", 2, "--seconds", 1)
    table, said = tournament(oraksil, *words)
    assert [table["bad.py"][count] for count in ("games", "losses", "forfeits")] == [2, 2, 2]
    assert [table["random"][count] for count in ("wins", "walkovers", "forfeits")] == [2, 2, 0]
    assert cause in said
    assert ("my last words" in said) == (misdeed == "crash")
    assert "host.py" not in said


def test_a_forfeit_against_a_bare_king_replays_as_a_loss(oraksil):
    options = ("--rules", "standard", "--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "--games", 2)
    table, _ = tournament(oraksil, "chess", bot("bad.py", ""), "random", *options)
    assert table["bad.py"]["losses"] == 2
    results = [oraksil("replay", number, "--json").replies[0]["result"] for number in (1, 2)]
    assert sorted(results) == ["0-1", "1-0"]


def test_cheating_forfeits(oraksil):
    cheat = bot("cheat.py", "def choose(view):\n    return view['secret'] or 'cheat'")
    table, said = tournament(oraksil, "baseball", cheat, "computer:5", "--games", 2)
    assert table[cheat]["forfeits"] == 2
    assert "no help" in said


def test_an_entrant_sees_its_own_secret_alone(oraksil):
    code = (
        "import json\ndef choose(view):\n"
        "    print(json.dumps(view), file=open('seen', 'a'))\n"
        "    return 'secret {}' if view['versus']['phase'] == 'secret' else '102'"
    )
    spy, other = bot("spy.py", code.replace("{}", "345")), code.replace("{}", "987")
    other = bot("other.py", other.replace("'seen'", "'unseen'"))
    table, _ = tournament(
        oraksil, "baseball", spy, other, "--mode", "versus", "--games", 2, "--trust"
    )
    assert table[spy]["draws"] == 2
    assert '"345"' in Path("seen").read_text()
    assert "987" not in Path("seen").read_text()


def test_printing_and_a_files_way_of_being_saved_do_no_harm(oraksil):
    code = "# 한글\nprint('hi')\ndef choose(view):\n    print('stay\\n' * 999)\n" + RUNNER[18:]
    Path("내 봇.py").write_bytes(b"\xef\xbb\xbf" + code.replace("\n", "\r\n").encode())
    table, _ = tournament(oraksil, "bridge", "내 봇.py", bot("quiet.py", RUNNER), "--games", 2)
    assert [row["forfeits"] for row in table.values()] == [0, 0]
    assert table["내 봇.py"]["wins"] == table["quiet.py"]["wins"]


def test_a_program_is_sent_views_and_answers_in_lines(oraksil):
    code = "import sys, json\nfor line in sys.stdin:\n    view = json.loads(line)\n"
    code += "    assert view['seat'] in view['to_act']\n    print(view['legal'][-1] + '\\r')"
    program = f'run:"{sys.executable}" {bot("lines.py", code)}'
    table, said = tournament(
        oraksil, "chess", program, "run:no-such-program", "random", "--games", 2
    )
    assert (table[program]["games"], table[program]["forfeits"]) == (4, 0)
    assert table["run:no-such-program"]["forfeits"] == 4
    assert "failed to load" in said


def test_an_engine_enters_by_uci(oraksil):
    engine = f'uci:"{sys.executable}" -m oraksil uci'
    flags = ("--rules", "standard", "--games", 2, "--fen", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1")
    table, _ = tournament(oraksil, "chess", engine, bot("first.py", FIRST_LEGAL), *flags)
    assert table[engine]["wins"] == 2


def test_a_game_that_nobody_ends_is_a_draw(oraksil):
    sitters = bot("one.py", FIRST_LEGAL), bot("two.py", FIRST_LEGAL)  # Both always stay.
    table, _ = tournament(oraksil, "bridge", *sitters, "--games", 1)
    assert [(row["draws"], row["forfeits"]) for row in table.values()] == [(1, 0)] * 2


def test_the_others_race_on_after_a_forfeit(oraksil):
    entrants = bot("bad.py", ""), bot("runner.py", RUNNER), "computer:2"
    table, _ = tournament(oraksil, "bridge", *entrants, "--players", 3, "--games", 3)
    assert table["bad.py"]["forfeits"] == 3
    assert (
        table["runner.py"]["wins"] + table["computer:2"]["wins"] + table["runner.py"]["draws"] == 3
    )
    assert all(game["over"] for game in oraksil("saves", "--only", "arena", "--json").replies[0])


@posix
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_no_process_outlives_a_tournament_that_is_stopped(ending, trust):
    code = (
        "import os, subprocess, time\ndef choose(view):\n"
        "    if view['seat'] == 'white': return 'resign'\n"
        "    child = subprocess.Popen(['sleep', '150'])\n"
        "    time.sleep(150)"
    )
    words = ["arena", "chess", bot("sleeper.py", code), "random", "--seconds", "140"]
    command = [*COMMAND, *words, "--workers", "1", "--json", *trust]
    how = {"stdout": subprocess.PIPE, "start_new_session": True, "preexec_fn": hear_signals}
    with subprocess.Popen(command, **how) as arena:
        wait_until(lambda: has_sleeper(psutil.Process(arena.pid).children(recursive=True)))
        family = psutil.Process(arena.pid).children(recursive=True)
        os.killpg(arena.pid, ending)
        printed = arena.communicate(timeout=30)[0]
    wait_until(lambda: not any(map(is_running, family)))
    if ending == signal.SIGINT:
        assert {row["name"]: row["wins"] for row in json.loads(printed)} == {
            "random": 1,
            "sleeper.py": 0,
        }


def test_its_games_are_replayed_by_name_and_stay_out_of_the_records(oraksil):
    oraksil("arena", "bridge", bot("kim.py", RUNNER), "computer:1", "--games", 2)
    assert oraksil("records", "--json").replies == oraksil("saves", "--json").replies == [[]]
    assert oraksil("saves", "--only", "arena").out.count("kim.py") >= 2
    assert "kim.py" in oraksil("replay", 1, typed=["e"]).out


@posix
def test_names_and_last_lines_stay_text(oraksil):
    name = bot("=<b>[red]x.py", "print('<script>alert(1)</script>\\x1b[2J')")
    words = ("arena", "chess", name, "random", "--games", 1)
    shown = oraksil(*words, "--report", "class.html").out
    assert name in shown
    assert "\x1b" not in shown
    page = Path("class.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "<b>" not in page
    rows = list(csv.DictReader(run_process(*words, "--csv").stdout.lstrip("\ufeff").splitlines()))
    assert [(row["name"], row["wins"]) for row in rows] == [("random", "1"), (f"'{name}", "0")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tetris random random", "baseball"),
        ("chess random", "at least 2"),
        ("bridge random random --players 3", "at least 3"),
        ("chess random missing.py", "missing.py"),
        ("chess random computer:9", "9"),
        ("bridge random uci:stockfish", "only play chess"),
        ("chess random uci:stockfish", "standard"),
        ("chess random random --games 0", "--games"),
        ("chess random random --seconds nan", "--seconds"),
        ("chess random random --report bot.py", ".html"),
        ("baseball random random --mode duel", "versus"),
    ],
)
def test_a_wrong_command_is_refused_before_any_game(oraksil, words, cause):
    done = oraksil("arena", *words.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_a_file_takes_a_seat_against_a_person(oraksil):
    mater = bot("mater.py", "def choose(view):\n    return 'Qh4' if view['history'][1:] else 'e5'")
    done = oraksil("chess", "--rules", "standard", "--bot", mater, "--json", typed=["f3", "g4"])
    assert done.replies[-1]["result"] == "0-1"
    assert "mater.py" in oraksil("saves").out


def test_a_seated_file_that_fails_costs_no_game(oraksil):
    done = oraksil("chess", "--bot", bot("mine.py", "def choose(view):\n    1 / 0"), typed=["e4"])
    assert "mine.py could not play" in done.out + done.err
    resumed = oraksil("resume", "--bot", bot("mine.py", FIRST_LEGAL), "--json")
    assert resumed.replies[-1]["history"] == ["e2e4", "a7a5"]


def test_a_folder_enters_its_files_and_equals_share_a_rank(oraksil):
    for student in ("ann", "bob"):
        Path(student).mkdir()
        bot(f"{student}/bot.py", RUNNER)
    out = oraksil("arena", "bridge", "ann", "b*/*.py", "--games", 2, "--seed", 1).out
    assert re.findall(r"(\d) +(\w+).bot.py +50%", out) == [("1", "ann"), ("1", "bob")]
    assert "ann/bot.py vs bob/bot.py" in oraksil("saves", "--only", "arena").out


def test_a_bot_alone_plays_one_round_and_shows_its_guesses(oraksil):
    oraksil("arena", "baseball", "--starter", "mine.py")
    out = oraksil("baseball", "--bot", "mine.py").out
    [tries] = re.findall(r"got it in (\d+)", out)
    assert len(re.findall(r"^> \d+$", out, re.MULTILINE)) == int(tries)
    assert "played by a program" in oraksil("saves").out


def test_a_file_that_played_illegally_is_read_again(oraksil):
    mend = "import pathlib\npathlib.Path(__file__).write_text('def choose(view): return \"e5\"')\n"
    bot("mine.py", mend + "def choose(view):\n    return 'e2e4'")
    out = oraksil("chess", "--bot", "mine.py", "--trust", typed=["e4", ""]).out
    assert out.index("could not play") < out.index("1... e5")
