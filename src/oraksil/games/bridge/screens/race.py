"""The standings of the mode `race`, as the console and the window list them."""

from oraksil.core.message import Message
from oraksil.games.bridge.rules import race
from oraksil.games.bridge.rules.view import View, standings


def followed_seat(view: View) -> int:
    """The player whom a screen is about: its own, or whoever chooses next, or else a winner."""
    own = view["race"]["seat"] if "race" in view else None
    return own or view["turn"] or view["winners"][0]


def listed(view: View, own: int, most: int) -> list[tuple[int, int]]:
    """The rank and seat of the best players. `own` takes the last row, if it is not among them."""
    scores = standings((each["score"] for each in view["players"]), view.get("resigned", ()))
    seats = sorted(range(1, len(scores) + 1), key=lambda seat: -scores[seat - 1])[:most]
    if own not in seats:
        seats[-1] = own
    return [(1 + sum(score > scores[seat - 1] for score in scores), seat) for seat in seats]


def roll_number(view: View) -> Message:
    return Message(
        "bridge.race.roll", number=len(view["race"]["rolls"]), last=view["race"]["last_roll"]
    )


def sum_of(view: View, seat: int) -> Message:
    """Where a player's points came from."""
    player = view["players"][seat - 1]
    finish = race.place_points(player["place"])
    standing = f"bridge.place.{player['place']}" if player["place"] else "bridge.window.no-place"
    tools = player["score"] - finish
    return Message("bridge.web.sum", finish=finish, standing=Message(standing), tools=tools)


def rules_in_brief() -> Message:
    rolls = {"most": race.MOST_ROLLS, "after": race.ROLLS_AFTER_FIRST_ARRIVAL}
    return Message("bridge.race.rules", places=race.PLACE_POINTS, **rolls)


def is_shared_screen(view: View) -> bool:
    """Whether several people choose here, one after another."""
    people = sum(not player["bot"] for player in view["players"])
    return view["race"]["seat"] is None and people > 1
