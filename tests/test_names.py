"""What a name may be, and how the console and the cabinet use it."""

import sqlite3
from contextlib import closing

import pytest

from oraksil.arcade.players.names import free_name
from oraksil.console.io import Console
from oraksil.core.message import Refusal
from oraksil.core.player import checked_name
from oraksil.storage.store import Store
from oraksil.storage.tables import players
from tests.test_players import CHESS, FOOLS_MATE
from tests.test_upgrades import restore

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WIDE_KIM = "\uff2b\uff49\uff4d"


@pytest.fixture
def person(monkeypatch):
    """The typed lines come from someone at a terminal."""
    begin = Console.__init__

    def begin_with_person(console, text):
        begin(console, text)
        console.has_person = True

    monkeypatch.setattr(Console, "__init__", begin_with_person)


@pytest.mark.parametrize("name", ["K", "ㅋㅋ", "❤️", SCOTLAND, FAMILY * 20, "🇰🇷" * 20, WIDE_KIM])
def test_a_name_is_kept_as_it_is(name):
    assert checked_name(name) == name


@pytest.mark.parametrize("pasted", ["\u200b", "\ufeff", "\u00a0", "\u3000", " "])
def test_a_pasted_name_is_tidied(pasted):
    assert checked_name(f"{pasted}Kim {pasted}Minsu{pasted}") == "Kim Minsu"


@pytest.mark.parametrize(
    "name",
    [
        *["", " ", "\u3164", "\u2800", "\u200b", "\u200d", "\u115f\u1160", "\u0301", "\ufe0f"],
        *["a" * 21, FAMILY * 21, "a\nb", "김\n", "\x1b[2J", "a\u202eb", "\ud800"],
        "a" + "\u0301" * 40,
    ],
    ids=ascii,
)
def test_a_name_that_is_unseen_long_or_steering_is_refused(name):
    with pytest.raises(Refusal):
        checked_name(name)


def test_a_free_name_takes_a_few_steps_among_thousands_of_namesakes(home):
    def count_steps(db):
        for number in range(1, 3001):
            players.add(db, f"Kim {number}" if number > 1 else "Kim", str(number))
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        return free_name(db, "KIM"), len(steps)

    with closing(Store(home)) as store:
        name, steps = store.database.write(count_steps)
    assert (name, steps < 3000) == ("KIM 3001", True)


def test_namesakes_from_before_database_11_stay_and_can_each_be_found(oraksil, home):
    restore(home, 10)
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.executemany(
            "INSERT INTO players VALUES (?, ?, 0, ?1, 1, 0)", [(1, "Kim"), (2, WIDE_KIM)]
        )
    assert oraksil("players").out.splitlines()[:2] == ["Kim", WIDE_KIM]
    assert oraksil("players", WIDE_KIM).out.split()[0] == WIDE_KIM
    assert oraksil("players", "Kim", "--rename", "KIM").out.split()[0] == "KIM"


def test_a_player_named_as_a_guest_gets_a_number_once(oraksil, home):
    restore(home, 11)
    first = oraksil("chess", "--name", "Lee", typed=["e4"])
    assert "The name Lee is taken, so it is Lee 2." in first.out + first.err
    assert "White: Lee 2" in oraksil("chess", "--name", "lee", typed=["e4"]).out
    assert "Lee 3" not in oraksil("players").out


def test_set_up_confirms_a_new_name_and_suggests_a_near_one(oraksil, person):
    oraksil("baseball", "--name", "Sujin")
    start = ["1", "1", "", ""]
    said = oraksil(typed=[*start, "Sujn", "1"]).out
    assert "Did you mean Sujin?" in said
    assert "Seat 1: Sujin" in said
    oraksil(typed=[*start, "Tom", "n", "Bo", "y"])
    assert oraksil("players").out.splitlines() == ["Sujin", "Bo (playing)"]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("game", "typed", "verdict"),
    [
        (
            ["baseball", "--mode", "versus"],
            ["123", "456", "456", "789"],
            {"en": "민준 wins! 민준's secret was 123, and Lee's 456", "ko": "민준이 맞혔습니다"},
        ),
        (
            ["bridge", "--players", "2"],
            ["1", "1", "resign"],
            {"en": "민준 stays.", "ko": "민준이 한 차례 쉽니다"},
        ),
        (CHESS, FOOLS_MATE, {"en": "Lee (Black) wins", "ko": "Lee(흑)"}),
    ],
    ids=["baseball", "bridge", "chess"],
)
def test_a_console_says_names(oraksil, language, game, typed, verdict):
    said = oraksil(*game, "--name", "민준", "--name", "Lee", "--lang", language, typed=typed).out
    assert verdict[language] in said
    assert not any(f"{word} {n}" in said.lower() for word in ("player", "플레이어") for n in "12")
