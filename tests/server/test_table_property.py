"""Whatever people do at a table, those who stay can play again, and idlers get no result."""

import asyncio
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.server.in_memory import InMemory

PEOPLE = 5
GAMES = {
    "chess": ("chess", {}),
    "chess on a clock": ("chess", {"clock": "1+0"}),
    "bridge": ("bridge", {"players": 3}),
}
REQUESTS = "leave", "sit", "rematch", "takeback", "decline", "claim", "wait"
DEEDS = (
    *REQUESTS,
    *("play",) * 4,
    *("join", "join", "watch", "hang up", "resign", "remove", "reclaim", "yes", "no"),
    *("time passes", "time passes", "restart", "crash"),
)
STEPS = st.lists(
    st.tuples(st.sampled_from(DEEDS), st.integers(0, PEOPLE - 1), st.integers(0, 3)),
    min_size=8,
    max_size=40,
)


class Evening:
    """One room, and five people who each have a socket to it or none."""

    def __init__(self, server):
        self.server, self.sockets = server, {}
        self.acted = set()
        """Each match and seat in which a move, a resignation or a leaving was accepted."""

    async def open(self, game, options):
        self.tokens = [await self.server.guest(f"Guest {letter}") for letter in "ABCDE"]
        self.code = await self.server.room(self.tokens[0], game, **options)
        for person in range(options.get("players", 2)):
            await self.do("join", person)

    async def settle(self):
        """Every socket has read all that the server has to say."""
        await self.server.clock.advance(0)
        for socket in (*self.sockets.values(), *self.sockets.values()):
            await socket.send("ping")
            while (told := await socket.next("pong", "refused", "presence"))["type"] != "pong":
                assert told.get("error") not in ("room", "storage", "closed"), told
                if told["type"] == "presence":
                    socket.state |= told

    async def do(self, deed, person=0, number=0):
        [(match_id,)] = self.server.query("SELECT match_id FROM rooms")
        heard = {each: len(socket.heard) for each, socket in self.sockets.items()}
        await self.carry_out(deed, person, number)
        await self.settle()
        for each, socket in self.sockets.items() if deed in ("play", "resign", "leave") else ():
            for told in socket.heard[heard[each] :]:
                if told.get("played") and told["played"] == told["seat"]:
                    self.acted.add((match_id, told["seat"]))

    async def carry_out(self, deed, person, number):
        if deed in ("restart", "crash"):
            await self.server.restart(crash=deed == "crash")
            present, self.sockets = self.sockets, {}
            for each in present:
                await self.do("watch", each)
        elif deed == "time passes":
            await self.server.clock.advance((5, 31, 121, 601)[number])
        elif deed in ("join", "watch") and person not in self.sockets:
            entering = self.server.enter(self.code, self.tokens[person], sit=deed == "join")
            self.sockets[person] = await entering
        elif deed == "hang up" and person in self.sockets:
            await self.sockets.pop(person).raw.close()
        elif deed == "play":
            for socket in self.sockets.values():
                if legal := socket.state["legal"]:
                    await socket.act(legal[-number % len(legal)])
        elif person in self.sockets:
            await self.ask(self.sockets[person], deed, number)

    async def ask(self, socket, deed, number):
        seats = list(socket.state["seats"])
        if deed in REQUESTS:
            await socket.send(deed)
        elif deed == "resign":
            await socket.act("resign")
        elif deed in ("remove", "reclaim"):
            await socket.send(deed, seat=seats[number % len(seats)])
        elif deed in ("yes", "no"):
            await socket.send("confirm", yes=deed == "yes")

    def seated(self):
        return [
            person
            for person, socket in self.sockets.items()
            if (seat := socket.state["seat"]) and not socket.state["seats"][seat].get("left")
        ]

    def is_new_game_of_those_present(self):
        state = self.sockets[self.seated()[0]].state
        is_all_here = all(who and who["present"] for who in state["seats"].values())
        return is_all_here and bool(state["to_act"]) and not state["has_begun"]

    async def find_a_way_on(self):
        """One step, using only what the table offers to those who are there."""
        first, *_ = seated = self.seated()
        state = self.sockets[first].state
        if state["reclaiming"]:
            await self.do("no", first)
        elif state["payoffs"]:
            for person in seated:
                await self.do("rematch", person)
            if self.sockets[first].state["payoffs"]:
                await self.do("time passes", number=2)
                await self.do("claim", first)
        elif None in state["seats"].values():
            newcomer = next(person for person in range(PEOPLE) if person not in seated)
            await self.do("join", newcomer)
            await self.do("sit", newcomer)
        elif not state["has_begun"]:  # So someone is away, and the room's maker frees their seat.
            await self.do("time passes", number=2)
            for person in self.seated():
                for number, who in enumerate(self.sockets[person].state["seats"].values()):
                    if who and not who["present"]:
                        await self.do("remove", person, number)
        else:
            for person in seated:
                await self.do("resign", person)
            if not self.sockets[first].state["payoffs"]:
                await self.do("time passes", number=3)
                await self.do("claim", first)

    def counted_without_acting(self):
        counted = "SELECT match_id, seat FROM seats WHERE own_score IS NOT NULL"
        return {*self.server.query(counted)} - self.acted


async def spend_an_evening(home, game, steps):
    async with InMemory(home, offers=1000) as server:
        evening = Evening(server)
        await evening.open(*GAMES[game])
        for step in steps:
            await evening.do(*step)
        for _ in range(12):
            if not evening.seated() or evening.is_new_game_of_those_present():
                break
            await evening.find_a_way_on()
        else:
            pytest.fail(f"stuck at {json.dumps(evening.sockets[evening.seated()[0]].state)}")
        for person in evening.seated():
            await evening.do("leave", person)
        assert evening.seated() == []
        assert evening.counted_without_acting() == set()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25)
@given(steps=STEPS)
@example(steps=[("hang up", 0, 0)])
@example(steps=[("play", 0, 0), ("resign", 0, 0), ("hang up", 1, 0), ("rematch", 0, 0)])
def test_those_who_are_present_can_always_play_again_or_leave(game, steps):
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(spend_an_evening(Path(home), game, steps))
