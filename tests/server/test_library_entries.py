"""Dares from the library, and whose side a replay takes."""

from oraksil.arcade.daily import dares


async def latest(client, token):
    return (await client.ask("GET", "/api/matches", token=token))[1]["matches"][0]


async def test_a_replay_knows_each_callers_seat(in_memory):
    client = await in_memory()
    white, black = await client.table("chess")
    await white.play("e4")
    await black.play("resign")
    entry = await latest(client, black.token)
    assert (entry["players"], entry["dare"]) == ("Kim vs Lee", None)
    for token, seat in ((white.token, "white"), (black.token, "black"), (None, None), ("x", None)):
        _, told = await client.ask("GET", f"/api/replays/{entry['replay']}", token=token)
        assert told["own_seat"] == seat


async def test_the_library_dares_a_friend_to_the_same_secret(in_memory):
    client = await in_memory()
    [kim] = await client.table("baseball", 1)
    while not kim.state["payoffs"]:
        await kim.play(fitting_guess(kim.state["view"]["guesses"]))
    entry, guesses = await latest(client, kim.token), kim.state["view"]["guesses"]
    dared = dares.match_of(entry["dare"])
    dared.act(guesses[-1]["guess"])
    assert (dared.over, dared.occasion.to_beat, entry["players"]) == (True, len(guesses), "Kim")


def fitting_guess(guesses):
    def fits(secret, guess, strikes, balls):
        in_place = sum(a == b for a, b in zip(secret, guess, strict=True))
        return (in_place, len(set(secret) & set(guess)) - in_place) == (strikes, balls)

    secrets = (f"{number:03}" for number in range(1000) if len(set(f"{number:03}")) == 3)
    return next(s for s in secrets if "0" not in s and all(fits(s, **each) for each in guesses))
