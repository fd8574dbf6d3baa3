"""Starts a confined program, and stops it if it takes too much memory, disk or processes.

It is run as `python -m oraksil.arena.sandbox.supervisor FOLDER`, with the program's own standard
streams. FOLDER has the policy, and receives the reason if the program is stopped.
"""

# pathlib is slow to load, and this program starts for every game.
# ruff: noqa: PTH114, PTH123, PTH208

import sys

assert sys.platform == "linux"

import json
import os
import select
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NoReturn

from seccompy.notify import Listener, RespFlag

from oraksil.arena.sandbox import restrictions

Policy = dict[str, Any]
"""As `Sandbox.command` wrote it."""

_SECONDS_BETWEEN_CHECKS = 0.1
_CHECKS_BETWEEN_DISK_CHECKS = 5
_SMALLEST_FILE = 4096


def main(folder: str) -> None:
    with open(f"{folder}/policy.json", encoding="utf-8") as file:
        policy = json.load(file)
    if os.getpgrp() != os.getpid():
        os.setpgid(0, 0)
    ours, theirs = socket.socketpair()
    if (child := os.fork()) == 0:
        _become_the_program(policy, theirs)
    theirs.close()
    try:
        # Only the program keeps the pipes open, so that its end is noticed at once.
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        _, listeners, _, _ = socket.recv_fds(ours, 1, 1)
        if listeners and (excess := _supervise(policy, child, Listener(listeners[0]))):
            with open(f"{folder}/excess", "w", encoding="utf-8") as file:
                file.write(excess)
    finally:
        os.killpg(0, signal.SIGKILL)


def _become_the_program(policy: Policy, supervisor: socket.socket) -> NoReturn:
    """If any restriction fails, the program is not started."""
    try:
        os.chdir(policy["scratch"])
        signal.signal(
            signal.SIGPIPE, signal.SIG_DFL
        )  # Python ignores it, and programs inherit that.
        restrictions.restrict_resources(policy["most"]["disk"])
        version = policy["landlock_version"]
        restrictions.restrict_files(
            policy["readable"], policy["listable"], policy["scratch"], version
        )
        with restrictions.restrict_system_calls(version) as listener:
            socket.send_fds(supervisor, [b"."], [listener.fileno()])
        os.execvpe(policy["command"][0], policy["command"], policy["variables"])
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
    os._exit(1)


def _supervise(policy: Policy, child: int, new_tasks: Listener) -> str | None:
    """Returns what the program took too much of, or None once it or the arena has ended."""
    arena, ended = os.getppid(), os.pidfd_open(child)
    check_at, checks = time.monotonic() + _SECONDS_BETWEEN_CHECKS, 0
    while os.getppid() == arena:
        patience = max(0, check_at - time.monotonic())
        ready, _, _ = select.select([ended, new_tasks.fileno()], [], [], patience)
        if ended in ready:
            break
        used = _usage()
        if time.monotonic() >= check_at:
            check_at, checks = time.monotonic() + _SECONDS_BETWEEN_CHECKS, checks + 1
            if checks % _CHECKS_BETWEEN_DISK_CHECKS == 0:
                used["disk"] = _disk_usage(policy["scratch"]) + _unnamed_files()
        for what, amount in used.items():
            if amount > policy["most"][what]:
                return what
        if new_tasks.fileno() in ready:
            with suppress(OSError):  # Whoever asked has ended meanwhile.
                new_tasks.respond(new_tasks.recv().id, flags=RespFlag.CONTINUE)
    return None


def _processes() -> Iterator[int]:
    """All in this group but the supervisor. None of them can leave it."""
    # psutil could do this, but loading it for every game would cost more than many games do.
    for pid in map(int, filter(str.isdecimal, os.listdir("/proc"))):
        with suppress(OSError):
            if pid != os.getpid() and os.getpgid(pid) == os.getpid():
                yield pid


def _usage() -> dict[str, int]:
    used = {"processes": 0, "threads": 0, "memory": 0}
    for pid in _processes():
        with suppress(OSError, IndexError):
            threads = os.listdir(f"/proc/{pid}/task")
            used["processes"] += 1
            used["threads"] += len(threads)
            # All threads share the memory, but the first shows none once it has ended.
            with open(f"/proc/{pid}/task/{threads[-1]}/statm", "rb") as file:
                used["memory"] += int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return used


def _unnamed_files() -> int:
    """The bytes in open files that are in no folder, as temporary ones often are."""
    sizes = {}
    for pid in _processes():
        with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
            for descriptor in descriptors:
                with suppress(OSError):
                    if not (status := descriptor.stat()).st_nlink:
                        sizes[status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())


def _disk_usage(scratch: str) -> int:
    total = 0
    for parent, folders, files in os.walk(scratch):
        for name in (*folders, *files):
            with suppress(OSError):
                status = os.lstat(f"{parent}/{name}")
                # The links to the files beside the entrant are ours, and take no blocks.
                is_link = os.path.islink(f"{parent}/{name}")
                total += max(status.st_blocks * 512, 1 if is_link else _SMALLEST_FILE)
    return total


if __name__ == "__main__":
    main(sys.argv[1])
