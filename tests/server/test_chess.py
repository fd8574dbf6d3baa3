"""Clocks, colours, puzzles and the coach, in rooms."""

from tests.chess.test_puzzles import solution


async def test_the_room_ends_a_game_on_time_though_nobody_says_a_word(in_memory):
    client = await in_memory()
    white, black = await client.table("chess", rules="standard", clock="1+0")
    await white.play("e4")
    await black.play("e5")
    await white.play("d4")
    await black.raw.close()
    await client.clock.advance(61)
    state = await white.until(lambda state: state["payoffs"])
    assert (state["view"]["reason"], state["payoffs"]) == ("time", {"white": 1, "black": -1})


async def test_lag_is_forgiven_but_only_so_far(in_memory):
    client = await in_memory()
    white, black = await client.table("chess", clock="5+0")
    await white.play("e4")
    state = await black.my_turn()
    assert state["clock"]["running"] == "black"
    assert await black.refusal(action="e5 @0") == "syntax"
    assert await black.refusal(action="wait") == "syntax"
    await client.clock.advance(8)
    await black.send("act", revision=state["revision"], action="e5", thought=-5000)
    state = await white.until(lambda state: len(state["view"]["history"]) == 2)
    assert state["view"]["clock"]["left"]["black"] == 300 - 8 + 0.5


async def test_a_restart_costs_nobody_time(in_memory):
    client = await in_memory()
    white, black = await client.table("chess", clock="5+0")
    await white.play("e4")
    await client.restart(crash=True)
    back = await client.enter(white.code, white.token)
    await client.clock.advance(30)
    again = await client.enter(white.code, black.token)
    assert back.state["clock"] == again.state["clock"]
    assert back.state["clock"] == {"left": {"white": 300, "black": 300}, "running": None}
    assert (await again.next("presence"))["clock"]["running"] == "black"


async def test_a_game_against_the_computer_waits_for_its_player(in_memory):
    client = await in_memory()
    [white] = await client.table("chess", 1, black="computer", skill=1, clock="5+0")
    await white.play("e4")
    await white.my_turn()
    await client.clock.advance(7)
    await white.raw.close()
    await client.clock.advance(50)
    back = await client.enter(white.code, white.token)
    assert back.state["clock"]["running"] is None
    assert back.state["clock"]["left"]["white"] == 293


async def test_the_maker_may_take_black(client):
    maker, friend = await client.table("chess", colour="black", chess960="random")
    assert (maker.state["seat"], friend.state["seat"]) == ("black", "white")


async def test_a_guests_puzzles_follow_one_another(client):
    token = await client.guest()
    assert (await client.ask("POST", "/api/puzzles/bridge", token=token))[0] == 400
    code = (await client.ask("POST", "/api/puzzles/chess", token=token))[1]["code"]
    solver, names = await client.enter(code, token), set()
    for _ in range(4):
        names.add(solver.state["view"]["puzzle"]["name"])
        for move in solution(solver.state["view"]):
            await solver.play(move)
        [news] = (await client.ask("GET", f"/api/rooms/{code}/result", token=token))[1]["news"]
        before, after = map(int, news.removeprefix("Puzzle rating: ").split(" → "))
        assert after > before
        await solver.send("rematch")
        await solver.until(lambda state: not state["payoffs"])
    assert len(names) == 4


async def test_only_a_legal_question_is_explored(client):
    white, black = await client.table("chess", rules="standard")
    await white.play("e4")
    await black.play("resign")
    result = await client.ask("GET", f"/api/rooms/{white.code}/result", token=white.token)
    path = f"/api/replays/{result[1]['replay']}/explore"
    for ply, moves in ((9, ["e5"]), (-1, ["e5"]), (1, []), (1, [7]), (1, ["e4"]), ("1", ["e5"])):
        assert (await client.ask("POST", path, {"ply": ply, "moves": moves}))[0] == 400
    status, told = await client.ask("POST", path, {"ply": 0, "moves": ["f3", "e5", "g4"]})
    assert (status, told["comment"]["arrow"]) == (200, "d8h4")
