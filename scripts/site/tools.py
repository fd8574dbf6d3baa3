"""The outside programs that the build runs: npm, pip and Node."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
_FOR_PYODIDE = (
    "--platform",
    "pyemscripten_2026_0_wasm32",
    "--python-version",
    "3.14",
    "--ignore-requires-python",
)


class CannotBuild(Exception):
    """Its message says what to do."""


def _run(command: list[str | Path], folder: Path, advice: str) -> None:
    if not (program := shutil.which(command[0])):
        raise CannotBuild(f"Building the site needs {command[0]}, from https://nodejs.org")
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
    )
    if done.returncode:
        raise CannotBuild(f"{(done.stdout + done.stderr).decode(errors='replace')}\n{advice}")


def fetch_pyodide(folder: Path) -> None:
    """npm checks it against the hash in the lock file."""
    for name in ("package.json", "package-lock.json"):
        shutil.copy(HERE / name, folder)
    advice = "npm could not fetch Pyodide. Check the network, then run this again."
    _run(["npm", "ci", "--ignore-scripts", "--no-audit", "--prefer-offline"], folder, advice)


def fetch_packages(target: Path) -> None:
    pip = "-m", "pip", "install", "--quiet", "--no-compile", "--no-deps", "--only-binary", ":all:"
    wanted = "--require-hashes", "--requirement", str(HERE / "requirements.txt")
    advice = "pip could not fetch the packages for Pyodide. Check the network, then run this again."
    _run([sys.executable, *pip, *_FOR_PYODIDE, *wanted, "--target", target], target.parent, advice)


def run_in_pyodide(pyodide: Path, folder: Path, step: str) -> None:
    """Calls a function of `bytecode.py`, with the folder mounted as `/work`."""
    advice = "Pyodide could not compile the packages. It needs Node 20 or later."
    _run(
        ["node", HERE / "in-pyodide.js", pyodide, folder, HERE / "bytecode.py", step], HERE, advice
    )
