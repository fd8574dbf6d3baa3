"""A program written against the release keeps working: its imports, and its calls."""

import json
from enum import EnumType
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.surface import describe

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text("utf-8"))


def accepts_the_same_calls(old, new):
    """Parameters keep their names, places and defaults, and any new one is optional."""

    def by_place(parameters):
        return [p.partition("=")[0] for p in parameters if not p.startswith("*")]

    def is_kept(parameter):
        forms = (parameter, parameter.removeprefix("*"))
        return any(p in forms or ("=" in p and p.partition("=")[0] in forms) for p in new)

    names = {parameter.partition("=")[0].lstrip("*") for parameter in old}
    added = [p for p in new if p.partition("=")[0].lstrip("*") not in names]
    return (
        by_place(new)[: len(by_place(old))] == by_place(old)
        and all(map(is_kept, old))
        and all("=" in p or p.startswith(("...", "**")) for p in added)
    )


def breaks(old, new, where):
    if isinstance(old, list) and not (isinstance(new, list) and accepts_the_same_calls(old, new)):
        yield f"{where}{old} is now {new}"
    elif isinstance(old, dict):
        for name, member in old.items():
            if name in (new or {}):
                yield from breaks(member, new[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_module_keeps_its_names_and_signatures(name):
    module, old = import_module(name), RELEASED[name]
    new = {key: old[key] and describe(getattr(module, key)) for key in old if hasattr(module, key)}
    for key in new:
        if isinstance(getattr(module, key), EnumType) and "()" in (old[key] or ()):
            new[key]["()"] = old[key]["()"]  # That signature is Python's own, and varies with it.
    assert list(breaks(old, new, name)) == []


@pytest.mark.parametrize(
    ("new", "is_safe"),
    [
        (["a", "b=1", "*c=None"], True),
        (["a=0", "b=1", "d=2", "*c=None", "*e=3"], True),
        (["a", "b=1", "c=None"], True),
        (["z", "b=1", "*c=None"], False),
        (["a", "d=0", "b=1", "*c=None"], False),
        (["a", "b=2", "*c=None"], False),
        (["a", "b", "*c=None"], False),
        (["a", "*b=1", "*c=None"], False),
        (["a", "b=1", "*c=None", "*e"], False),
        (["a", "b=1"], False),
    ],
)
def test_the_comparison_tells_a_safe_change_from_a_break(new, is_safe):
    assert accepts_the_same_calls(["a", "b=1", "*c=None"], new) == is_safe


@pytest.mark.parametrize(
    ("module", "name"), [("rules", "Result"), ("rules", "Step"), ("match", "MatchLog")]
)
def test_the_tuples_that_programs_unpack_gain_no_field(module, name):
    module = f"oraksil.core.{module}"
    assert describe(getattr(import_module(module), name))["()"] == RELEASED[module][name]["()"]
