import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from tests.server.harness import Client, ForkedServer, Server
from tests.server.in_memory import InMemory


@pytest.fixture(autouse=True)
async def _no_task_outlives_its_test():
    """The tests share one event loop, so that they can share one browser."""
    earlier = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - earlier - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """With the usual limits, for the tests that leave it as they found it."""
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()
    assert "Traceback" not in server.log


@pytest.fixture
async def client(server):
    async with Client(server.url) as client:
        yield client


@pytest.fixture
async def own_server(tmp_path):
    """`own_server(*flags, **limits)` starts one, and gives it with a client."""

    def start(*flags, **limits):
        can_fork = sys.platform == "linux" and "environment" not in limits
        server = (ForkedServer if can_fork else Server)(tmp_path / "server", *flags, **limits)
        stack.callback(server.stop)
        client = Client(server.url)
        stack.push_async_callback(client.close)
        return server, client

    async with AsyncExitStack() as stack:
        yield start


@pytest.fixture
async def in_memory(home):
    """`await in_memory(**limits)` starts a server that has no network, and a clock to move."""
    async with AsyncExitStack() as stack:
        yield lambda **limits: stack.enter_async_context(InMemory(home, **limits))


@pytest.fixture
def runner(server):
    """One loop and one client for all of a property's examples."""
    with asyncio.Runner() as runner:
        runner.client = Client(server.url)
        yield runner
        runner.run(runner.client.close())
