"""A guest's lessons on the server."""

from tests.chess.test_lessons import actions_of


async def test_a_guest_learns_and_is_remembered(in_memory):
    client = await in_memory()
    kim, lee = await client.guest("Kim"), await client.guest("Lee")

    async def standing(token):
        told = (await client.ask("GET", "/api/lessons/chess", token=token))[1]
        done = [each["name"] for each in told["lessons"] if each["is_done"]]
        return done, told["next"], told["is_recommended"]

    for path in ("/api/lessons/bridge/rook", "/api/lessons/chess/dragon", "/api/lessons/go/1"):
        assert (await client.ask("POST", path, token=kim))[0] == 400
    code = (await client.ask("POST", "/api/lessons/chess/rook", token=kim))[1]["code"]
    learner = await client.enter(code, kim)
    for action in actions_of("rook"):
        await learner.play(action)
    result = (await client.ask("GET", f"/api/rooms/{code}/result", token=kim))[1]
    assert (result["sequel"], result["lines"], result["can_review"]) == ("next-lesson", [], False)
    await learner.send("rematch")
    await learner.until(lambda state: state["view"]["lesson"]["name"] == "bishop")
    await learner.play("c1g5")
    assert (await client.ask("GET", "/api/rooms", token=kim))[1] == []
    assert await standing(kim) == (["rook"], "bishop", True)
    assert await standing(lee) == await standing(None) == ([], "rook", True)

    white, black = await client.table("chess")
    await white.play("e4")
    await black.play("resign")
    assert await standing(white.token) == ([], "rook", False)
