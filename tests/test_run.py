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


def test_an_old_python_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match="2"):
        runpy.run_path(ROOT / "run.py")
    assert "needs Python 3.11 or later" in capsys.readouterr().err
