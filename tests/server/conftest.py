import asyncio
import inspect

import pytest

from tests.server.harness import Client, Server


def pytest_pyfunc_call(pyfuncitem):
    """Runs a test that is a coroutine, and closes its clients in the same loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None

    async def run():
        wanted = inspect.signature(pyfuncitem.obj).parameters
        try:
            async with asyncio.timeout(180):
                await pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted})
        finally:
            for client in pyfuncitem.funcargs.get("clients", ()):
                await client.close()

    asyncio.run(run())
    return True


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """With the usual limits, for the tests that leave it as they found it."""
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()
    assert "Traceback" not in server.log


@pytest.fixture
def clients():
    return []


@pytest.fixture
def client(server, clients):
    clients.append(Client(server.url))
    return clients[-1]


@pytest.fixture
def own_server(tmp_path, clients):
    """`own_server(*flags, **limits)` starts one, and gives it with a client."""
    servers = []

    def start(*flags, **limits):
        servers.append(Server(tmp_path / "server", *flags, **limits))
        clients.append(Client(servers[-1].url))
        return servers[-1], clients[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def runner(server):
    """One loop and one client for all of a property's examples."""
    with asyncio.Runner() as runner:
        runner.client = Client(server.url)
        yield runner
        runner.run(runner.client.close())
