import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oraksil.core.rng import Rng
from oraksil.games.bridge import GAME
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.setup.generator import generate
from oraksil.window.screens.setup import Setup
from tests.support import begin

SEEDS = st.integers(-(2**64), 2**64)
TINY = "S R\nB L D\nH U R\nC L R\nC L U\nb D R\nE\n"


def loaded(cells, seed):
    return mapfile.parse(mapfile.write(generate(cells, seed)))


@settings(max_examples=200)
@given(cells=st.integers(20, 400), seed=SEEDS)
def test_every_map_loads_and_is_compact_with_tools_and_real_choices(cells, seed):
    track = loaded(cells, seed)
    assert len(track.cells) == cells
    xs, ys = {cell.x for cell in track.cells}, {cell.y for cell in track.cells}
    assert len(xs) * len(ys) <= 3.2 * cells
    tools = [index for index, cell in enumerate(track.cells) if cell.kind in TOOL_POINTS]
    assert all(2 <= b - a <= 9 for a, b in pairwise([0, *tools, track.end]))
    assert track.bridges
    for entrance, exit_ in track.bridges.items():
        assert 5 <= exit_ - entrance - 1 <= 13
        assert any(entrance < tool < exit_ for tool in tools)


@pytest.mark.slow
@settings(max_examples=20)
@given(cells=st.integers(20, 150), seed=SEEDS, skill=st.integers(1, 5), players=st.integers(2, 4))
def test_bots_finish_every_map(cells, seed, skill, players):
    text = mapfile.write(generate(cells, seed))
    match = begin("bridge", track=text, players=players, bots=players, skill=skill, seed=seed)
    bot = GameBot(match.options)
    while not match.over and len(match.actions) < 4 * players * cells:
        match.act(bot.choose(match.view(), Rng(seed, len(match.actions))))
    assert match.over


def test_new_prints_the_same_map_for_the_same_seed(oraksil, tmp_path):
    first, again, other = (oraksil("map", "new", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other
    (tmp_path / "big.map").write_text(oraksil("map", "new", "--cells", 10_000, "--seed", 1).out)
    assert "big.map: 10,000 cells" in oraksil("map", "CHECK", tmp_path / "big.map").out


def test_show_draws_and_check_sums_up(oraksil, tmp_path):
    (path := tmp_path / "tiny.map").write_text(TINY)
    summary = "tiny.map: 7 cells, 1 bridge, 1 tool worth 2 points, 5×2\n"
    assert oraksil("map", "check", path).out == summary
    assert oraksil("map", "show", path).out.startswith("[*][B]═══[b][E]\n   [H][→][↑]\n")
    path.write_text(TINY.replace("H", "X"))
    assert oraksil("map", "check", path)[:2] == (2, "")
    assert 'line 3: unknown letter "X"' in oraksil("map", "show", path).err


@pytest.mark.parametrize(
    ("words", "cause"),
    [("new --cells 19", "from 20 to 10,000"), ("new --cells 10001", "not 10001"),
     ("new --cells many", "whole number"), ("new a.map", "> a.map"), ("check", "FILE"),
     ("show 1 --seed 2", "only for map new"), ("draw 1", "check, show, new"),
     ("check " + "x" * 300, "too long")],
)  # fmt: skip
def test_a_bad_map_command_names_its_cause(oraksil, words, cause):
    run = oraksil("map", *words.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_random_map_follows_the_seed():
    first, again, other = (begin("bridge", map="Random", seed=s).view()["track"] for s in (1, 1, 2))
    assert first == again != other


@pytest.fixture
def own_maps(home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "broken.map").write_text("S R\nX")
    (home / "maps" / "우리 집.MAP").write_text(TINY)


@pytest.mark.usefixtures("own_maps")
def test_the_console_offers_and_previews_own_maps(oraksil):
    out = oraksil(typed=["2", "1", "", "4", "5", "", "", "1"]).out
    assert re.search(r"  3  A new random map\n( {5}.*\n)*  4  broken.map\n  5  우리 집.MAP\n", out)
    assert "broken.map: line 2" in out
    assert "[*][B]═══[b][E]" in out
    assert oraksil("replay", 1, "--json").replies[0]["track"] == TINY
    assert begin("bridge", map="우리 집").view()["track"] == TINY


def test_the_random_map_that_is_previewed_is_played(oraksil, tmp_path):
    out = oraksil(typed=["2", "1", "", "3", "", "", "1"]).out
    (path := tmp_path / "played.map").write_text(oraksil("replay", 1, "--json").replies[0]["track"])
    assert oraksil("map", "show", path).out.partition("played.map")[0] in out


@pytest.mark.usefixtures("own_maps")
def test_the_window_steps_past_a_broken_map(window):
    window.shell.push(Setup(window.shell, GAME))
    window.post()
    for _ in range(3):
        window.click("▶")
    assert window.shows('unknown letter "X"')
    window.click("▶")
    window.check_layout()
    window.click("common.start")
    assert window.scene.table.view["track"] == TINY
