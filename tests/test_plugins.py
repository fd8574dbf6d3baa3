"""Games from other packages: the Omok example, really installed, and broken ones."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from oraksil import registry
from oraksil.cli.commands import COMMANDS
from oraksil.window.screens.library import Library
from tests.support import run_process

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
BLACK_WINS = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--quiet")
    pip = [sys.executable, "-m", "pip", "install", *offline, "--target", folder]
    subprocess.run([*pip, ROOT / "examples" / "omok"], check=True)
    return folder


@pytest.fixture
def site(installed, tmp_path):
    """A copy of the installed example, which a test may break."""
    return shutil.copytree(installed, tmp_path / "site")


def run(site, *words, typed=()):
    return run_process(*words, typed=typed, PYTHONPATH=str(site))


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_omok_is_played_from_the_launcher_and_ranked(site):
    done = run(site, typed=["5", "1", "9", "3", "z9", "a1", *BLACK_WINS, "q"])
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("a1 to i9", "a1 is taken", "Black wins!"))
    assert "Between people, best 5" in run(site, "records", "omok").stdout


def test_omok_has_seats_and_a_choice_with_a_capital_letter(site):
    [opened] = replies(run(site, "omok", "--computer", "black", "--json"))
    assert (opened["stones"], opened["to_act"], len(opened["legal"])) == (["h8"], ["2"], 224)
    end = replies(run(site, "omok", "--computer", "None", "--json", typed=BLACK_WINS))[-1]
    assert end["payoffs"] == {"1": 1, "2": -1}


def test_the_better_omok_bot_wins_more_often(site):
    typed = [f"new --seed {seed} --skill {pair}" for pair in ("5,1", "1,5") for seed in range(8)]
    _, *ends = replies(run(site, "omok", "--computer", "both", "--size", 9, "--json", typed=typed))
    paid = [end["payoffs"][seat] for end, seat in zip(ends, "1" * 8 + "2" * 8, strict=True)]
    assert paid.count(1) > 2 * paid.count(-1)


def test_omok_has_an_arena_and_a_starter(site, tmp_path):
    run(site, "arena", "omok", "--starter", starter := tmp_path / "mine.py")
    flags = ("--size", 9, "--games", 2, "--seed", 1, "--json")
    [table] = replies(run(site, "arena", "omok", starter, "computer:5", *flags))
    assert [(row["wins"], row["forfeits"]) for row in table] == [(2, 0), (0, 0)]
    assert table[0]["name"] == "computer:5"


def test_omok_passes_the_shared_tests_and_plays_in_the_window_and_at_a_party(site):
    tests = ["tests/test_seats.py", "tests/test_saving.py", "examples/omok"]
    tests += ["tests/server/test_party_secrets.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", "omok", *tests]
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert done.stdout.splitlines()[-1].startswith("12 passed")


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("__init__.py", "print('hello'); 1 / 0", "ZeroDivisionError"),
        ("__init__.py", "raise SystemExit(3)", "SystemExit"),
        ("__init__.py", "GAME = 3", "not a Game"),
        ("rules.py", "def (", "SyntaxError"),
        ("text.toml", "title = { en = 'Omok' }", "lacks summary"),
        (
            "../oraksil_omok-1.0.0.dist-info/entry_points.txt",
            "[oraksil.games]\nomok = gone",
            "gone",
        ),
    ],
)
def test_a_broken_plug_in_is_named_and_skipped(site, file, text, cause):
    (site / "oraksil_omok" / file).write_text(text)
    done = run(site, "chess", "--json", typed=["e4"])
    assert (done.returncode, len(replies(done))) == (0, 2)
    assert done.stderr.count('The plug-in "omok" was skipped') == 1
    assert cause in done.stderr
    assert "Omok" not in run(site).stdout


@pytest.mark.parametrize("name", ["chess", "saves", "map", "window"])
def test_a_plug_in_cannot_take_a_name_of_ours(site, name):
    [declared] = site.glob("*/entry_points.txt")
    declared.write_text(f"[oraksil.games]\n{name} = oraksil_omok")
    done = run(site, "chess", "--json")
    assert ("fen" in replies(done)[0], "its name is taken" in done.stderr) == (True, True)


def test_no_command_is_left_for_a_plug_in_to_take():
    sections = [path.stem for path in (ROOT / "src" / "oraksil" / "text").glob("*.toml")]
    assert {*COMMANDS, *sections} == {*registry.COMMANDS, *registry.RESERVED}


def test_a_broken_part_is_named_when_it_is_needed(site):
    (site / "oraksil_omok" / "bot.py").write_text("import nothing_of_the_kind")
    reply = replies(run(site, "omok", "--json", typed=["h8"]))[-1]
    assert (reply["error"], reply["stones"]) == ("plug-in", ["h8"])


def test_the_matches_of_a_removed_plug_in_are_listed_and_kept(site, oraksil, window, tmp_path):
    oraksil("chess", typed=["e4"])
    run(site, "omok", "--computer", "none", typed=BLACK_WINS)
    run(site, "omok", typed=["h8"])
    assert oraksil("saves").out.count("unavailable") == 2
    listed = oraksil("saves", "--json").replies[0]
    assert [match.get("unavailable") for match in listed] == [None, True, True]
    for command in ("resume", "replay", "review"):
        refused = oraksil(command, 2)
        assert (refused.status, '"omok" is not installed' in refused.err) == (2, True)
    assert "fen" in oraksil("resume", "--json").replies[0]
    for words in ([], ["records"], ["records", "--csv"], ["export", 3, tmp_path / "kept.json"]):
        assert oraksil(*words).status == 0
    window.shell.push(Library(window.shell, unfinished_only=False))
    window.post()
    window.check_layout()
    assert window.shows("unavailable")
    assert replies(run(site, "resume", 3, "--json"))[0]["stones"][0] == "h8"
