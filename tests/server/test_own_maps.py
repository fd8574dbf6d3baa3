"""Maps of one's own in the pages' set-up."""

from tests.server.test_library import owners_token

STRAIGHT, BENT = "S R\nC L R\nE\n", "S R\nC L D\nE\n"


async def test_the_owners_map_is_kept_and_what_was_previewed_is_played(own_server):
    async def add(name, data, token, more=""):
        path = f"/api/games/bridge/files?name={name}{more}"
        return (await client.ask("POST", path, None, token, data=data))[1]

    async def set_up(**answers):
        body = {"way": "computer", "answers": answers}
        return (await client.ask("POST", "/api/games/bridge/set-up", body, owner))[1]

    server, client = own_server()
    owner, kept = await owners_token(server, client), server.home / "maps" / "mine.map"
    for encoding in ("cp949", "utf-16"):
        korean = f"# 우리 반 지도입니다\n{STRAIGHT}".encode(encoding)
        assert (await add("mine.map", korean, None))["answers"] == {"track": STRAIGHT}
    assert "line 2" in (await add("bad.map", b"S R\nX\n", owner))["message"]
    assert "1 MB" in (await add("big.map", b"#" * (2**20 + 1), owner))["message"]
    assert not kept.parent.exists()

    for _ in ("new", "the same again"):
        assert (await add("../mine.txt", korean, owner))["answers"] == {"map": str(kept)}
    assert "mine.map" in (await add("mine.map", BENT.encode(), owner))["question"]
    await add("mine.map", BENT.encode(), await client.guest(), "&replace")
    assert kept.read_bytes() == korean
    await add("mine.map", BENT.encode(), owner, "&replace")
    form = await set_up(map=str(kept))
    assert form["preview"]["cells"][-1] == ["E", 1, 1]

    kept.write_text("S R\n")
    code = await client.room(owner, "bridge", **form["options"])
    view = (await client.enter(code, owner)).state["view"]
    assert (view["map"], view["track"]) == ("mine.map", BENT)
    [question] = [each for each in (await set_up(map=str(kept)))["questions"] if each["fault"]]
    assert (question["value"], "there is no end" in question["fault"]) == ("1", True)
    assert (await set_up(map="random"))["preview"] is None
