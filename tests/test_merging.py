"""Each player has records of their own, and players can be merged and removed."""

from contextlib import closing

import pytest
import time_machine
from filelock import FileLock

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import today
from oraksil.arcade.ending import ending_here
from oraksil.arcade.players import people
from oraksil.core.message import Refusal
from oraksil.core.outcomes import own_result
from oraksil.games.bridge.rules import walks
from oraksil.storage.store import Store
from oraksil.storage.tables import dailies, players, puzzles, records, rooms
from oraksil.text.translator import Translator
from tests.test_daily import secret_of, secret_of_seed
from tests.test_players import CHESS, FOOLS_MATE, career


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


def player(arcade, name):
    return arcade.store.database.read(lambda db: players.local_named(db, name))


def play(arcade, names, game, actions, **options):
    arcade.name_company(names)
    room = arcade.begin(registry.load(game), options)
    for action in actions:
        room.act(action)
    return room


def furthest(view):
    return walks.open_walks(view)[0].path


def win_in(arcade, name, tries):
    room = play(arcade, [name], "baseball", [])
    secret = secret_of_seed(room.match.seed)
    for guess in [*["123" if secret != "123" else "124"] * (tries - 1), secret]:
        room.act(guess)
    return room


def test_a_best_and_a_ranking_are_the_players_own(arcade, oraksil):
    win_in(arcade, "Mum", 2)
    win_in(arcade, "Bo", 7)
    standing = arcade.text(ending_here(arcade.store, win_in(arcade, "Bo", 5)).standing)
    assert standing == "Bo · A new personal best! First of 2 in the ranking."
    shown = oraksil("records", "baseball").out
    assert all(part in shown for part in ("Bo · ", "Played 2", "best 5"))
    assert [each["score"] for each in oraksil("records", "--json").replies[0]] == [2, 7, 5]
    switched = oraksil(typed=["1", "2", "4", "1"]).out
    assert "Mum · Records" in switched
    arcade.name_company([""])
    assert "Played 3" in oraksil("records", "baseball").out


@pytest.mark.parametrize(("game", "options"), [("chess", {"rules": "standard"}), ("bridge", {})])
def test_each_of_two_people_has_their_own_share_of_a_record(arcade, game, options):
    room = play(arcade, ["Kim", "Lee"], game, FOOLS_MATE if game == "chess" else [], **options)
    while not room.over:
        room.act(furthest(room.view()) if room.view()["steps"] else "roll")
    for own in room.seating:
        whose = records.PlayersOwn(own.occupant.player, room.game)
        [record] = arcade.store.database.read(lambda db, w=whose: records.latest(db, game, whose=w))
        assert (record.score, record.won) == own_result(
            room.game, room.match.log().result, room.seating, own
        )[:2]


def test_a_merge_adds_up_totals_and_rivalries_and_keeps_the_better_founded_rating(
    arcade, oraksil, home
):
    for names in (["Lee", "Sujin"], ["Lee", "Sujin"], ["Sujn", "Lee"], ["Sujn", "Sujin"]):
        play(arcade, names, "chess", FOOLS_MATE, rules="standard")
    unfinished = play(arcade, ["Sujn", "Sujin"], "chess", ["e4"]).id
    win_in(arcade, "Sujin", 6)
    win_in(arcade, "Sujn", 3)
    rating = career(home, "Sujin", "chess").ratings[-1]
    assert oraksil("players", "sujn", "--merge-into", "Sujin").status == 0
    assert oraksil("players").out.splitlines() == ["Lee", "Sujin (playing)"]
    merged = career(home, "Sujin", "chess")
    assert (merged.outcomes, merged.rivals) == ((3, 0, 2), [("Lee", None, (2, 0, 1))])
    assert (len(merged.ratings), merged.ratings[-1]) == (5, rating)
    assert career(home, "Lee", "chess").rivals == [("Sujin", None, (1, 0, 2))]
    assert career(home, "Sujin", "baseball").bests == {"3": 3}
    assert [each.occupant.name for each in arcade.seating(3)] == ["Sujin", "Lee"]
    assert [each.occupant.name for each in arcade.seating(unfinished)] == [None, "Sujin"]
    assert oraksil("players", "Sujin", "--merge-into", "SUJIN").status == 2


def test_a_merge_joins_streaks_and_buys_no_second_first_try(arcade):
    def try_daily(name, date, tries):
        with time_machine.travel(f"{date} 12:00"):
            arcade.name_company([name])
            room = today.begin(arcade, "baseball", date)
            secret = secret_of(date)
            for guess in [*["1234" if secret != "1234" else "1235"] * (tries - 1), secret]:
                room.act(guess)

    try_daily("Sujin", "2026-12-23", 2)
    try_daily("Sujn", "2026-12-24", 2)
    try_daily("Sujn", "2026-12-25", 4)
    try_daily("Sujin", "2026-12-25", 1)
    arcade.merge(player(arcade, "Sujn"), sujin := player(arcade, "Sujin"))
    with time_machine.travel("2026-12-25 13:00"):
        assert today.overview(arcade).streak == 3
    kept = arcade.store.database.read(
        lambda db: dailies.find(db, sujin.id, "2026-12-25", "baseball")
    )
    assert (kept.score, kept.assisted, arcade.load(4).log.assisted) == (4, False, True)


def test_a_merge_keeps_first_tries_at_puzzles_and_claimed_scores(arcade, oraksil, tmp_path):
    (tmp_path / "record.txt").write_text("Normal:7\n")
    oraksil("import", tmp_path / "record.txt")
    oraksil("players", "Sujn", "--claim")
    arcade.name_company(["Sujin"])
    sujn, sujin = player(arcade, "Sujn"), player(arcade, "Sujin")
    tries = [(sujin.id, "a", 1, 1100), (sujin.id, "b", 0, 1050), (sujin.id, "c", 1, 1150)]
    tries += [(sujn.id, "b", 1, 1010), (sujn.id, "d", 1, 1020)]
    insert = "INSERT INTO puzzle_tries VALUES (NULL, ?, 'chess', ?, 0, ?, ?, 90, 1)"
    arcade.store.database.write(lambda db: db.executemany(insert, tries))
    arcade.merge(sujn, sujin)
    read, solved = arcade.store.database.read, {"a": True, "b": False, "c": True, "d": True}
    assert read(lambda db: puzzles.tried(db, sujin.id, "chess")) == solved
    assert read(lambda db: puzzles.rating_of(db, sujin.id, "chess")).value == 1150
    assert "best 7" in oraksil("records", "baseball").out


def test_removing_leaves_the_rival_whole_and_the_name_nowhere(arcade, oraksil, home):
    oraksil(*CHESS, "--name", "Zebedee", "--name", "Lee", typed=FOOLS_MATE)
    win_in(arcade, "Zebedee", 1)
    before = career(home, "Lee", "chess")
    assert oraksil("players", "Zebedee", "--remove").out == "Zebedee is removed.\n"
    assert career(home, "Lee", "chess") == before._replace(rivals=[(None, None, (1, 0, 0))])
    assert oraksil("replay", 1, "--json").replies[0]["over"]
    assert "has claimed 0 matches" in oraksil("players", "Lee", "--claim").out
    assert arcade.store.database.read(people.current) is None
    assert "zebedee" not in arcade.store.database.read(lambda db: "".join(db.iterdump())).lower()


def test_someone_who_sits_on_a_running_server_is_changed_only_there(arcade, home):
    play(arcade, ["Kim", "Lee"], "chess", ["e4"])
    kim, lee = player(arcade, "Kim"), player(arcade, "Lee")
    arcade.store.database.write(lambda db: rooms.write(db, "ACFH34", 1, "{}"))
    with FileLock(home / rooms.SERVER_LOCK):
        for change in (lambda: arcade.merge(kim, lee), lambda: arcade.remove(kim)):
            with pytest.raises(Refusal, match="on-server"):
                change()
    arcade.remove(kim)
    assert player(arcade, "Kim") is None


def test_picking_a_name_that_has_been_merged_away_does_not_bring_it_back(arcade):
    arcade.name_company(["Sujn", "Sujin"])
    slip = player(arcade, "Sujn")
    arcade.merge(slip, player(arcade, "Sujin"))
    arcade.play_as(slip)
    assert player(arcade, "Sujn") is None
