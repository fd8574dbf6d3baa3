"""One entrant's sandbox for one game: its scratch folder, its policy, and why it was stopped."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from oraksil.arena.sandbox import paths
from oraksil.core.message import Message
from oraksil.storage.formats.files import MEGABYTE
from oraksil.storage.home import data_folder

LIMITS = {"memory": 1024 * MEGABYTE, "disk": 100 * MEGABYTE, "processes": 16, "threads": 256}

_SUPERVISOR = [sys.executable, "-P", "-m", "oraksil.arena.sandbox.supervisor"]
_INHERITED_VARIABLES = re.compile(
    "PATH|LANG|LC_.*|TZ|LD_LIBRARY_PATH|JAVA_HOME|PYENV_(ROOT|VERSION)|OPENBLAS_CORETYPE"
)
"""Any other might hold a password."""
_WRITTEN_BY_BOTS = (".log", ".txt", ".csv", ".json", ".jsonl", ".pkl", ".pickle", ".npy", ".out")
_MOST_COPIED = 5 * MEGABYTE
_SIGNS = {
    "network": "Network is down|ENETDOWN|name resolution|Name or service not|EAI_AGAIN|UnknownHost",
    "disk": "File too large|EFBIG",
    "multiprocessing": r"SemLock[^$]*Permission denied",
    "access": "(?i)Permission denied|Operation not permitted|EACCES|EPERM|AccessDenied",
    "missing": "ModuleNotFoundError|FileNotFoundError|Cannot find module",
}
"""Linux refuses these things with an error, which a crashing program prints in some such words."""


class Sandbox:
    """`own` are the entrant's files and folders, and `rivals` those of the other entrants."""

    def __init__(self, own: Sequence[Path], rivals: Collection[Path]) -> None:
        self._temporary = TemporaryDirectory(prefix="oraksil-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name).resolve()
        self.scratch = self._folder / "scratch"
        self.scratch.mkdir()
        itself, data = {path.resolve() for path in own}, data_folder().resolve()
        self._hidden = {*rivals, data} - itself
        homes = {path.parent for path in itself if path.is_file()} or {Path.cwd().resolve()}
        beside = [path for home in homes - {data} for path in paths.files_in(home)]
        self._readable = [*itself, *beside]
        # The scratch folder is where it runs, so these links let it open its files by their names.
        links = {path.name: path for path in beside if path not in self._hidden}
        links |= {path.name: path for path in itself if path.is_file()}
        for path in own:
            if path.parts and not path.is_absolute() and path.parts[0] != "..":
                links[path.parts[0]] = Path(path.parts[0]).absolute()
        budget = _MOST_COPIED
        for name, target in links.items():
            # A link cannot be written, and a bot may add to a log that lies beside it already.
            is_data = target not in itself and target.suffix in _WRITTEN_BY_BOTS
            with suppress(OSError):
                if is_data and (size := target.stat().st_size) <= budget:
                    budget -= max(size, _MOST_COPIED // 100)
                    shutil.copyfile(target, self.scratch / name)
                    continue
            with suppress(FileExistsError):
                (self.scratch / name).symlink_to(target)

    def command(self, command: Sequence[str], variables: Mapping[str, str] = {}) -> list[str]:
        """One that runs the given command inside, with these variables and few others."""
        system = paths.system_paths(Path(command[0]))
        readable = paths.excluding([*system, *self._readable], self._hidden)
        # A path that leads out of the current folder would not be found from the scratch folder.
        command = [os.path.abspath(w) if w.startswith("../") else w for w in command]  # noqa: PTH100
        policy = {
            "command": command,
            "variables": self._variables(variables),
            "scratch": str(self.scratch),
            "readable": [str(path) for path in readable],
            "listable": [str(path) for path in (*system, *self._readable) if path.is_dir()],
            "most": LIMITS,
            "landlock_version": landlock_version(),
        }
        (self._folder / "policy.json").write_text(json.dumps(policy), "utf-8")
        return [*_SUPERVISOR, str(self._folder)]

    def _variables(self, own: Mapping[str, str]) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if _INHERITED_VARIABLES.fullmatch(k)}
        modules = own.get("PYTHONPATH", os.environ.get("PYTHONPATH", "")).split(os.pathsep)
        return {
            **kept,
            **own,
            **dict.fromkeys(("HOME", "TMPDIR"), str(self.scratch)),
            # Otherwise numpy starts a thread for each core, and takes them from the other games.
            **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
            "PYTHONPATH": os.pathsep.join(str(Path(each).absolute()) for each in modules if each),
            "PYTHONUSERBASE": site.getuserbase(),
        }

    def why_it_stopped(self, last_lines: Sequence[str]) -> Message | None:
        """None if the sandbox had nothing to do with the program's end."""
        found = [what for what, sign in _SIGNS.items() if re.search(sign, "\n".join(last_lines))]
        with suppress(FileNotFoundError):
            found = [(self._folder / "excess").read_text("utf-8")]
        if not found:
            return None
        most = LIMITS.get(found[0], 0)
        return Message(f"arena.sandbox.{found[0]}", most=most, megabytes=most // MEGABYTE)

    def close(self) -> None:
        self._temporary.cleanup()


def landlock_version() -> int:
    """0 where there is no Landlock."""
    if sys.platform == "linux":
        import landlockpy

        return landlockpy.abi_version() if landlockpy.supported() else 0
    return 0


def is_available() -> bool:
    """Found out by trying, since a container may refuse what its kernel could do."""
    if not landlock_version():
        return False
    with closing(Sandbox([Path(__file__)], ())) as sandbox:
        command = sandbox.command([sys.executable, "-IS", "-c", "print('confined')"])
        tried = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, start_new_session=True
        )
    return tried.stdout.strip() == b"confined"
