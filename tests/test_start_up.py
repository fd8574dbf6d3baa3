"""What the first prompt does without. How long it takes is measured by `benchmark speed start`."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.color import ColorSystem
from rich.style import Style

from oraksil.console.styles import painted
from tests.support import run_process

SLOW_TO_IMPORT = {"aiohttp", "asyncio", "chess", "fsrs", "numpy", "openskill", "pygame", "rich"}


@pytest.mark.parametrize("words", [[], ["baseball"], ["bridge"], ["chess"]], ids=str)
def test_no_large_library_is_imported_before_the_first_prompt(words):
    run = run_process(*words, PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +(\w+)$", run.stderr, re.MULTILINE))
    assert "sqlite3" in imported
    assert not imported & SLOW_TO_IMPORT


NUMBERED = st.integers(0, 255).map("color({})".format)
COLOURS = st.sampled_from(["red", "white", "bright_black", "bright_cyan", "grey50"]) | NUMBERED


@pytest.mark.parametrize(
    ("term", "system"), [("xterm", ColorSystem.STANDARD), ("xterm-256color", ColorSystem.EIGHT_BIT)]
)
@given(
    weight=st.sampled_from(["", "bold", "dim", "bold reverse"]),
    colour=COLOURS,
    behind=st.just("") | COLOURS.map("on {}".format),
)
def test_a_style_gets_the_codes_that_rich_gives_it(term, system, weight, colour, behind):
    style = f"{weight} {colour} {behind}".strip()
    # Rich keeps a style, and with it the codes for the first terminal that it was used on.
    Style.parse.cache_clear()
    expected = Style.parse(style).render("Kim", color_system=system)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERM", term)
        patch.delenv("COLORTERM", raising=False)
        assert painted("Kim", style) == expected
