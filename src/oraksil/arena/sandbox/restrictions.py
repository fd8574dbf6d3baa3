"""What Linux is asked to refuse an entrant. No program can lift these restrictions again.

Landlock guards the contents of files. A seccomp filter refuses the system calls that Landlock does
not cover. Neither needs root.
"""

import sys

assert sys.platform == "linux"

import ctypes
import errno
import fcntl
import os
import resource
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from landlockpy import AccessFS, Ruleset, Scope
from seccompy import Action, ArgCmp, CmpOp, Filter, FilterFlag
from seccompy.notify import Listener
from seccompy.syscalls import syscall_nr

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_FIRST_VERSION_TO_GUARD_SIGNALS = 6
_MOST_OPEN_FILES = 1024
_X32 = 0x40000000
"""On x86-64, a system call can also be reached with this bit added to its number."""
_STREAM, _SEQUENCED_PACKETS = 1, 5
_IO_PRIORITY_OF_A_PROCESS = 1
_SET_OWNER_EXTENDED, _SET_OWNER_IOCTLS = 15, (0x8901, 0x8902)

_NEW_TASK = "fork vfork clone clone3"
_REFUSED = {
    # Landlock does not guard a file's mode and times. These calls do nothing, and report no error,
    # since merely copying a file in the scratch folder makes them.
    0: "chmod fchmod fchmodat fchmodat2 utime utimes utimensat futimesat",
    # A crash with this error is explained as a try at the network.
    errno.ENETDOWN: "socket",
    errno.EPERM: " ".join(
        (
            # Landlock does not guard a file's owner and attributes.
            "chown fchown lchown fchownat truncate setxattr lsetxattr fsetxattr setxattrat",
            "removexattr lremovexattr fremovexattr removexattrat file_setattr",
            # The supervisor finds and ends the entrant's processes by their group.
            "setsid setpgid",
            # These reach other programs, or what they keep in the kernel.
            "ptrace process_vm_readv process_vm_writev keyctl add_key request_key",
            "shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl",
            "mq_open mq_unlink unshare setns bpf perf_event_open",
        )
    ),
    # Libraries do without these when told that they do not exist. The first two would get round
    # this filter, and the others would hold memory that is not counted.
    errno.ENOSYS: "io_uring_setup openat2 memfd_create memfd_secret",
}
_FOR_ITSELF_ONLY = "prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr"

_Rule = tuple[str, int | None, Sequence[ArgCmp]]
"""System calls, their error (None allows them), and when. The first rule that fits counts."""


def restrict_files(
    readable: Iterable[str], listable: Iterable[str], scratch: str, landlock_version: int
) -> None:
    has_scopes = landlock_version >= _FIRST_VERSION_TO_GUARD_SIGNALS
    with Ruleset(scoped=Scope.SIGNAL if has_scopes else Scope.NONE) as rules:
        for paths, access in ((readable, _READ_FILE), (listable, AccessFS.READ_DIR)):
            for path in paths:
                with suppress(OSError):  # It has gone since it was listed, or is not a folder.
                    rules.allow_path(path, access)
        rules.allow_path("/proc/self", AccessFS.READ_FILE | AccessFS.READ_DIR)
        for device in ("/dev/null", "/dev/zero"):
            rules.allow_path(device, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
        rules.allow_path(scratch, rules.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
        rules.restrict()


def restrict_resources(most_file_bytes: int) -> None:
    limits = {
        resource.RLIMIT_FSIZE: most_file_bytes,
        resource.RLIMIT_NOFILE: _MOST_OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(kind, (most, most))
    # If the arena runs as root, the entrant must not inherit root's capabilities.
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(header, none):
        raise OSError(ctypes.get_errno(), "capset")


def restrict_system_calls(landlock_version: int) -> Listener:
    """From now on, each new process or thread waits until the listener lets it start."""
    calls = Filter(Action.ALLOW, flags=FilterFlag.NEW_LISTENER)
    for number in _numbers(_NEW_TASK):
        calls.notify(number)
    rules = list(_rules())
    if landlock_version < _FIRST_VERSION_TO_GUARD_SIGNALS:
        rules += _rules_for_signals()
    for names, error, conditions in rules:
        for number in _numbers(names):
            if error is not None:
                calls.errno(number, error, args=conditions)
            else:
                calls.allow(number, args=conditions)
    if os.uname().machine == "x86_64":
        _refuse_x32(_numbers(" ".join([_NEW_TASK, *(names for names, _, _ in rules)])))
    listener = calls.load()
    assert listener
    return listener


def _rules() -> Iterator[_Rule]:
    for error, names in _REFUSED.items():
        yield names, error, ()
    # A connected pair is only a pipe. A datagram pair could also send to other programs.
    for kind in (_STREAM, _SEQUENCED_PACKETS):
        yield "socketpair", None, [ArgCmp(1, CmpOp.MASKED_EQ, kind, mask=0xF)]
    yield "socketpair", errno.ENETDOWN, ()
    # A process number of 0 means the caller. Any other could slow a rival down, or end it.
    yield _FOR_ITSELF_ONLY, None, [_equals(0, 0)]
    yield "setpriority", None, [_equals(0, os.PRIO_PROCESS), _equals(1, 0)]
    yield "ioprio_set", None, [_equals(0, _IO_PRIORITY_OF_A_PROCESS), _equals(1, 0)]
    yield f"{_FOR_ITSELF_ONLY} setpriority ioprio_set", errno.EPERM, ()
    # Before Linux 6.2, Landlock lets a file be emptied by opening it for reading with O_TRUNC.
    for name, flags in (("open", 1), ("openat", 2)):
        for mode in (os.O_RDONLY, os.O_ACCMODE):
            empties = ArgCmp(flags, CmpOp.MASKED_EQ, os.O_TRUNC | mode, os.O_TRUNC | os.O_ACCMODE)
            yield name, errno.EACCES, [empties]


def _rules_for_signals() -> Iterator[_Rule]:
    """Before Linux 6.12, Landlock does not guard signals, so it may only send them to itself."""
    yield "kill tgkill", None, [_equals(0, os.getpid())]
    yield "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal", errno.EPERM, ()
    # The owner of a pipe is sent a signal whenever something is written to it.
    for command in (fcntl.F_SETOWN, _SET_OWNER_EXTENDED):
        yield "fcntl", errno.EPERM, [_equals(1, command)]
    for command in _SET_OWNER_IOCTLS:
        yield "ioctl", errno.EPERM, [_equals(1, command)]


def _refuse_x32(numbers: Iterable[int]) -> None:
    """In a filter of its own, since a filter can only be so long."""
    calls = Filter(Action.ALLOW)
    for number in {*numbers, *range(512, 548)}:  # Some calls have another number there.
        calls.errno(_X32 | number, errno.ENOSYS)
    calls.load()


def _equals(argument: int, value: int) -> ArgCmp:
    """Linux ignores the upper half of these arguments, so the filter must too."""
    return ArgCmp(argument, CmpOp.MASKED_EQ, value, mask=0xFFFFFFFF)


def _numbers(names: str) -> Iterator[int]:
    for name in names.split():
        with suppress(ValueError):  # Arm lacks the older calls, such as `fork` and `chmod`.
            yield syscall_nr(name)
