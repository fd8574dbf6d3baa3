from contextlib import closing

import pytest

from oraksil.games.bridge.screens.lessons import Tutor, topics
from oraksil.storage.store import Store
from tests.bridge.maps import play


@pytest.mark.parametrize(
    ("actions", "dice", "options", "due"),
    [
        ("", [], {}, "goal"),
        ("roll", [[1]], {}, ""),
        ("roll", [[2]], {}, "steps bridge tool"),
        ("roll", [[4]], {}, "end steps bridge tool"),
        ("roll RR stay", [[2]], {}, "goal cards"),
        ("roll RD stay", [[2]], {}, "goal spent"),
        ("roll RD stay", [[2]], {"tools": "always"}, "goal"),
        ("roll RRRR", [[4]], {"players": 3}, "goal forward-only"),
        ("roll RRRR", [[4]], {}, ""),
        ("stay", [], {"bots": 1}, ""),
    ],
)
def test_a_rule_comes_up_when_it_bears_on_a_persons_decision(actions, dice, options, due):
    assert list(topics(play(actions, dice, **options).view())) == due.split()


@pytest.mark.parametrize("remembered", [None, 7, [{}]])
def test_each_lesson_is_given_once_for_good(home, remembered):
    view = play("roll", [[2]]).view()
    with closing(Store(home)) as store:
        store.remember("bridge.lessons", remembered)
        given = [Tutor(store).teach(view) for _ in range(4)]
    assert [lesson and lesson.key.split(".")[2] for lesson in given] == [
        "steps", "bridge", "tool", None,
    ]  # fmt: skip


def test_a_script_gets_no_lessons_and_uses_none_up(oraksil, home):
    assert "Tip" not in oraksil("bridge", typed=["1"]).out
    with closing(Store(home)) as store:
        assert "bridge.lessons" not in store.settings()
