"""A server makes a full collection only when its memory has grown without a reason."""

import asyncio
import gc
from types import SimpleNamespace

import pytest

from oraksil.server import garbage


@pytest.mark.parametrize(
    ("moments", "collects_at"),
    [
        # A collection frees 100 blocks here. So 1,500 leaves 1,400, and the next is due at 2,100.
        ([(1200, 0), (1499, 0), (1500, 0), (2099, 0), (2100, 0)], [1500, 2100]),
        # Ten sockets account for 4,000 blocks, until they have closed.
        ([(5000, 10), (5499, 10), (3000, 0)], [3000]),
    ],
)
async def test_it_collects_when_memory_has_grown_by_half(monkeypatch, moments, collects_at):
    server, collected_at = SimpleNamespace(blocks=1000, sockets=0), []
    usual, while_serving, to_come = gc.get_threshold(), [], iter(moments)

    async def let_time_pass(_seconds):
        while_serving.append(gc.get_threshold())
        if (moment := next(to_come, None)) is None:
            raise asyncio.CancelledError
        server.blocks, server.sockets = moment

    def collect():
        collected_at.append(server.blocks)
        server.blocks -= 100

    monkeypatch.setattr(garbage, "asyncio", SimpleNamespace(sleep=let_time_pass))
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: server.blocks))
    monkeypatch.setattr(gc, "collect", collect)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    watching = garbage.collect_when_memory_grows(lambda: server.sockets)
    await asyncio.wait([asyncio.create_task(watching)])
    assert collected_at == collects_at
    assert all(full > 10**9 for _, _, full in while_serving)
    assert gc.get_threshold() == usual
