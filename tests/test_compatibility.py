"""What players have stored must open in every later release. Never regenerate these files."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from oraksil import registry

FOLDER = Path(__file__).with_name("golden")
GOLDEN = sorted(FOLDER.glob("*.json"))
REPLAY_ALL = """
import sys
from oraksil.cli import main
sys.exit(max(main(["replay", path, "--json"]) for path in sys.argv[1:]))
"""


def pinned(view, end):
    """A view, less any fields that were added after `end` was recorded."""
    if isinstance(end, dict) and isinstance(view, dict):
        return {name: pinned(view[name], value) for name, value in end.items()}
    if isinstance(end, list) and len(view) == len(end):
        return list(map(pinned, view, end))
    return view


@pytest.mark.parametrize(
    "hash_seed", ["0", *(pytest.param(seed, marks=pytest.mark.slow) for seed in ("1", "4242"))]
)
def test_golden_matches_replay_to_the_same_end(hash_seed):
    documents = [json.loads(path.read_text("utf-8")) for path in GOLDEN]
    assert {document["game"] for document in documents} == set(registry.GAMES)
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    lines = subprocess.check_output([sys.executable, "-c", REPLAY_ALL, *GOLDEN], env=environment)
    for document, line in zip(documents, lines.splitlines(), strict=True):
        assert pinned(json.loads(line), document["end"]) == document["end"]


def test_a_version_1_database_opens_whole(oraksil, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.executescript((FOLDER / "database-1.sql").read_text("utf-8"))
    stored = oraksil("saves", "--json").replies[0]
    assert [(match["game"], match["over"], match["actions"]) for match in stored] == [
        ("baseball", True, 2), ("bridge", False, 1), ("invaders", False, 2), ("chess", False, 2),
    ]  # fmt: skip
    views = [oraksil("replay", match["id"], "--json").replies[0] for match in stored]
    assert (views[0]["secret"], views[1]["turn"], views[2]["tick"]) == ("421", 2, 390)
    assert oraksil("resume", "--json", typed=["Nf3"]).replies[-1]["fen"] == (
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
    )
    found = oraksil("records", "--json").replies[0]
    assert [(r["score"], r["assisted"], r.get("name")) for r in found] == [
        (2, True, None), (900, False, "KIM"),
    ]  # fmt: skip
    assert "오락실" in oraksil().out
