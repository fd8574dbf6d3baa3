"""A run of chess puzzles through a party's sockets, played from the `fen` alone."""

import json

import chess

from oraksil.core.puzzle import read_puzzles
from tests.chess.test_party import mates_in
from tests.server.test_party import after_round, points, start


async def try_puzzle(table, *, solves):
    mates = mates_in(chess.Board(table.state["view"]["fen"]), 1)
    await table.play(next(move for move in table.state["legal"] if (move in mates) == solves))


async def test_most_solved_wins_and_then_time_and_nothing_is_given_away(in_memory):
    server = await in_memory()
    members = await server.party([{"game": "chess", "form": "heat"}])
    stage = await server.join(members[0].code, await server.guest("TV"), play=False)
    kim, lee, park = tables = await start(server, members, 1)
    assert len({table.state["view"]["fen"] for table in tables}) == 1
    for table, solves in [(lee, 1), (kim, 0), (kim, 1), (park, 1), (lee, 0), (park, 1)]:
        await server.clock.advance(2)
        await try_puzzle(table, solves=solves)
    for action in ("resign", "time-up", "draw"):
        assert await kim.refusal(action=action)

    query = "SELECT options FROM rooms JOIN matches ON id = match_id WHERE code = ?"
    puzzles = read_puzzles(json.loads(server.query(query, kim.code)[0][0])["puzzle_run"])
    await stage.caught_up()
    public = json.dumps([stage.heard, await server.ask("GET", f"/api/rooms/{kim.code}")])
    own = json.dumps([table.heard for table in tables])
    for number, puzzle in enumerate(puzzles):
        assert f'"{puzzle.name}"' not in public + own
        assert puzzle.task.split()[0] not in public
        assert (puzzle.task.split()[0] in own) == (number < 3)

    await server.clock.advance(120)
    state = await after_round(members[0], 1)
    assert points(state) == {"Park": 100, "Lee": 55, "Kim": 10}
    assert len(state["round"]["answer"]["picture"]["boards"]) == 3
    assert (await server.ask("GET", f"/api/replays/{state['round']['replay']}/shots"))[0] == 200
