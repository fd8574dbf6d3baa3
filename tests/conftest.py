import gc
import io
import json
import os
import random
import shutil
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock

import pytest
import time_machine
from hypothesis import HealthCheck, settings

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.hosting import Hosting
from oraksil.cli import main
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.window.start import open_shell
from tests.new_databases import create_or_migrate
from tests.seeded import sitecustomize
from tests.window.driver import Driver
from tests.xvfb import VirtualScreen

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["ORAKSIL_ENGINE"] = "computer"  # The same judge, whether or not Stockfish is installed.
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or every import of numpy starts threads that spin.
os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"  # Short-lived arrays gain nothing by huge pages.
if hasattr(os, "nice"):
    os.nice(19)  # A server's workers lower their priority, and other tests would starve them.

gc.set_threshold(50_000)  # By default Python looks for garbage after every 700 new objects.

NOON = datetime(2026, 12, 31, 12)
"""Local time when a run begins. It is later than all that tests/golden holds."""
SLOW_FIXTURES = {"browser", "launch", "person", "samples", "window", "xvfb"}


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="fetch Pyodide, and play the built site")


@pytest.hookimpl(tryfirst=True)  # The marks must be there before `-m` selects by them.
def pytest_collection_modifyitems(items):
    """Whatever drives a browser, a terminal or a window, or reads the large samples, is slow."""
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests stay to the end.


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        """Standard output, as one JSON value a line."""
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder that does not exist yet, and an English locale."""
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))  # A game that cannot be stored is rescued to there.
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _stays_off_the_network(monkeypatch):
    """A stray key on Home could start a party. Only a test in a network of its own may do that."""
    refuse = Mock(side_effect=pytest.fail.Exception("this would listen on every address"))
    monkeypatch.setattr(Hosting, "__init__", refuse)


@pytest.fixture(scope="session", autouse=True)
def _same_day_every_time():
    """Here and in other processes. Midnight never passes, and no stored room ever expires."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(sitecustomize.SHIFT_VARIABLE, str(NOON.timestamp() - time.time()))
        with time_machine.travel(NOON.timestamp()):
            time.time()  # Its clock starts when it is first read.
            yield


@pytest.fixture(scope="session", autouse=True)
def _quick_new_databases():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("oraksil.storage.database.schema.migrate", create_or_migrate)
        yield


@pytest.fixture(scope="session", autouse=True)
def ledger(tmp_path_factory):
    """The file from which other processes take their seeds. See seeded/sitecustomize.py."""
    path = tmp_path_factory.mktemp("seeds") / "ledger"
    path.write_text("no test yet\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(sitecustomize.LEDGER_VARIABLE, str(path))
        patch.setenv("PYTHONPATH", str(Path(sitecustomize.__file__).parent), prepend=os.pathsep)
        yield path


@pytest.fixture(autouse=True)
def _same_seeds_every_time(request, monkeypatch, ledger):
    """Otherwise a test's first guess would now and then be the secret."""
    ledger.write_text(f"{request.node.name}\n", "utf-8")
    seeds = random.Random(request.node.name)
    monkeypatch.setattr("oraksil.core.rng.SystemRandom", lambda: seeds)


@pytest.fixture
def oraksil(monkeypatch, capsys):
    """Runs the command in this process: `oraksil("baseball", "--json", typed=["123"])`."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def quick_looks(monkeypatch):
    """Reviews of chess search less deeply."""
    monkeypatch.setattr("oraksil.games.chess.coach.examination.GLANCE", 600)
    monkeypatch.setattr("oraksil.games.chess.coach.examination.CLOSE_LOOK", 4500)


@pytest.fixture
def samples():
    folder = Path(__file__).parents[2] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("no third-party sample files beside the checkout")
    return folder


@pytest.fixture
def xvfb(home):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    with closing(VirtualScreen(home)) as screen:
        yield screen


@pytest.fixture
def window(home, monkeypatch):
    """The real window, with no scene yet, on SDL's dummy display."""
    arcade = Arcade(Translator("en"), Store(home))
    with closing(arcade.store), open_shell(arcade, (800, 600)) as shell:
        yield Driver(shell, monkeypatch)
        shell.quit()
