"""`run.py`, in a copy of the checkout where venv and pip are stand-ins."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        for name in ("run.py", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        self.script = runpy.run_path(folder / "run.py")
        self.failure = None

    def run(self, command, **_):
        module = command[2]
        self.modules.append(module)
        if module == "venv":
            shutil.rmtree(self.folder / ".venv", ignore_errors=True)
            (python := Path(self.script["PYTHON"])).parent.mkdir(parents=True)
            python.touch()
        if self.failure == (module, "interrupt"):
            raise KeyboardInterrupt
        return subprocess.CompletedProcess(command, self.failure == (module, "fail"), b"", b"")

    def installs(self, purpose="play"):
        self.modules = []
        self.script["prepare"](purpose)
        return "pip" in self.modules


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path)
    monkeypatch.setattr(subprocess, "run", checkout.run)
    return checkout


def test_it_installs_once_and_again_when_the_dependencies_change(checkout):
    assert [checkout.installs(), checkout.installs()] == [True, False]
    assert [checkout.installs("test"), checkout.installs()] == [True, False]
    project = checkout.folder / "pyproject.toml"
    project.write_text(project.read_text("utf-8").replace("rich>=14", "rich>=15"), "utf-8")
    assert [checkout.installs(), checkout.installs(), checkout.installs("test")] == [
        True,
        False,
        True,
    ]


def test_an_interrupted_install_is_done_again(checkout):
    checkout.failure = "pip", "interrupt"
    with pytest.raises(KeyboardInterrupt):
        checkout.installs()
    checkout.failure = None
    assert checkout.installs()


@pytest.mark.parametrize(("module", "advice"), [("venv", "python3-venv"), ("pip", "network")])
def test_a_failure_is_explained(checkout, capsys, module, advice):
    checkout.failure = module, "fail"
    with pytest.raises(SystemExit, match="2"):
        checkout.installs()
    assert advice in capsys.readouterr().err


@pytest.fixture
def command(checkout, monkeypatch):
    """`command("test")` gives the exit status, and the tools that were run with their arguments."""

    def run(*words, failing=None):
        def call(command, **_):
            called.append([Path(command[0]).name, *command[1:]])
            return int(called[-1][0] == failing)

        called, checkout.modules = [], []
        monkeypatch.setattr(subprocess, "call", call)
        monkeypatch.setattr(shutil, "which", lambda name: name)
        monkeypatch.setattr(sys, "argv", ["run.py", *words])
        return checkout.script["main"](), called

    return run


def test_quick_leaves_out_only_the_slow_tests_and_the_types_for_windows(command):
    status, (*full, windows, every_test) = command("test")
    quick_status, (*quick, some_tests) = command("test", "--quick")
    assert (status, quick_status, quick) == (0, 0, full)
    assert {"ruff", "mypy", "lint-imports", "npm", "node"} == {words[0] for words in quick}
    assert windows[:3] == ["mypy", "--platform", "win32"]
    assert (every_test[0], "-m" in every_test) == ("pytest", False)
    assert some_tests[:4] == ["pytest", "-q", "-m", "not slow"]


@pytest.mark.parametrize("flags", [[], ["--quick"]])
@pytest.mark.parametrize("tool", ["ruff", "pytest"])
def test_the_first_check_that_fails_ends_the_run(command, flags, tool):
    status, called = command("test", *flags, failing=tool)
    assert (status, [words[0] for words in called].index(tool)) == (1, len(called) - 1)


@pytest.mark.parametrize("flags", [["--quik"], ["quick"], ["--quick", "-x"]])
def test_another_word_after_test_is_refused_before_any_install(command, checkout, capsys, flags):
    assert (command("test", *flags), checkout.modules) == ((2, []), [])
    assert "test [--quick | --site]" in capsys.readouterr().err


def test_an_old_python_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match="2"):
        runpy.run_path(ROOT / "run.py")
    assert "needs Python 3.11 or later" in capsys.readouterr().err
