"""Named opponents, in rooms."""

from oraksil.games.chess import GAME
from tests.chess.test_opponents import MATE_IN_ONE


async def test_a_guest_may_name_one_and_goes_on_to_the_next(in_memory):
    client = await in_memory()
    options = {"rules": "standard", "black": "computer", "fen": MATE_IN_ONE, "opponent": "chick"}
    [kim] = await client.table("chess", 1, **options)
    assert kim.state["seats"]["black"]["opponent"]["face"] == "/games/chess/faces/chick.svg"
    await kim.play("Ra8")
    _, result = await client.ask("GET", f"/api/rooms/{kim.code}/result", token=kim.token)
    _, replay = await client.ask("GET", f"/api/replays/{result['replay']}")
    assert replay["seats"]["black"]["opponent"]["name"] == "chick"
    assert result["next_opponent"]["name"] == "rabbit"
    await kim.send("rematch", harder=True)
    state = await kim.until(lambda state: not state["payoffs"])
    assert state["seats"]["white"]["opponent"]["name"] == "rabbit"


async def test_set_up_offers_a_newcomer_a_gentle_one_and_still_takes_a_skill(in_memory):
    client = await in_memory()
    for answers, chosen in (
        ({}, "rabbit"),
        ({"skill": 5}, "dragon"),
        ({"opponent": "x"}, "rabbit"),
    ):
        body = {"way": "computer", "answers": answers}
        _, form = await client.ask("POST", "/api/games/chess/set-up", body)
        [question] = [each for each in form["questions"] if "opponents" in each]
        assert question["value"] == chosen
        assert [each["name"] for each in question["opponents"] if each["is_suggested"]] == [
            "rabbit"
        ]
        assert GAME.ladder.named(chosen).skill == GAME.configure(form["options"])["skill"]
