"""A client for the server's protocol. A subclass gives it `ask` and `open`, which carry it."""

import json

PATIENCE_SECONDS = 60


class ProtocolClient:
    async def guest(self, name="Kim"):
        status, guest = await self.ask("POST", "/api/players", {"name": name})
        assert status == 201, guest
        return guest["token"]

    async def room(self, token, game, slow=False, **options):
        body = {"game": game, "options": options, "slow": slow}
        status, room = await self.ask("POST", "/api/rooms", body, token)
        assert status == 201, room
        return room["code"]

    async def enter(self, code, token, sit=True, **how):
        socket = await self.open(code, **how)
        socket.token = token
        await socket.send("hello", token=token, sit=sit)
        await socket.next("state")
        return socket

    async def table(self, game, people=2, **options):
        """A full room's sockets, in the order of their seats."""
        tokens = [await self.guest(name) for name in ("Kim", "Lee", "Park", "Choi")[:people]]
        code = await self.room(tokens[0], game, **options)
        sockets = [await self.enter(code, token) for token in tokens]
        for socket in sockets:
            await socket.until(lambda state: all(state["seats"].values()))
        return sockets

    async def party(self, playlist, names=("Kim", "Lee", "Park")):
        """The members' sockets, once all have joined. The first is the host's."""
        tokens = [await self.guest(name) for name in names]
        status, party = await self.ask("POST", "/api/parties", {"playlist": playlist}, tokens[0])
        assert status == 201, party
        members = [await self.join(party["code"], token) for token in tokens]
        for member in members:
            await member.until(lambda state: len(state["members"]) == len(names))
        return members

    async def join(self, code, token, play=True):
        socket = await self.open(code, of="parties")
        socket.token = token
        await socket.send("hello", token=token, play=play)
        await socket.next("state")
        return socket

    async def table_of(self, member, number):
        """A socket to a member's table, once that round has begun."""
        state = await member.until(lambda s: s["round"] and s["round"]["number"] == number)
        return await self.enter(state["round"]["room"], member.token, sit=False)


class Socket:
    def __init__(self, socket, code):
        self.raw, self.code = socket, code
        self.state, self.heard = None, []

    async def send(self, kind, **fields):
        await self.raw.send_json({"type": kind, **fields})

    async def next(self, *kinds):
        """The next message of one of these types. Any other refusal is a failure."""
        while True:
            frame = await self.raw.receive(PATIENCE_SECONDS)
            if not isinstance(frame.data, str):
                raise ConnectionError(frame)
            self.heard.append(message := json.loads(frame.data))
            if message["type"] == "state":
                self.state = message
            if message["type"] in kinds:
                return message
            assert message["type"] != "refused", message

    async def until(self, is_reached):
        while not is_reached(self.state):
            await self.next("state")
        return self.state

    async def my_turn(self):
        return await self.until(lambda s: s["seat"] in s["to_act"] or s["payoffs"])

    async def act(self, action, revision=None):
        revision = self.state["revision"] if revision is None else revision
        await self.send("act", revision=revision, action=action)

    async def play(self, action):
        """In its turn, and wait until the action is acknowledged."""
        before = (await self.my_turn())["revision"]
        await self.act(action)
        return await self.until(lambda state: (state["acted"] or 0) > before)

    async def refusal(self, kind="act", **fields):
        if kind == "act" and "revision" not in fields:
            fields["revision"] = self.state["revision"]
        await self.send(kind, **fields)
        return (await self.next("refused"))["error"]

    async def caught_up(self):
        """Once all that was sent before now has been read."""
        await self.send("ping")
        await self.next("pong")
        return self.state


async def play_in_turn(sockets, moves):
    for ply, move in enumerate(moves.split()):
        await sockets[ply % 2].play(move)
