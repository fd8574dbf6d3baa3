"""Two arcades with histories of their own take in each other's backups."""

import sqlite3
from contextlib import closing

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily
from oraksil.arcade.practice.here import Practice
from oraksil.storage.store import Store
from oraksil.storage.tables import dailies
from oraksil.text.translator import Translator
from tests.practising import FOOLS_MATE


class Device:
    def __init__(self, folder, oraksil, monkeypatch):
        self.folder, self._oraksil, self._monkeypatch = folder, oraksil, monkeypatch

    def __call__(self, *words, typed=()):
        self._monkeypatch.setenv("ORAKSIL_HOME", str(self.folder))
        done = self._oraksil(*words, typed=typed)
        assert done.status == 0, done.err
        return done

    def takes_from(self, other):
        other("backup", path := self.folder.with_suffix(".backup"), "--force")
        return self("import", path).out

    def loses_at_chess(self, white="Kim", black="Lee"):
        self("chess", "--rules", "standard", "--name", white, "--name", black, typed=FOOLS_MATE)

    def solves_the_daily(self, *flags):
        secret = daily.match_of("baseball", str(dailies.today()))._state.secret
        self("daily", "baseball", *flags, typed=[secret])

    def rows(self, query):
        with closing(sqlite3.connect(self.folder / "oraksil.db")) as db:
            return db.execute(query).fetchall()

    def everything(self):
        with closing(sqlite3.connect(self.folder / "oraksil.db")) as db:
            return list(db.iterdump())

    @property
    def totals(self):
        query = (
            "SELECT name, won, lost FROM standings JOIN players ON id = player WHERE game = 'chess'"
        )
        return sorted(self.rows(query))

    def practice(self, use):
        with closing(Store(self.folder)) as store:
            return use(Practice(Arcade(Translator("en"), store)))


@pytest.fixture
def devices(tmp_path, oraksil, monkeypatch):
    return [Device(tmp_path / name, oraksil, monkeypatch) for name in ("laptop", "phone")]


def test_both_end_as_if_all_had_been_played_on_one(devices, tmp_path, oraksil, monkeypatch):
    laptop, phone = devices
    one = Device(tmp_path / "one", oraksil, monkeypatch)
    for device, names in [(laptop, "Kim Lee"), (phone, "KIM Lee"), (phone, "Lee Park")]:
        for each in (device, one):
            each.loses_at_chess(*names.split())
    assert "2 new matches and 1 new player" in laptop.takes_from(phone)
    assert laptop.totals == one.totals == [("Kim", 0, 2), ("Lee", 2, 1), ("Park", 1, 0)]
    kims = "SELECT rating FROM standings JOIN players ON id = player WHERE name = 'Kim'"
    assert laptop.rows(kims) == one.rows(kims)
    assert "1 new match and 0 new players" in phone.takes_from(laptop)
    assert phone.totals == [("KIM", 0, 2), ("Lee", 2, 1), ("Park", 1, 0)]
    for device, other in (devices, devices[::-1]):
        before = device.everything()
        assert "3 were here already" in device.takes_from(other)
        assert device.everything() == before


def test_a_new_name_or_a_deleted_match_counts_nothing_twice(devices):
    laptop, phone = devices
    for device in (laptop, phone, phone):
        device.loses_at_chess()
    laptop.takes_from(phone)
    laptop("players", "Kim", "--rename", "Minsu")
    laptop("delete", 3, "--yes")
    assert "1 new match and 0 new players" in laptop.takes_from(phone)
    assert laptop.totals == [("Lee", 3, 0), ("Minsu", 0, 3)]


@pytest.mark.parametrize(
    ("game", "first", "second", "other"),
    [("bridge", "stay", "stay", "roll"), ("invaders", "wait*400", "wait*5", "left*5")],
)
def test_a_match_goes_on_where_it_is_further_and_a_fork_keeps_both(
    devices, game, first, second, other
):
    laptop, phone = devices
    laptop(game, "--json", typed=[first])
    phone.takes_from(laptop)
    further = phone("resume", 1, "--json", typed=[second]).replies[-1]
    assert "Brought 1 match up to date" in laptop.takes_from(phone)
    assert laptop("resume", 1, "--json").replies[-1].items() <= further.items()
    laptop("resume", 1, "--json", typed=[second])
    phone("resume", 1, "--json", typed=[other])
    laptop.takes_from(phone)
    assert laptop.rows("SELECT count(*) FROM matches") == [(2,)]


def test_a_match_that_went_two_ways_is_ranked_only_once(devices):
    laptop, phone = devices
    laptop("chess", typed=["e4"])
    phone.takes_from(laptop)
    laptop("resume", typed=["e5"])
    phone("resume", typed=["d5"])
    laptop.takes_from(phone)
    assert laptop.rows("SELECT assisted FROM matches ORDER BY id") == [(0,), (1,)]


def test_a_streak_has_the_days_of_both_and_a_nameless_phones_is_the_one_players(
    devices, time_machine
):
    laptop, phone = devices
    for day, device in enumerate([laptop, phone, phone, laptop], 1):
        time_machine.move_to(f"2027-01-0{day} 12:00")
        device.solves_the_daily(*["--name", "Kim"] * (device is laptop))
    for device, other in (devices, devices[::-1]):
        device.takes_from(other)
        assert "Streak: 4 days" in device("daily").out


@pytest.mark.usefixtures("quick_looks")
def test_practice_moves_with_its_cards_and_puzzles(devices):
    laptop, phone = devices
    laptop("bridge", typed=["stay"])
    phone.loses_at_chess()
    phone("practice", typed=["resign", "q"])
    laptop.takes_from(phone)
    theirs = phone.practice(Practice.day)
    assert (laptop.practice(Practice.day), theirs.state) == (theirs, "begun")
    cards = "SELECT options, due, stability FROM cards"
    assert laptop.rows(cards) == phone.rows(cards) != []
    phone("puzzles", typed=["resign", "q"])
    laptop.takes_from(phone)
    tries = "SELECT name, solved, rating FROM puzzle_tries"
    assert laptop.rows(tries) == phone.rows(tries) != []


def test_scores_from_a_file_come_once_also_where_two_are_alike(devices, tmp_path):
    laptop, phone = devices
    (scores := tmp_path / "record.txt").write_text("Normal:7\nNormal:7\nHard:9\n")
    laptop("bridge", typed=["stay"])
    phone("import", scores)
    for _ in range(2):
        laptop.takes_from(phone)
    laptop("import", scores)
    assert laptop.rows("SELECT score FROM records") == [(7,), (7,), (9,)]


def test_a_claim_comes_along_and_counts_once(devices):
    laptop, phone = devices
    phone("chess", "--black", "computer", "--skill", 1, typed=["e4", "resign"])
    laptop.takes_from(phone)
    phone("baseball", "--name", "Kim", typed=["q"])
    phone("players", "Kim", "--claim", "--yes")
    laptop.takes_from(phone)
    laptop("players", "Kim", "--claim", "--yes")
    assert laptop.totals == phone.totals == [("Kim", 0, 1)]


def test_a_match_that_was_finished_only_there_counts_and_then_never_again(devices):
    laptop, phone = devices
    laptop("chess", "--rules", "standard", "--name", "Kim", "--name", "Lee", typed=FOOLS_MATE[:2])
    phone.takes_from(laptop)
    laptop("resume", typed=["a3"])
    phone("resume", typed=FOOLS_MATE[2:])
    for _ in range(2):
        laptop.takes_from(phone)
        assert laptop.totals == [("Kim", 0, 1), ("Lee", 1, 0)]
        laptop("delete", "2-9", "--yes")


@pytest.mark.parametrize(
    "damage", ["""UPDATE matches SET options = '{"rules": 5}'""", "UPDATE seats SET payoff = 'x'"]
)
def test_a_damaged_match_is_skipped_whole(devices, damage):
    laptop, phone = devices
    for device in devices:
        device.loses_at_chess()
    with closing(sqlite3.connect(phone.folder / "oraksil.db")) as db, db:
        db.execute(damage)
    before = laptop.everything()
    assert "Skipped 1 match" in laptop.takes_from(phone)
    assert laptop.everything() == before


def test_a_match_that_an_earlier_release_deleted_does_not_count_again(devices):
    laptop, phone = devices
    for _ in range(2):
        laptop.loses_at_chess()
    phone.takes_from(laptop)
    phone.loses_at_chess()
    laptop("delete", 1, "--yes")
    with closing(sqlite3.connect(laptop.folder / "oraksil.db")) as db:
        db.executescript("DROP TABLE deleted_matches; PRAGMA user_version = 14")
    assert "2 new matches" in laptop.takes_from(phone)
    assert laptop.totals == [("Kim", 0, 3), ("Lee", 3, 0)]


def test_a_nameless_streak_stays_with_its_player_when_another_has_joined(devices):
    laptop, phone = devices
    laptop("bridge", "--name", "Kim", typed=["stay"])
    phone.solves_the_daily()
    laptop.takes_from(phone)
    laptop.loses_at_chess()
    before = laptop.everything()
    laptop.takes_from(phone)
    assert laptop.everything() == before


def test_someone_elses_try_with_the_same_guesses_does_not_take_over_a_nameless_one(devices):
    laptop, phone = devices
    laptop.solves_the_daily()
    phone.solves_the_daily("--name", "Lee")
    assert "1 new match" in laptop.takes_from(phone)
    names = "SELECT players.name FROM seats LEFT JOIN players ON id = player ORDER BY match_id"
    assert laptop.rows(names) == [(None,), ("Lee",)]
    assert "0 new matches" in laptop.takes_from(phone)


def test_a_guests_match_is_never_the_rest_of_ones_own(devices):
    laptop, phone = devices
    for device, guesses in ((laptop, ["123"]), (phone, ["123", "421"])):
        device("baseball", "--secret", "421", "--seed", 1, typed=guesses)
    with closing(sqlite3.connect(phone.folder / "oraksil.db")) as db, db:
        db.execute("UPDATE matches SET hosted = 1")
    laptop.takes_from(phone)
    assert laptop.rows("SELECT action_count, hosted FROM matches ORDER BY id") == [(1, 0), (2, 1)]


def test_an_unfinished_nameless_try_is_not_replaced_by_someone_elses(devices):
    laptop, phone = devices
    secret = daily.match_of("baseball", str(dailies.today()))._state.secret
    miss = next(guess for guess in ("1234", "5678") if guess != secret)
    laptop("daily", "baseball", typed=[miss])
    phone("daily", "baseball", "--name", "Lee", typed=[miss, secret])
    laptop.takes_from(phone)
    tries = "SELECT action_count, player IS NULL FROM matches JOIN seats ON match_id = id"
    assert sorted(laptop.rows(tries)) == [(1, True), (2, False)]
