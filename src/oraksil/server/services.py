"""The parts of a server that every room uses."""

from typing import NamedTuple

from oraksil.server.clock import ServerClock
from oraksil.server.limits import Limits
from oraksil.server.workers.pool import Workers
from oraksil.server.write_batcher import WriteBatcher


class Services(NamedTuple):
    limits: Limits
    clock: ServerClock
    batcher: WriteBatcher
    workers: Workers
