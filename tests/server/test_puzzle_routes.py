"""Puzzles by theme, and their explanations, in rooms."""

from tests.chess.test_puzzles import solution


async def test_a_guest_picks_a_theme_and_is_told_why(client):
    token = await client.guest()
    status, refused = await client.ask("POST", "/api/puzzles/chess?theme=spoon", token=token)
    assert (status, "fork" in refused["message"]) == (400, True)
    code = (await client.ask("POST", "/api/puzzles/chess?theme=fork", token=token))[1]["code"]
    solver, path = await client.enter(code, token), f"/api/rooms/{code}/explanation"
    assert (await client.ask("GET", path))[1] == {"refutation": None, "idea": None}

    right = solution(solver.state["view"])[0]
    wrong = next(move for move in solver.state["legal"] if move != right)
    await solver.play(wrong)
    told = (await client.ask("GET", path))[1]
    assert (told["refutation"]["plies"][0]["move"], told["idea"]) == (wrong, None)
    assert right not in str(told)

    await solver.play("resign")
    told = (await client.ask("GET", path))[1]
    assert "chess.theme.fork" in [theme["key"] for theme in told["idea"]["themes"]]
    for who, tries in ((token, 1), (None, 0)):
        themes = (await client.ask("GET", "/api/puzzles/chess/themes", token=who))[1]["themes"]
        assert [(t["tried"], t["solved"]) for t in themes if t["name"] == "fork"] == [(tries, 0)]


async def test_a_game_is_not_explained(in_memory):
    client = await in_memory()
    white, _ = await client.table("chess")
    assert (await client.ask("GET", f"/api/rooms/{white.code}/explanation"))[0] == 403
