"""A server makes a full collection only when its memory has grown."""

import asyncio
import gc
from types import SimpleNamespace

from oraksil.server import garbage


async def test_it_collects_each_time_that_memory_has_grown_by_half(monkeypatch):
    # A collection frees 10 blocks here. So 150 leaves 140, and the next one is due at 210.
    sizes, memory, collected_at = iter([120, 149, 150, 209, 210]), SimpleNamespace(blocks=100), []
    usual, while_serving = gc.get_threshold(), []

    async def let_time_pass(_seconds):
        while_serving.append(gc.get_threshold())
        if (size := next(sizes, None)) is None:
            raise asyncio.CancelledError
        memory.blocks = size

    def collect():
        collected_at.append(memory.blocks)
        memory.blocks -= 10

    monkeypatch.setattr(garbage, "asyncio", SimpleNamespace(sleep=let_time_pass))
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: memory.blocks))
    monkeypatch.setattr(gc, "collect", collect)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    await asyncio.wait([asyncio.create_task(garbage.collect_when_memory_grows())])
    assert collected_at == [150, 210]
    assert all(full > 10**9 for _, _, full in while_serving)
    assert gc.get_threshold() == usual
