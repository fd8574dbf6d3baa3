"""A class's league over some weeks, and the report that is handed out."""

import base64
import csv
import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from oraksil.arena import entrants, privacy, sources
from oraksil.arena.league import versions
from oraksil.cli import arena as command
from tests.support import run_process

pytestmark = pytest.mark.slow

MATE_IN_ONE = "--rules", "standard", "--fen", "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"
MATER = "def choose(view):\n    return 'Rb8' if view['seat'] == 'white' else 'resign'\n"
QUITTER = "def choose(view):\n    return 'resign'\n"


@pytest.fixture(autouse=True)
def _in_a_class_folder(tmp_path, monkeypatch):
    (tmp_path / "Ms Park" / "class").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "Ms Park")


@pytest.fixture
def _without_bosses(monkeypatch):
    monkeypatch.setattr("oraksil.arena.bosses.skills_of", lambda game: ())


def hand_in(**bots):
    for path in Path("class").iterdir():
        path.unlink()
    for name, code in bots.items():
        Path("class", f"{name}.py").write_bytes(code.encode())


def play(oraksil, *flags):
    words = "class", "--league", "3반 봇", "--games", 2, "--workers", 1, "--json"
    done = oraksil("arena", "chess", *words, *flags)
    assert done.status == 0, done.err
    return done


def season(oraksil):
    [found] = oraksil("league", "3반  봇", "--json").replies
    rows = [(row["name"], row["points"], row["versions"]) for row in found["standings"]]
    return found["rounds"], rows


@pytest.mark.usefixtures("_without_bosses")
def test_a_term(oraksil):
    # Whoever is White mates at once, if they try. Two who both try share their games.
    hand_in(kim=MATER, lee=QUITTER)
    play(oraksil, *MATE_IN_ONE)
    hand_in(KIM="\ufeff" + MATER.replace("\n", "\r\n"), lee=MATER, park="def chose(view): pass")
    play(oraksil)
    # In round 1, Lee resigned as White and Kim mated as White.
    assert season(oraksil) == (2, [("kim", 150, 1), ("lee", 50, 2), ("park", 0, 1)])
    hand_in(lee=MATER, park=QUITTER)
    play(oraksil, "--rules", "Standard")
    assert season(oraksil) == (3, [("kim", 150, 1), ("lee", 150, 2), ("park", 0, 2)])
    shown = oraksil("league").out
    assert re.search(r"kim +100 +50 +-\s+lee +0 +50\* +100\s+park +- +✗ +0\*", shown)
    assert re.search(r"kim +missed this round\s+lee +50 → 100 points, up 1 place", shown)
    sheet = run_process("league", "3반 봇", "--csv").stdout.lstrip("\ufeff").splitlines()
    assert [row["round_3"] for row in csv.DictReader(sheet)] == ["", "100", "0"]

    assert oraksil("saves", "--league", "3반 봇").out.count("3반 봇, round 2") == 2
    assert '"Arena" or a league' in oraksil("saves").out
    oraksil("league", "3반 봇", "--export-bots", "kept")
    assert [Path(f"kept/round-{n}/lee/lee.py").read_text() for n in (1, 2)] == [QUITTER, MATER]

    oraksil("league", "3반 봇", "--delete-round", 1, "--yes")
    assert season(oraksil) == (2, [("lee", 150, 1), ("KIM", 50, 1), ("park", 0, 2)])
    assert len(oraksil("saves", "--league", "3반 봇", "--json").replies[0]) == 4

    for words, cause in [
        ("chess class --rules king-capture", "--rules standard, and not king-capture"),
        ("bridge class", "plays Chess"),
        ("chess class class/lee.py", 'both be called "lee"'),
    ]:
        refused = oraksil("arena", *words.split(), "--league", "3반 봇")
        assert (refused.status, cause in refused.err, season(oraksil)[0]) == (2, True, 2)


@pytest.mark.usefixtures("_without_bosses")
def test_an_interrupted_round_goes_on_with_the_bots_as_they_were(oraksil, monkeypatch):
    def interrupted(arcade, round_id, tournament, game, keep=command._keep_in_league):
        if sum(each.fixture.purpose == "table" for each in tournament.games) == 1:
            raise KeyboardInterrupt
        return keep(arcade, round_id, tournament, game)

    hand_in(kim="from tools import choose as play\nchoose = play", lee=QUITTER)
    Path("class/tools.py").write_text(MATER.replace("choose", "run"))
    Path("class/kim.py").write_text("from tools import run as choose")
    with monkeypatch.context() as patch:
        patch.setattr(command, "_keep_in_league", interrupted)
        words = "arena", "chess", "class", "--league", "3반 봇", "--games", 4, *MATE_IN_ONE
        assert oraksil(*words, "--workers", 1).status == 130
    assert season(oraksil) == (0, [])
    assert "Round 1 is unfinished" in oraksil("league").out
    hand_in(kim=QUITTER, late=MATER)
    done = play(oraksil)
    assert "goes on where it stopped" in done.err
    assert [row["wins"] for row in done.replies[0]] == [4, 0]
    assert done.replies[0][0]["name"] == str(Path("class/kim.py"))
    assert season(oraksil) == (1, [("kim", 100, 1), ("lee", 0, 1)])
    assert len(oraksil("saves", "--only", "arena", "--json").replies[0]) == 4


def test_bosses_stay_passed_and_only_a_new_version_tries_again(oraksil, monkeypatch):
    monkeypatch.setattr("oraksil.arena.bosses._MOST_GAMES", 8)

    def play_baseball():
        words = "baseball", "class", "--league", "b", "--games", 4, "--seed", 1, "--workers", 1
        return oraksil("arena", *words).out

    oraksil("arena", "baseball", "--starter", "class/kim.py")
    first = play_baseball()
    [row] = oraksil("league", "b", "--json").replies[0]["standings"]
    assert row["by_round"] == [None]  # It had nobody to play at the tables.
    # It guesses only what fits, which skills 1 and 2 do not. Skill 5 is the best that there is.
    assert 2 <= row["boss"] < 5
    assert f"stopped by boss {row['boss'] + 1}" in first
    assert "kim.py" not in first
    assert "boss" not in play_baseball()
    assert oraksil("league", "b", "--json").replies[0]["standings"][0]["boss"] == row["boss"]
    assert "taken away from: kim" in oraksil("league", "b", "--delete-round", 1, typed="n").out
    assert "taken away" not in oraksil("league", "b", "--delete-round", 2, typed="n").out


@pytest.mark.usefixtures("_without_bosses")
def test_a_league_keeps_its_map_and_survives_a_backup(oraksil, monkeypatch, tmp_path):
    oraksil("map", "new", "--output", "own.map", "--seed", 1)
    words = "arena", "bridge", "random", "computer:1", "--league", "b", "--games", 1, "--workers", 1
    assert oraksil(*words, "--map", "own.map").status == oraksil(*words, "--map", "own.map").status
    oraksil("map", "new", "--output", "own.map", "--seed", 2, "--force")
    assert "has changed" in oraksil(*words, "--map", "own.map").err
    Path("own.map").unlink()
    assert oraksil(*words).status == 0
    assert len({oraksil("replay", n, "--json").replies[0]["track"] for n in (1, 2, 3)}) == 1
    before = oraksil("league", "b", "--json").replies
    oraksil("backup", "all.db")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "other"))
    oraksil("import", "all.db")
    assert oraksil("league", "b", "--json").replies == before


@pytest.mark.parametrize("typed", ["class/kim.py", "run:python3 'class/kim.py'"])
def test_a_version_has_its_own_helpers_and_nothing_of_a_rivals(typed):
    hand_in(kim="import brain, lee", brain="", lee="import lees_brain", lees_brain="")
    kim, _ = entrants.hidden_from_each_other([*map(entrants.read_entrant, (typed, "class/lee.py"))])
    assert set(versions.version_of(kim).files) - {versions.OWN_FILE, "kim.py"} == {"brain.py"}
    assert "class" not in kim.short_name


def unpacked(page):
    packed = re.findall(r'type="application/gzip">([^<]*)<', page)
    return [gzip.decompress(base64.b64decode(each)).decode() for each in packed]


@pytest.mark.usefixtures("_without_bosses")
def test_a_report_has_no_code_and_no_path(oraksil, home, tmp_path):
    secret = "my_winning_idea = 12345"
    tells = f"def choose(view):\n    print(open(__file__).read(), __file__)\n    {secret}; 1 / 0\n"
    hand_in(kim=MATER, lee=QUITTER, park=tells, choi=f"{secret} (")
    folder = Path("class").absolute()
    oraksil("arena", "chess", folder, "--games", 2, *MATE_IN_ONE, "--report", "arena.html")
    oraksil("arena", "chess", folder, "--games", 2, *MATE_IN_ONE, "--league", "a")
    oraksil("league", "a", "--report", "league.html")
    for name in ("arena.html", "league.html"):
        page = Path(name).read_text("utf-8")
        assert all(
            part in page for part in ('"park.py", line 3', "ZeroDivisionError", "#entrant-0")
        )
        parts = unpacked(page)
        assert len(parts) == 3  # The pages, and the two games that were played.
        for part in (page, *parts):
            assert not re.search(
                f"winning_idea|Ms Park|{tmp_path.name}|oraksil-[a-z0-9_]{{8}}/", part
            )
        assert "Rb8#" in json.dumps([json.loads(each) for each in parts[1:]])

    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.execute("UPDATE bot_files SET path = '../../../outside.py'")
    assert oraksil("league", "a", "--export-bots", "kept").status == 2
    assert not list(tmp_path.rglob("outside.py"))


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("import tools, os.path", {"tools.py", "table.csv"}),
        ("from nets.small import Net", {"nets"}),
        ("load('model'); print('results')", {"model.zip"}),
        ("load(f'{folder}/weights_{n}.npy')", {"weights_1.npy"}),
        ("load(NAME + '.csv'); BOOK = {'e2e4': '*', '[': 1}", {"table.csv"}),
        ("Path(__file__).with_name('results.html')", {"results.html"}),
    ],
)
def test_the_files_that_a_bot_uses(code, used):
    Path("nets").mkdir()
    for name in ("nets/__init__.py", "table.csv", "model.zip", "weights_1.npy", "results.html"):
        Path(name).touch()
    Path("tools.py").write_text("open('table.csv')")
    Path("bot.py").write_text(code)
    assert {path.name for path in sources.files_used_by(Path("bot.py"))} == used


@pytest.mark.parametrize(
    ("line", "public"),
    [
        ("run:python3 /srv/class/kim.py --fast", "run:python3 kim.py --fast"),
        ("cannot open ../../home/park/kim.py", "cannot open kim.py"),
        ("No such file: '/mnt/My Class/a.npy'", "No such file: 'a.npy'"),
        (r'File "C:\Users\Ms Park\kim.py", line 1', 'File "kim.py", line 1'),
        ("6k1/5ppp/8/8 w, 1/2-1/2, (a+b)/2/3", "6k1/5ppp/8/8 w, 1/2-1/2, (a+b)/2/3"),
    ],
)
def test_paths_lose_their_folders(line, public):
    assert privacy.without_paths(line) == public


@pytest.mark.usefixtures("_without_bosses")
def test_a_report_names_its_game(oraksil):
    hand_in(kim=MATER, lee=QUITTER)
    play(oraksil, *MATE_IN_ONE, "--report", "round.html")
    assert "round 1</h1><p>Chess · " in Path("round.html").read_text("utf-8")
