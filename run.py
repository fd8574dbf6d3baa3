#!/usr/bin/env python3
# coding: utf-8  # noqa: UP009
"""Run Oraksil from a checkout: `python3 run.py [ARGS]`, or `python3 run.py test` for the checks.

`test --quick` leaves out the tests that are marked slow. `site FOLDER` writes the pocket edition,
and `test --site` builds one and plays it.

An old Python must be able to read this file far enough to say that it is too old, so the
syntax here is conservative.
"""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write("Oraksil needs Python 3.11 or later: https://www.python.org/downloads/\n")
    sys.stderr.write("This is Python " + sys.version.split()[0] + ".\n")
    sys.exit(2)

ROOT = os.path.dirname(os.path.abspath(__file__))
ENVIRONMENT = os.path.join(ROOT, ".venv")
TOOLS = os.path.join(ENVIRONMENT, "Scripts" if os.name == "nt" else "bin")
PYTHON = os.path.join(TOOLS, "python.exe" if os.name == "nt" else "python")
SCRIPTS = {"benchmark": "benchmarks", "screenshots": "docs.screenshots"}
CORES = os.cpu_count() or 1
LINTERS = [
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports --no-logo",
    "biome ci --error-on-warnings",
    "tsc",
    "node scripts/browser_support/check.js src/oraksil/web src/oraksil/games examples",
]
FULL_CHECKS = [
    "mypy --platform win32 --cache-dir .mypy_cache/win32",
    # Twice as many as there are cores: many tests mostly wait for a server or a terminal.
    "pytest -q --dist worksteal -n " + str(min(2 * CORES, 12)),
]
QUICK_CHECKS = ["pytest -q -m 'not slow' --dist worksteal -n " + str(min(CORES, 12))]
SITE_CHECKS = ["pytest -q tests/site --site"]
CHECKS = {"": LINTERS + FULL_CHECKS, "--quick": LINTERS + QUICK_CHECKS, "--site": SITE_CHECKS}
NODE_TOOLS = ("biome", "tsc", "node")


def read(path):  # type: (str) -> str
    if not os.path.exists(path):
        return ""
    with open(path, encoding="utf-8") as file:
        return file.read()


def prepare(purpose):  # type: (str) -> None
    """Make `.venv` fit to "play" or to "test", unless a stamp says that it already is."""
    stamp = os.path.join(ENVIRONMENT, purpose + ".stamp")
    # A moved checkout or a changed dependency makes the stamp stale.
    wanted = ROOT + "\n" + read(os.path.join(ROOT, "pyproject.toml"))
    if os.path.exists(PYTHON) and read(stamp) == wanted:
        return
    install(ROOT + "[test]" if purpose == "test" else ROOT)
    # Written last, so that an interrupted install is done again.
    for ready in {purpose, "play"}:
        with open(os.path.join(ENVIRONMENT, ready + ".stamp"), "w", encoding="utf-8") as file:
            file.write(wanted)


def install(requirement):  # type: (str) -> None
    import subprocess

    sys.stderr.write("Setting up .venv; this is needed only once. 처음 한 번만 설치합니다...\n")
    sys.stderr.flush()

    def run(command, advice):  # type: (list[str], str) -> None
        # Standard input may hold the player's moves, and standard output may be a JSON pipe.
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            sys.stderr.buffer.write(done.stdout + done.stderr)
            sys.stderr.write("\n" + advice + "\n")
            sys.exit(2)

    run(
        [sys.executable, "-m", "venv", "--clear", ENVIRONMENT],
        "Could not create .venv. This folder must be writable and Python needs its venv module "
        "(on Debian or Ubuntu: sudo apt install python3-venv).",
    )
    run(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", requirement],
        "Could not install the dependencies. Check the network, then run this again.",
    )
    # As pip does for an ordinary install. Under PYTHONDONTWRITEBYTECODE, every start would compile.
    run([PYTHON, "-m", "compileall", "-q", os.path.join(ROOT, "src")], "The source is damaged.")


def check(lines):  # type: (list[str]) -> int
    import shlex
    import shutil
    import subprocess

    npm = shutil.which("npm")
    if npm and subprocess.call([npm, "ci", "--silent", "--prefer-offline"], cwd=ROOT):
        return 1
    for line in lines:
        sys.stdout.write("$ " + line + "\n")
        arguments = shlex.split(line)
        tool = arguments.pop(0)
        if tool not in NODE_TOOLS:
            command = [os.path.join(TOOLS, tool)]
        elif npm:
            command = [tool] if tool == "node" else [npm, "exec", "--no", "--", tool]
        else:
            sys.stdout.write("Skipped: it needs Node, from https://nodejs.org\n")
            continue
        sys.stdout.flush()
        if subprocess.call(command + arguments, cwd=ROOT):
            return 1
    return 0


def main():  # type: () -> int
    if sys.argv[1:2] == ["test"]:
        if " ".join(sys.argv[2:]) not in CHECKS:
            sys.stderr.write("Usage: python3 run.py test [--quick | --site]\n")
            return 2
        prepare("test")
        return check(CHECKS[" ".join(sys.argv[2:])])
    if sys.argv[1:2] and sys.argv[1] in SCRIPTS:
        prepare("test")
        os.chdir(ROOT)
        return become([PYTHON, "-m", SCRIPTS[sys.argv[1]]] + sys.argv[2:])  # noqa: RUF005
    prepare("play")
    if sys.argv[1:2] == ["site"]:
        os.environ["PYTHONPATH"] = ROOT
        return become([PYTHON, "-P", "-m", "scripts.site"] + sys.argv[2:])  # noqa: RUF005
    # -P keeps the working directory off the path: a stray chess.py there must not be imported.
    return become([PYTHON, "-P", "-m", "oraksil"] + sys.argv[1:])  # noqa: RUF005


def become(command):  # type: (list[str]) -> int
    if os.name != "nt":
        os.execv(PYTHON, command)
    import signal
    import subprocess

    with subprocess.Popen(command) as child:
        # Ctrl-C reaches the game too. Were this process to give up, it would kill it unsaved.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
