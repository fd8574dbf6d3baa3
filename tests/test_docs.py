"""The manual's examples run, and its links lead somewhere."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import oraksil as package
from tests.support import own, run_process

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    """What follows the language on each opening fence, and the block's text."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language} ?(\S*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.fixture(autouse=True)
def _in_an_empty_folder_with_the_command_on_the_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.+?)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize(
    "page",
    ["bridge.md", "chess.md", "chess-training.md", "commands.md", "invaders.md", "players.md"],
)
def test_shell_examples_run(page):
    script = "".join(text for _, text in blocks(page, "sh"))
    done = subprocess.run(["sh", "-ec", script], input="", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout
    assert '"error"' not in done.stdout


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
def test_the_arenas_page_leads_to_a_ranked_bot():
    [(name, code)] = blocks("arena.md", "python")
    Path(name).write_text(code, "utf-8")
    script = "".join(text for _, text in blocks("arena.md", "sh"))
    done = subprocess.run(["sh", "-ec", script], input="", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    ranks = {name: rank for rank, name in re.findall(r"(\d) +(\S+) +\d+%", done.stdout)}
    assert ranks["careful.py"] < ranks["mine.py"]


@pytest.mark.slow
def test_the_learning_example_runs_and_saves_a_match(oraksil):
    [(_, example)] = blocks("learning.md", "python")
    subprocess.run([sys.executable, "-c", example], check=True)
    assert oraksil("replay", "episode.json", "--json").replies[0]["over"]


def test_the_ten_line_bot_wins():
    [(_, bot)] = blocks("commands.md", "python")
    assert len([line for line in bot.splitlines() if line]) <= 10
    said = subprocess.check_output([sys.executable, "-c", bot], text=True)
    [record] = json.loads(run_process("records", "--json").stdout)
    assert record["won"]
    assert f"{record['score']} tries" in said


def test_the_python_api_example_runs():
    [(_, example)], [(_, printed)] = (
        blocks("python-api.md", "python"),
        blocks("python-api.md", "text"),
    )
    assert subprocess.check_output([sys.executable, "-c", example], text=True) == printed


def test_the_supported_api_exists():
    page = (ROOT / "docs" / "python-api.md").read_text("utf-8")
    rows = re.findall(r"^\| `(oraksil[\w.]+)` \| (.+?) \|", page, re.MULTILINE)
    assert len(rows) > 10
    for module, names in rows:
        assert all(hasattr(import_module(module), name) for name in re.findall(r"`(\w+)`", names))


def test_the_example_files_load(oraksil):
    Path("example.json").write_text(blocks("files.md", "json")[0][1], "utf-8")
    assert oraksil("replay", "example.json", "--json").replies[0]["over"]
    Path("example.map").write_text(dict(blocks("bridge.md", "text"))["tiny.map"], "utf-8")
    assert "7 cells, 1 bridge" in oraksil("map", "check", "example.map").out


@pytest.mark.slow
def test_the_fifth_game_needs_one_folder_and_one_line(tmp_path):
    source = shutil.copytree(Path(package.__file__).parent, tmp_path / "src" / "oraksil")
    (source / "games" / "nim").mkdir()
    files = {name: text for name, text in blocks("adding-a-game.md", "(?:python|toml)") if name}
    line, registry = files.pop("registry.py"), source / "registry.py"
    registry.write_text(
        registry.read_text("utf-8").replace("GAMES = {\n", "GAMES = {\n" + line), "utf-8"
    )
    for name, text in files.items():
        (source / "games" / name).write_text(text, "utf-8")

    def run(*words, typed=()):
        done = run_process(*words, typed=typed, PYTHONPATH=str(source.parent))
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    played = run(typed=["1", "1", "", "3", "9", "2", "undo", "help", "hint", "q"])
    assert "Take 1 to 3" in played
    assert ("undo your last" in played, "suggest an action" in played) == (True, False)
    assert re.findall(r"\|+", played) == ["|" * left for left in (15, 12, 10, 12)]
    assert "성냥" in run("resume", "--lang", "ko", typed=["3", "3", "3", "3"])
    assert "Player 1 wins" in run("replay", 1, typed=["e"])
    assert "Nim" in run("records")
    run("export", 1, "nim.json")
    end = json.loads(run("replay", "nim.json", "--json"))
    assert own(end) == [{"left": 0, "player": 1, "over": True}]
    assert (end["to_act"], end["legal"], end["payoffs"]) == ([], None, {"1": 1})
    piped = run("nim", "--json", "--sticks", 21, typed=["2", "undo", "x", "new --sticks 15"])
    replies = [json.loads(line) for line in piped.splitlines()]
    assert [reply.get("left") or reply["error"] for reply in replies] == [21, 19, 21, "count", 15]
    assert "--sticks" in run("nim", "--help")
