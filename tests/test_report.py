"""What a report says of a tournament, and what it packs to replay the games."""

import re
from contextlib import closing

import pytest

from oraksil import registry
from oraksil.arena.report.replays import Replays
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
