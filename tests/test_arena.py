"""Tournaments, with entrants that do their worst."""

import ast
import csv
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from oraksil.arena import schedule
from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.played import UNENDED
from oraksil.arena.referee import Referee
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
    fixtures = [each for block in schedule.full(plan, range(4)) for each in block]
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


def test_a_misdeed_fails_the_entry_check_with_its_cause_and_its_view(oraksil):
    names = [bot(f"{name}.py", code) for name, (code, _) in MISDEEDS.items()]
    words = ("chess", *names, bot("good.py", FIRST_LEGAL), "random", "--games", 2, "--seconds", 1)
    table, said = tournament(oraksil, *words)
    assert set(list(table)[:2]) == {"good.py", "random"}
    assert [(row["games"], row["walkovers"], row["rejected"]) for row in table.values()][:2] == [
        (2, 0, None)
    ] * 2
    told = dict(
        re.findall(r"^([\w ]+)\.py failed the entry check(.*?)(?=^$|\Z)", said, re.M | re.S)
    )
    for name, (_, cause) in MISDEEDS.items():
        row = table[f"{name}.py"]
        assert (row["games"], cause in told[name], row["rejected"] in told[name]) == (0, True, True)
        has_loaded = name not in ("syntax", "empty")
        assert (bool(row["failed_on"]), "'legal': [" in str(row["failed_on"])) == (has_loaded,) * 2
    assert said.count("my last words") == 1
    assert "host.py" not in said


def test_a_student_checks_one_bot_from_both_seats_and_can_paste_the_view(oraksil):
    code = "def choose(view):\n    return view['legal'][0] if view['seat'] == 'white' else 1 / 0"
    done = oraksil("arena", "chess", bot("mine.py", code), "--check")
    view = ast.literal_eval(done.out.splitlines()[-1].strip())
    assert (done.status, view["seat"], len(view["history"])) == (0, "black", 1)
    assert 'mine.py", line 2' in done.out
    assert oraksil("arena", "chess", bot("mine.py", FIRST_LEGAL), "--check").out == (
        "mine.py passed the entry check.\n"
    )
    assert oraksil("saves", "--only", "arena", "--json").replies == [[]]


GUESSER = "'secret 102' if view['versus']['phase'] == 'secret' else "
# Each second bot crashes on something that the first does, and `random` does not in the check.
PAIRS = {
    "chess --rules standard": (
        "'h4' if not view['history'] else 'Rh3' if 'h1h3' in view['legal'] else 'resign'",
        "1 / 0 if view['history'][2:] == ['h1h3'] else view['legal'][0]",
    ),
    "baseball --mode versus": (
        GUESSER + "'987'",
        GUESSER + "1 / 0 if '987' in str(view['versus']['guesses']) else '123'",
    ),
    "bridge": (
        "view['legal'][0]",
        "1 / 0 if [len(p['rolls']) for p in view['players']] == [0, 6] else view['legal'][-1]",
    ),
}


@pytest.mark.parametrize("words", PAIRS)
def test_a_forfeit_replays_as_a_forfeit(oraksil, words):
    rival, bad = (f"def choose(view):\n    return {each}" for each in PAIRS[words])
    entrants = bot("kim.py", rival), bot("bad.py", bad)
    table, said = tournament(oraksil, *words.split(), *entrants, "--games", 1, "--seed", 5)
    assert [table["bad.py"][count] for count in ("games", "losses", "forfeits")] == [1, 1, 1]
    assert (table["kim.py"]["walkovers"], "ZeroDivisionError" in said) == (1, True)
    assert "forfeit by bad.py" in oraksil("saves", "--only", "arena").out
    oraksil("export", 1, "game.json")
    for source in (1, "game.json"):
        shown = oraksil("replay", source, typed=[""] * 20).out
        assert "bad.py forfeited" in shown
        assert not re.search("resign(s|ed|ation)|gave up|leaves the race", shown)
        assert oraksil("replay", source, "--json").replies[0]["forfeited"] in (["2"], ["black"])


def test_a_forfeit_against_a_bare_king_is_a_loss():
    typed = {"rules": "standard", "fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}
    entrants = [read_entrant(bot("bad.py", "")), read_entrant("random")]
    with closing(Referee(Plan("chess", typed, entrants, 1, 0, 1), lambda: False)) as referee:
        assert referee.play(Fixture(0, (0, 1))).marks == [-1, 1]


def test_cheating_is_found(oraksil):
    cheat = bot("cheat.py", "def choose(view):\n    return view['secret'] or 'cheat'")
    table, _ = tournament(oraksil, "baseball", cheat, "--check")
    assert "no help" in table[cheat]["rejected"]


def test_a_file_in_another_encoding_runs_or_is_told_why_not(oraksil):
    code = "NAME = '철수'  # 내 봇\n" + RUNNER
    files = {
        "cp949": code,
        "utf-16": code,
        "utf-8-sig": code,
        "euc-kr": "# coding: euc-kr\n" + code,
    }
    for encoding, text in files.items():
        Path(f"{encoding}.py").write_bytes(text.encode(encoding))
    table, _ = tournament(oraksil, "bridge", ".", "--check")
    causes = {name.removesuffix(".py"): row["rejected"] for name, row in table.items()}
    assert causes["utf-8-sig"] is causes["euc-kr"] is None
    assert all("not saved as UTF-8" in causes[name] for name in ("cp949", "utf-16"))


def test_a_module_that_a_bot_imports_is_no_entrant_but_a_misspelt_bot_is_told(oraksil):
    bot("tools.py", "class Agent:\n    def choose(self, view):\n        return view['legal'][0]")
    bot("kim.py", "import tools\nchoose = tools.Agent().choose")
    bot("lee.py", RUNNER.replace("choose", "chose"))
    table, _ = tournament(oraksil, "bridge", ".", "--check")
    assert {name: bool(row["rejected"]) for name, row in table.items()} == {
        "kim.py": False,
        "lee.py": True,
    }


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
    assert (table[program]["games"], table[program]["forfeits"]) == (2, 0)
    assert "no program" in table["run:no-such-program"]["rejected"]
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


def test_bots_that_never_finish_cost_the_others_nothing():
    sitters = bot("one.py", FIRST_LEGAL), bot("two.py", FIRST_LEGAL), "computer:1", "computer:2"
    plan = Plan("bridge", {"players": "4"}, [*map(read_entrant, sitters)], 1, 0, 1)
    with closing(Referee(plan, lambda: False)) as referee:
        marks = referee.play(Fixture(0, (0, 2, 1, 3))).marks
    assert (marks[0], marks[2], marks[1] + marks[3] >= 7 + 3) == (UNENDED, UNENDED, True)


def test_the_others_race_on_after_a_forfeit():
    entrants = [*map(read_entrant, (bot("bad.py", ""), bot("runner.py", RUNNER), "computer:2"))]
    plan = Plan("bridge", {"players": "3"}, entrants, 1, 0, 1)
    with closing(Referee(plan, lambda: False)) as referee:
        game = referee.play(Fixture(0, (0, 1, 2)))
    assert (game.log.over, game.outcomes[0], max(game.outcomes[1:]) >= 7) == (True, None, True)


@posix
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_no_process_outlives_a_tournament_that_is_stopped(ending, trust):
    code = (
        "import os, subprocess, time\ndef choose(view):\n"
        "    if view['seat'] == 'white' or view['history'] != ['b1a3']: return 'resign'\n"
        "    child = subprocess.Popen(['sleep', '150'])\n"
        "    time.sleep(150)"
    )
    rival = bot("rival.py", "def choose(v):\n    return 'resign' if v['history'] else 'Na3'")
    words = ["arena", "chess", bot("sleeper.py", code), rival, "--seconds", "140", "--seed", "1"]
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
            "rival.py": 1,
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
    words = ("arena", "chess", name, "random", "computer:1", "--games", 1)
    shown = oraksil(*words, "--report", "class.html").out
    assert name in shown
    assert "\x1b" not in shown
    page = Path("class.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "<b>" not in page
    rows = list(csv.DictReader(run_process(*words, "--csv").stdout.lstrip("\ufeff").splitlines()))
    assert (rows[-1]["name"], rows[-1]["wins"]) == (f"'{name}", "0")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tetris random random", "baseball"),
        ("chess random", "at least 2"),
        ("bridge random random --players 3", "at least 3"),
        ("chess random missing.py", "missing.py"),
        ("chess random \udcb1\udce8.py", "Rename"),
        ("chess random computer:9", "9"),
        ("bridge random uci:stockfish", "only play chess"),
        ("chess random uci:stockfish", "standard"),
        ("chess random random --games 0", "--games"),
        ("chess random random --seconds nan", "--seconds"),
        ("chess random random --minutes 0", "--minutes"),
        ("chess random random --minutes 1e300", "a week"),
        ("chess random --check --league a", "--check"),
        ("chess random --no-save --league a", "--no-save"),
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
