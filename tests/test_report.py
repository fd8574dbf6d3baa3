"""What a report says of a tournament, and what it packs to replay the games."""

import re
from contextlib import closing

import pytest

from oraksil import registry
from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Fixture, Plan, boss_number
from oraksil.arena.played import Forfeit, Played
from oraksil.arena.report.replays import Replays
from oraksil.arena.results import Results
from oraksil.arena.tournament import Tournament
from oraksil.storage.store import Store
from oraksil.text.translator import Translator


@pytest.mark.parametrize("game", registry.names())
def test_all_that_a_packed_module_imports_is_packed(game, home):
    with closing(Store(home)) as store:
        files = Replays(store, game, Translator("en")).files()
    code = "\n".join(text for address, text in files.items() if address.endswith(".js"))
    imported = set(re.findall(r"""\b(?:from|import)\s*\(?["'`]([^"'`$]+\.js)["'`]""", code))
    assert "oraksil/static/dom.js" in imported
    assert not imported - {f"oraksil{address}" for address in files}


def results_of(game, *games, first_boss=1):
    entrants = [read_entrant("run:bot")._replace(league_name=name) for name in ("kim", "lee")]
    plan = Plan(game, {}, entrants, 1, 1, 2, bosses={0: first_boss})
    return Results(Tournament(plan, games), Translator("en"))


def test_an_interruption_at_the_only_boss_is_called_one_and_ranks_nobody():
    results = results_of("invaders", first_boss=5)
    assert results.boss_fights(results.standings[0]) == ["interrupted at the boss"]
    assert "interrupted" in results.legend
    assert [row[0] for row in results.ranking().rows] == ["-", "-"]


def test_forfeits_against_bosses_are_counted_apart():
    crash = Forfeit("crashed", {"en": "it crashed."}, [], None)
    fixtures = Fixture(1, (0, 1)), *(Fixture(n, (0, boss_number(1)), "boss") for n in (2, 3))
    results = results_of("chess", *(Played(f, [-1, 1], [crash, None], [1, 1]) for f in fixtures))
    kim = results.standings[-1]
    [trouble] = results.troubles_of(kim)
    assert kim.forfeits == 1
    assert "1 match in the standings, and 2 against bosses" in trouble.heading
