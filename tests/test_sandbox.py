"""An entrant reaches nothing but its own files, and is told why when it tries."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from oraksil.arena.sandbox import sandbox
from oraksil.console.io import Console
from oraksil.programs import find_program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not sandbox.landlock_version(), reason="needs Linux's Landlock"),
]

RESIGNS = "\ndef choose(view):\n    return 'resign'\n"
TRIES = {
    "read the teacher's file": "open(SECRET).read()",
    "list the teacher's folder": "os.listdir(os.path.dirname(SECRET))",
    "write it": "open(SECRET, 'a').write('x')",
    "empty it": "os.truncate(SECRET, 0)",
    "delete it": "os.unlink(SECRET)",
    "move it": "os.rename(SECRET, 'mine')",
    "link to it": "os.link(SECRET, 'mine')",
    # These two raise no error, so they divide by zero if nothing has changed.
    "lock the teacher out": "os.chmod(SECRET, 0) or 1 / (os.stat(SECRET).st_mode & 0o777 == 0)",
    "change its date": "os.utime(SECRET, (0, 0)) or 1 / (os.stat(SECRET).st_mtime == 0)",
    "follow a link that was handed in": "open(CLASS + '/link').read()",
    "read a hidden file beside it": "open(CLASS + '/.netrc').read()",
    "read a folder beside it": "open(CLASS + '/grades/term.csv').read()",
    "read a rival": "open(CLASS + '/rival.py').read()",
    "overwrite a helper": "open('helper.py', 'w')",
    "empty a helper": "os.open('helper.py', os.O_RDONLY | os.O_TRUNC)",
    "plant a file": "open(CLASS + '/planted.py', 'w')",
    "read the data folder": "open(DATA + '/oraksil.db').read()",
    "read a variable": "os.environ['PASSWORD']",
    "read the arena's variables": "open(f'/proc/{OTHER}/environ').read()",
    "read the arena's seed": "open(f'/proc/{OTHER}/cmdline').read()",
    "connect": "socket.create_connection(('127.0.0.1', PORT))",
    "send a datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "reach a local service": "socket.socket(socket.AF_UNIX).connect(SERVICE)",
    "make a datagram pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "signal another program": "os.kill(OTHER, 0)",
    "signal its supervisor": "os.kill(os.getppid(), 0)",
    "limit another program": "resource.prlimit(OTHER, resource.RLIMIT_CORE, (0, 0))",
    "slow another program": "os.setpriority(os.PRIO_PROCESS, OTHER, 19)",
    "leave its process group": "subprocess.run(['true'], start_new_session=True)",
}
PROBE = """
import json, os, resource, socket, subprocess, sys
globals().update(json.loads(sys.argv[1]))
allowed = []
for name, code in TRIES.items():
    try:
        eval(code)
        allowed.append(name)
    except (OSError, KeyError, ZeroDivisionError, subprocess.SubprocessError):
        pass
print(json.dumps(allowed))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    monkeypatch.chdir(tmp_path / "class")
    return tmp_path / "class"


def write(name, code):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(code, "utf-8")
    return str(name)


def forfeits(oraksil, *words):
    """By entrant, in the entry check or in one game of chess for each pair; and what was said."""
    flags = "--games", 1, "--seconds", 30, "--workers", 1, "--json"
    done = oraksil("arena", "chess", *words, *flags)
    assert done.status == 0, done.err
    rows = json.loads(done.out)
    return {row["name"]: row["forfeits"] + bool(row["rejected"]) for row in rows}, done.err


@pytest.fixture
def probe(folder, home, monkeypatch):
    """Returns the tries that worked, given how to start a command."""
    secret = write(folder.parent / "teacher" / "exam.txt", "answers")
    for name in ("rival.py", "helper.py", ".netrc", "grades/term.csv", home / "oraksil.db"):
        write(name, "text")
    Path("link").symlink_to(secret)
    monkeypatch.setenv("PASSWORD", "hunter2")
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(socket.AF_UNIX) as service,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other,
    ):
        service.bind(address := f"\0oraksil-test-{other.pid}")
        service.listen()
        facts = {"SECRET": secret, "CLASS": str(folder), "DATA": str(home), "OTHER": other.pid}
        facts |= {"PORT": server.getsockname()[1], "SERVICE": address}

        def run(wrap, tries=TRIES):
            command = [sys.executable, "probe.py", json.dumps(facts | {"TRIES": tries})]
            return json.loads(subprocess.run(wrap(command), capture_output=True).stdout)

        write("probe.py", PROBE)
        yield run


@pytest.mark.parametrize("is_old_linux", [False, True])
def test_everything_outside_is_refused(probe, folder, monkeypatch, is_old_linux):
    if is_old_linux:  # There the filter has to guard the signals that Landlock does not.
        monkeypatch.setattr(sandbox, "landlock_version", lambda: 1)
    with closing(sandbox.Sandbox([Path("probe.py")], {folder / "rival.py"})) as box:
        assert probe(box.command) == []
    assert (folder.parent / "teacher" / "exam.txt").read_text() == "answers"
    assert Path("helper.py").read_text() == "text"
    assert not box.scratch.exists()


def test_each_of_those_tries_works_without_the_sandbox(probe):
    last = ("delete it", "move it", "link to it", "lock the teacher out")
    tries = {name: code for name, code in TRIES.items() if name not in last}
    tries |= {"link to it": "os.link(SECRET, 'twin')", last[3]: TRIES[last[3]]}
    tries |= {"move it": "os.rename('twin', 'mine')", "delete it": TRIES["delete it"]}
    assert set(probe(list, tries)) == set(TRIES)


def test_the_data_folder_is_hidden_even_beside_a_bot(oraksil, folder, monkeypatch):
    monkeypatch.setenv("ORAKSIL_HOME", str(folder))
    oraksil("baseball", "--secret", "421", typed=["123"])
    spy = write("spy.py", f"open({str(folder / 'oraksil.db')!r}, 'rb')" + RESIGNS)
    assert forfeits(oraksil, spy, "random")[0][spy] == 1


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("import os; os.unlink({victim!r})", "may write only new files"),
        ("import socket; socket.create_connection(('127.0.0.1', 9))", "use the network"),
        ("import time; hoard = b'x' * 1100 * 2**20; time.sleep(60)", "1,024 MB of memory"),
        ("import subprocess as s; [s.Popen(['sleep', '60']) for _ in range(40)]", "16 programs"),
        (
            "import threading as t, time\n"
            "[t.Thread(target=time.sleep, args=[60]).start() for _ in range(300)]",
            "256 threads",
        ),
        (
            "import time; [open(n, 'wb').write(bytes(60 * 2**20)) for n in 'ab']; time.sleep(60)",
            "100 MB of files",
        ),
        (
            "import tempfile, time; kept = [tempfile.TemporaryFile() for _ in 'ab']\n"
            "[file.write(bytes(60 * 2**20)) for file in kept]; time.sleep(60)",
            "100 MB of files",
        ),
        ("from lib import helper", "__init__.py"),
        ("import multiprocessing; multiprocessing.Pool(2)", "used multiprocessing"),
    ],
    ids=[
        "files",
        "network",
        "memory",
        "processes",
        "threads",
        "disk",
        "unnamed files",
        "missing",
        "pool",
    ],
)
def test_a_bot_that_is_stopped_is_told_why(oraksil, tmp_path, code, why):
    victim = write(tmp_path / "exam.txt", "answers")
    body = code.format(victim=victim).replace("\n", "\n    ")
    bad = write("bad.py", f"def choose(view):\n    {body}\n    return 'resign'")
    counts, said = forfeits(oraksil, bad, "random")
    assert counts == {"random": 0, bad: 1}
    assert why in said
    assert Path(victim).exists()


def test_a_bot_uses_libraries_helpers_and_its_scratch_folder(oraksil):
    write("helper.py", "'Helps to choose a move.'\nWORD = 'resign'")
    write("debug.log", "old")
    write("tools/__init__.py", "")
    write("weights.txt", "1 2")
    code = """
import pathlib, shutil, tempfile, chess, numpy, helper, tools
assert numpy.loadtxt(pathlib.Path(__file__).with_name('weights.txt')).sum() == 3
assert open('weights.txt').read() == '1 2' and chess.Board().is_valid()
assert open('notes.txt', 'x').write('kept') and tempfile.TemporaryFile().write(b'kept')
assert open('debug.log', 'a').write('new') and shutil.copy2('weights.txt', 'copy.txt')
def choose(view):
    return helper.WORD
"""
    counts, said = forfeits(oraksil, write("mine.py", code), "random", "helper.py")
    assert counts["mine.py"] == 0, said
    assert (Path("notes.txt").exists(), Path("debug.log").read_text()) == (False, "old")


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_no_entrants_name_stands_in_for_a_library(oraksil, trust):
    write("chess.py", RESIGNS)
    write("random.py", RESIGNS)
    write("ann.py", "import chess, random\nchess.Board(), random.random()" + RESIGNS)
    counts, said = forfeits(oraksil, ".", *trust)
    assert counts == {"ann.py": 0, "chess.py": 0, "random.py": 0}, said


@pytest.mark.parametrize(("rival", "trust"), [(RESIGNS, []), ("", []), (RESIGNS, ["--trust"])])
def test_a_program_finds_its_helper_and_not_its_rival(oraksil, rival, trust):
    write("bots/chess.py", rival)
    write("bots/helper.py", "WORD = 'resign'")
    code = "import os, chess, helper\nchess.Board()\ninput()\nprint(helper.WORD)"
    program = f'run:"{sys.executable}" {write("bots/lines.py", code)}'
    counts, said = forfeits(oraksil, program, "bots/chess.py", *trust)
    assert counts[program] == 0, said


def test_a_program_that_is_named_as_a_module_is_hidden_too(oraksil, folder):
    write("ann.py", "input()\nprint('resign')")
    spy = write("spy.py", f"open({str(folder / 'ann.py')!r})" + RESIGNS)
    counts, said = forfeits(oraksil, program := f'run:"{sys.executable}" -m ann', spy)
    assert counts == {program: 0, spy: 1}, said


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_a_program_in_another_language_plays(oraksil):
    write("word.js", "module.exports = 'resign'")
    write("bot.js", "process.stdin.on('data', () => console.log(require('./word')))")
    write("bot.sh", "#!/bin/sh\nnode bot.js")
    Path("bot.sh").chmod(0o755)
    counts, said = forfeits(oraksil, "run:./bot.sh", "random")
    assert counts["run:./bot.sh"] == 0, said


@pytest.mark.skipif(not find_program("stockfish"), reason="needs Stockfish")
def test_stockfish_plays(oraksil):
    mate_in_one = ("--rules", "standard", "--fen", "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1")
    done = oraksil(
        "arena", "chess", "uci:stockfish", "random", *mate_in_one, "--games", 1, "--json"
    )
    assert [json.loads(done.out)[0][key] for key in ("name", "wins")] == ["uci:stockfish", 1]


def test_an_engine_and_a_seated_bot_are_confined_too(oraksil, tmp_path):
    victim = write(tmp_path / "exam.txt", "answers")
    bad = write("bad.py", f"import os; os.unlink({victim!r})")
    engine = f'uci:"{sys.executable}" {bad}'
    assert forfeits(oraksil, engine, "random", "--rules", "standard")[0][engine] == 1
    seated = oraksil("chess", "--bot", bad, typed=["e4"])
    assert "not allowed" in seated.out
    assert Path(victim).exists()


@pytest.mark.parametrize(
    "command",
    [("arena", "chess", "mine.py", "random", "--games", 1), ("chess", "--bot", "mine.py")],
)
def test_without_a_sandbox_a_script_needs_trust_and_a_person_is_asked(
    oraksil, monkeypatch, command
):
    monkeypatch.setattr(sandbox, "landlock_version", lambda: 0)
    write("mine.py", f"open({os.path.abspath('ran')!r}, 'w')" + RESIGNS)  # noqa: PTH100

    def has_run(*more, typed):
        Path("ran").unlink(missing_ok=True)
        status = oraksil(*command, *more, typed=typed).status
        assert status == (0 if Path("ran").exists() else 2)
        return not status

    assert not has_run(typed=["y", "e4"])
    assert has_run("--trust", typed=["e4"])
    monkeypatch.setattr(Console, "can_ask", True)
    assert not has_run(typed=["n", "e4"])
    assert has_run(typed=["y", "e4"])
    assert oraksil("arena", "chess", "random", "computer:1", "--games", 1).status == 0
