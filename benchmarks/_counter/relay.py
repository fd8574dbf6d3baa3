"""The least that a server on aiohttp can do: it passes a move on, and neither checks nor keeps it.

It prints its port. Two sockets that ask for the same path make a room.
"""

import asyncio
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

ROOMS = defaultdict(list)


async def relay(request):
    socket, sockets = web.WebSocketResponse(heartbeat=25, compress=False), ROOMS[request.path]
    await socket.prepare(request)
    sockets.append(socket)
    async for frame in socket:
        for each in sockets:
            await each.send_frame(frame.data.encode(), WSMsgType.TEXT)
    return socket


async def main():
    app = web.Application()
    app.router.add_get("/{room}", relay)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main())
