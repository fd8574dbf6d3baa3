"""Today's practice: cards from reviews, the day's plan, and what storage does with both."""

import datetime
import sqlite3
from contextlib import closing

import pytest
import time_machine

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import claim, people
from oraksil.arcade.practice import plan
from oraksil.arcade.practice.here import Practice
from oraksil.arcade.practice.improvement import improvement_of
from oraksil.arcade.training import reviews
from oraksil.arcade.training.puzzle_themes import ThemeResult
from oraksil.core.progress import no_progress
from oraksil.core.puzzle import puzzle_in
from oraksil.core.seating import Occupant
from oraksil.games.chess import coach, puzzles
from oraksil.storage import repetition
from oraksil.storage.database.salvage import replace_damaged
from oraksil.storage.store import Store
from oraksil.storage.tables import matches, players
from oraksil.text.translator import Translator
from tests.conftest import NOON
from tests.practising import FOOLS_MATE, solution
from tests.support import begin, english

_findings = {}


@pytest.fixture(autouse=True)
def _each_game_is_examined_once(quick_looks, monkeypatch):
    def examine(view, *how, examine=coach.examine):
        moves = tuple(view["history"])
        return _findings.get(moves) or _findings.setdefault(moves, examine(view, *how))

    monkeypatch.setattr(coach, "examine", examine)


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


def days_later(days, **more):
    return time_machine.travel((NOON + datetime.timedelta(days, **more)).timestamp())


def query(arcade, statement, *values):
    return arcade.store.database.write(lambda db: db.execute(statement, values).fetchall())


def lose(arcade, *names, reviewed=True):
    """White walks into the fool's mate. With no names, White is a nameless player alone."""
    match = begin("chess", rules="standard")
    if names:
        arcade.name_company(names)
        room = arcade.host(match)
    else:
        room = arcade.host(match, occupants={"black": Occupant("computer", 1)})
    for move in FOOLS_MATE:
        room.play(move, None)
    if reviewed:
        reviews.study(room.match.log(), no_progress, arcade.store)
    return room


def begun(arcade):
    (practice := Practice(arcade)).begin()
    return practice


def solve(room):
    for action in solution(room.game.name, room.match.options):
        room.act(action)


def owners(arcade, table):
    statement = f"SELECT DISTINCT name FROM {table} LEFT JOIN players ON players.id = player"
    return {name for (name,) in query(arcade, statement)}


def player(arcade, name):
    return arcade.store.database.write(lambda db: people.get_or_create(db, name))


def test_a_review_makes_cards_of_each_players_own_mistakes_once(arcade):
    room = lose(arcade, "Kim", "Lee")
    made = query(arcade, "SELECT * FROM cards")
    reviews.study(room.match.log(), no_progress, arcade.store)
    assert query(arcade, "SELECT * FROM cards") == made
    assert (owners(arcade, "cards"), owners(arcade, "grades")) == ({"Kim"}, {"Kim", "Lee"})
    first = begun(arcade).next_room()
    assert puzzle_in(first.match.options).name == "g4"
    assert english(first.practice_step.why) == "From your match today"


def test_nobody_gets_the_mistakes_of_a_file_or_of_two_nameless_people(arcade, oraksil, tmp_path):
    lose(arcade, "", "")
    (tmp_path / "a.pgn").write_text('[White "Kim"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n')
    assert oraksil("import", tmp_path / "a.pgn").status == oraksil("review", 2).status == 0
    assert query(arcade, "SELECT * FROM cards") == query(arcade, "SELECT * FROM grades") == []


def test_a_newcomer_gets_eight_different_items_that_start_easy(arcade):
    items = begun(arcade).day().items
    assert [item.reason for item in items] == ["first"] * 6 + ["drill"] * 2
    puzzles = [puzzle_in(item.options) for item in items]
    assert len(set(puzzles)) == 8
    assert puzzles[0].rating < 700 < puzzles[5].rating


def test_the_plan_is_fixed_and_an_item_goes_on_where_it_was_left(arcade):
    lose(arcade)
    items = (practice := begun(arcade)).day().items
    practice.next_room().act("g4")
    assert [item.seed for item in begun(arcade).day().items] == [item.seed for item in items]
    again = Practice(arcade).next_room()
    assert (again.match.actions, english(again.practice_step.place)) == (["g2g4"], "1 of 8")


@pytest.mark.parametrize(
    ("slip", "due"),
    [
        # FSRS gives a new card 2.3 days after "good", and 0.2 after "again".
        (lambda room: None, "2027-01-02"),
        (lambda room: room.act("g4"), "2027-01-01"),
        (lambda room: room.forfeit_rank(), "2027-01-01"),
    ],
    ids=["solved", "missed", "helped"],
)
def test_only_a_first_try_without_help_counts_even_after_leaving(arcade, slip, due):
    lose(arcade)
    slip((practice := begun(arcade)).next_room())
    solve(room := practice.next_room())
    room.undo()
    solve(room)
    assert query(arcade, "SELECT due FROM cards") == [(due,)]
    assert practice.day().steps[0].mark == ("solved" if due == "2027-01-02" else "missed")


def test_a_mistake_comes_back_when_it_is_due_and_a_repeated_one_only_once(arcade):
    lose(arcade), lose(arcade)
    solve(begun(arcade).next_room())
    with days_later(1):
        assert Practice(arcade).day().mistakes_due == 0
    with days_later(2):
        whys = [english(step.why) for step in begun(arcade).day().steps]
    assert whys[0] == "Due again, from your match on Thursday"
    assert sum("your match" in why for why in whys) == 1


def test_waits_grow_while_a_card_is_solved_and_shrink_at_a_miss():
    memory, day, waits = None, NOON.date(), []
    for is_solved in (True, True, True, False):
        memory, due = repetition.after_try(memory, day, is_solved=is_solved)
        day, waits = due, [*waits, (due - day).days]
    assert waits[0] < waits[1] < waits[2]
    assert 1 <= waits[3] < waits[1]


def test_practice_that_runs_past_midnight_can_be_finished(arcade):
    with days_later(0, hours=11, minutes=55):
        begun(arcade).next_room().act("resign")
    with days_later(0, hours=12, minutes=5):
        assert english(Practice(arcade).day().status) == "1 of 8 done"
    with days_later(1):
        assert Practice(arcade).day().state == "new"


def test_the_weakest_theme_needs_some_tries_and_some_misses():
    assert plan.weakest_theme({"fork": ThemeResult(2, 0), "pin": ThemeResult(9, 9)}) is None
    results = {"fork": ThemeResult(3, 1), "pin": ThemeResult(20, 7), "mate": ThemeResult(30, 28)}
    assert plan.weakest_theme(results) == "pin"


def test_missed_forks_bring_three_more(arcade):
    for each in [p for p in puzzles.built_in() if [*puzzles.themes_of(p)] == ["fork"]][:3]:
        arcade.host(begin("chess", **puzzles.options_for(each))).act("resign")
    items = begun(arcade).day().items
    assert [item.reason for item in items] == ["weakest"] * 3 + ["level"] * 3 + ["drill"] * 2
    assert all("fork" in puzzles.themes_of(puzzle_in(item.options)) for item in items[:3])


def test_only_the_latest_two_games_are_reviewed_for_one_day(arcade):
    logs = [lose(arcade, reviewed=False).match.log() for _ in range(3)]
    waiting = (practice := Practice(arcade)).to_review()
    assert [each.log.seed for each in waiting] == [logs[2].seed, logs[1].seed]
    for each in waiting:
        practice.review(each, no_progress)
    assert practice.to_review() == []
    with days_later(1):
        assert [each.log.seed for each in practice.to_review()] == [logs[0].seed]


def test_the_console_plays_a_day_in_two_sittings(arcade, oraksil):
    lose(arcade, reviewed=False)
    first = oraksil("practice", typed=["next", "resign", "quit"]).out
    assert "Looking through your match today" in first
    assert "1 of 8 · Chess · From your match today" in first
    assert "Finish this one first" in first
    assert "1 of 8 done" in first
    rest = Practice(arcade).day().items[1:]
    typed = [action for item in rest for action in solution(item.game, item.options)]
    last = oraksil("practice", typed=typed).out
    assert "Done! 7 of 8 at the first try" in last
    assert "Chess puzzle rating: 1000 → 1" in last
    assert "Due tomorrow: 1 of your own mistakes." in last
    [told] = oraksil("practice", "--json").replies
    assert [item["mark"] for item in told["items"]] == ["missed"] + ["solved"] * 7
    assert "Today's practice: Done!" in oraksil(typed=["q"]).out


def test_the_first_name_and_a_claim_take_over_what_was_nameless(arcade):
    def all_owners():
        return set().union(*(owners(arcade, t) for t in ("cards", "grades", "practice_items")))

    lose(arcade)
    begun(arcade).next_room().act("resign")
    arcade.name_company(["Kim"])
    assert (all_owners(), english(Practice(arcade).day().status)) == ({"Kim"}, "1 of 8 done")
    arcade.name_company([""])
    lose(arcade)
    claim.claim(arcade, player(arcade, "Lee"))
    assert all_owners() == {"Kim", "Lee"}


@pytest.mark.parametrize(("source", "target"), [("Kim", "Lee"), ("Lee", "Kim")])
def test_merging_keeps_the_further_plan_and_removing_leaves_nothing(arcade, source, target):
    lose(arcade, "Kim", "Lee")
    begun(arcade).next_room().act("resign")
    further = Practice(arcade).day().items
    arcade.name_company(["Lee"])
    begun(arcade)
    arcade.merge(player(arcade, source), player(arcade, target))
    assert (Practice(arcade).day().items, owners(arcade, "cards")) == (further, {target})
    arcade.remove(player(arcade, target))
    assert not any(owners(arcade, table) for table in ("cards", "grades", "practice_items"))


@pytest.mark.parametrize(("is_tried", "left"), [(False, 7), (True, 8)])
def test_deleting_a_match_deletes_its_mistakes(arcade, is_tried, left):
    match_id = lose(arcade).id
    if room := is_tried and begun(arcade).next_room():
        room.act("resign")
    practice = begun(arcade)
    arcade.store.database.write(lambda db: matches.delete(db, match_id))
    assert query(arcade, "SELECT * FROM cards") == query(arcade, "SELECT * FROM grades") == []
    assert len(items := practice.day().items) == left
    assert not any("g4 0 " in str(item.options) for item in items)


def test_a_backup_and_a_salvage_carry_it_all(arcade, oraksil, tmp_path, monkeypatch):
    lose(arcade, "Kim", "Lee")
    begun(arcade).next_room().act("resign")
    day = Practice(arcade).day()
    assert (day.state, day.mistakes_due) == ("begun", 1)
    oraksil("backup", tmp_path / "copy.db")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "other"))
    oraksil("import", tmp_path / "copy.db")
    with closing(Store(tmp_path / "other")) as store:
        assert Practice(Arcade(arcade.text, store)).day() == day
    path = arcade.store.database.path
    for lost, due in ((0, 1), (1, 0)):
        query(arcade, "DELETE FROM matches WHERE id = ?", lost)
        arcade.store.database.close()
        replace_damaged(path, path.stat().st_ino)
        salvaged = Practice(arcade).day()
        assert (salvaged.steps, salvaged.mistakes_due) == (day.steps, due)


@pytest.mark.parametrize("junk", [b"\xff", -1, '{"puzzle": "a 1 b"}'])
def test_no_damaged_value_stops_practice_or_a_players_page(arcade, junk):
    lose(arcade)
    practice = begun(arcade)
    query(arcade, "DELETE FROM practice_items WHERE number > 1")
    query(arcade, "UPDATE cards SET tried_on = '2026-12-01', stability = 2, difficulty = 5")
    with closing(sqlite3.connect(":memory:")) as whole:
        arcade.store.database.read(lambda db: db.backup(whole))
        for table in ("cards", "practice_items", "grades"):
            for _, column, *_ in whole.execute(f"PRAGMA table_info({table})").fetchall():
                if column == "id":
                    continue
                with closing(sqlite3.connect(arcade.store.database.path)) as file:
                    whole.backup(file)
                query(arcade, f"UPDATE OR IGNORE {table} SET {column} = ?", junk)
                if room := practice.next_room():
                    room.act("resign")
                lines = [step.why for step in practice.day().steps] + practice.summary()
                assert all(map(english, lines)), (table, column)
                arcade.store.database.read(lambda db: improvement_of(db, None))
    assert not arcade.store.database.notices


def test_a_guest_who_has_only_begun_is_not_cleared_away(arcade):
    write = arcade.store.database.write
    guest = write(lambda db: players.add(db, "Kim", "token"))
    begun(arcade)
    query(arcade, "UPDATE practice_items SET player = ?", guest.id)
    write(lambda db: players.delete_unused_guests(db, float("inf"), 0, 10))
    assert write(players.count) == 1
