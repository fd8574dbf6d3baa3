"""The rules of Bridge. An action is `stay`, `roll`, or a path such as `RRD`.

On a server a player may also leave the race, which is stored as `resign 2`.
"""

from collections.abc import Sequence
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from oraksil.core.history import extended
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import RESIGN, Payoffs, Result, Rules, Seat, Step, numbered_seats
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.events import Happening, event_of
from oraksil.games.bridge.rules.options import Category, bot_seats, track_text, typed
from oraksil.games.bridge.rules.track import TOOL_POINTS, Kind, Track
from oraksil.games.bridge.rules.view import PlayerView, View, result_of, standings, winners_of

PLAYER_COUNTS = (2, 3, 4)
TOOL_RULES = ("once", "always")
PLACE_POINTS = {1: 7, 2: 3, 3: 1}


class Player(NamedTuple):
    cell: int = 0
    bridge_cards: int = 0
    rolls: Sequence[int] = ()
    collected: Sequence[int] = ()
    """The cell of each tool held."""
    place: int | None = None
    is_bot: bool = False
    tool_counts: tuple[int, ...] = (0,) * len(TOOL_POINTS)
    """Of each kind. Counting `collected` at every turn would make a long race ever slower."""

    def with_tool(self, kind: Kind, cell: int) -> "Player":
        held = zip(TOOL_POINTS, self.tool_counts, strict=True)
        counts = tuple(count + (tool is kind) for tool, count in held)
        return self._replace(collected=extended(self.collected, cell), tool_counts=counts)


class State(NamedTuple):
    seed: int
    options: Options
    map_label: str
    map_text: str
    track: Track
    tools_rule: str
    players: tuple[Player, ...]
    seat: int = 1
    roll: int | None = None
    steps: int | None = None
    """Set only while a path is awaited."""
    resigned: tuple[int, ...] = ()

    @property
    def player(self) -> Player:
        return self.players[self.seat - 1]

    @property
    def finishers(self) -> int:
        return sum(player.place is not None for player in self.players)

    @property
    def racing(self) -> list[int]:
        unplaced = (seat for seat, player in enumerate(self.players, 1) if player.place is None)
        return [seat for seat in unplaced if seat not in self.resigned]

    @property
    def standings(self) -> list[int]:
        return standings(map(self.score_of, self.players), self.resigned)

    def with_player(self, player: Player) -> "State":
        players = (*self.players[: self.seat - 1], player, *self.players[self.seat :])
        return self._replace(players=players)

    def score_of(self, player: Player) -> int:
        for_place = PLACE_POINTS[player.place] if player.place else 0
        return for_place + sum(map(mul, TOOL_POINTS.values(), player.tool_counts))


class BridgeRules(Rules[State, View]):
    def start(self, options: Options, seed: int) -> State:
        chosen = typed(options)
        if chosen["players"] not in PLAYER_COUNTS:
            raise Refusal("option", "bridge.refused.players", players=chosen["players"])
        text = track_text(options)
        players = tuple(Player(is_bot=is_bot) for is_bot in bot_seats(options))
        track = mapfile.parse(text)
        return State(seed, options, chosen["map"], text, track, chosen["tools"], players)

    def seats(self, state: State) -> tuple[Seat, ...]:
        return numbered_seats(len(state.players))

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(str(seat) for seat, player in enumerate(state.players, 1) if player.is_bot)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (str(state.seat),)

    def legal_actions(self, state: State, seat: Seat) -> list[str]:
        if state.steps is None:
            return ["stay", "roll"]
        walks = state.track.walks(state.player.cell, state.steps, forward_only=state.finishers > 0)
        return [walk.path for walk in walks]

    def payoffs(self, state: State) -> Payoffs:
        return dict(zip(self.seats(state), state.standings, strict=True))

    def apply(self, state: State, action: str) -> Step[State]:
        word = "".join(action.split()).upper()
        if word.startswith("RESIGN") and word.removeprefix("RESIGN") in self.seats(state):
            return _resign(state, int(word[-1]))
        if state.steps is not None:
            if word in ("STAY", "ROLL"):
                raise Refusal("phase", "bridge.refused.path-awaited", steps=state.steps)
            return _move(state, word, state.steps)
        if word == "STAY":
            return _stay(state)
        if word == "ROLL":
            return _roll(state)
        raise Refusal("phase", "bridge.refused.roll-first")

    def apply_as(self, state: State, seat: Seat, action: str) -> Step[State]:
        word = "".join(action.split()).lower()
        if word in (RESIGN, RESIGN + seat):
            return _resign(state, int(seat))
        if word.upper().startswith("RESIGN"):
            raise Refusal("forbidden", "common.only-your-seat")
        return super().apply_as(state, seat, action)

    def can_resign(self, state: State) -> bool:
        return True

    def is_idle(self, state: State, action: str) -> bool:
        return "".join(action.split()).upper() == "STAY" and not state.player.bridge_cards

    def is_over(self, state: State) -> bool:
        return len(state.racing) == 1

    def view(self, state: State) -> View:
        over = self.is_over(state)
        view: View = {
            "turn": None if over else state.seat,
            "roll": state.roll,
            "steps": state.steps,
            "winners": winners_of(state.standings) if over else [],
            "over": over,
            "players": [_player_view(state, player) for player in state.players],
            "forward_only": state.finishers > 0,
            "tools_rule": state.tools_rule,
            "map": state.map_label,
            "track": state.map_text,
        }
        if state.resigned:
            view["resigned"] = sorted(state.resigned)
        return view

    def result(self, state: State) -> Result | None:
        bots = (player.is_bot for player in state.players)
        return result_of(state.standings, bots, category_of(state.options))


def category_of(options: Options) -> str:
    return Category.of(options).key


def _resign(state: State, seat: int) -> Step[State]:
    if seat not in state.racing or state.players[seat - 1].is_bot:
        raise Refusal("phase", "bridge.refused.not-racing", seat=seat)
    state = state._replace(resigned=(*state.resigned, seat))
    after = _next_turn(state) if seat == state.seat else state
    if len(after.racing) == 1:
        after = after._replace(steps=None)
    return Step(after, f"{RESIGN} {seat}", [event_of(Happening.RESIGNED, seat=seat)])


def _stay(state: State) -> Step[State]:
    cards = state.player.bridge_cards
    event = event_of(Happening.RESTED if cards else Happening.STAYED, seat=state.seat)
    state = state.with_player(state.player._replace(bridge_cards=max(cards - 1, 0)))
    return Step(_next_turn(state), "stay", [event])


def _roll(state: State) -> Step[State]:
    player, seat = state.player, state.seat
    # Each roll has a stream of its own, so nothing anyone does or takes back can change it.
    roll = Rng(state.seed, "die", seat, len(player.rolls) + 1).between(1, 6)
    player = player._replace(rolls=extended(player.rolls, roll))
    state = state.with_player(player)._replace(roll=roll)
    rolled = event_of(Happening.ROLLED, seat=seat, roll=roll)
    if roll <= player.bridge_cards:
        lost = event_of(Happening.LOST_TURN, seat=seat, cards=player.bridge_cards)
        return Step(_next_turn(state), "roll", [rolled, lost])
    return Step(state._replace(steps=roll - player.bridge_cards), "roll", [rolled])


def _move(state: State, path: str, steps: int) -> Step[State]:
    track, player, seat = state.track, state.player, state.seat
    walk = track.walk(player.cell, path, steps, forward_only=state.finishers > 0)
    player = player._replace(cell=walk.last, bridge_cards=player.bridge_cards + walk.crossings)
    events = [event_of(Happening.MOVED, seat=seat, path=walk.path, cells=walk.cells)]
    events += [
        event_of(Happening.BRIDGE, seat=seat, cell=here)
        for here, there in pairwise(walk.cells)
        if track.crosses(here, there)
    ]
    kind = track.cells[walk.last].kind
    if kind in TOOL_POINTS and (state.tools_rule == "always" or walk.last not in player.collected):
        player = player.with_tool(kind, walk.last)
        tool, points = Message(f"bridge.tool.{kind.value}"), TOOL_POINTS[kind]
        events.append(event_of(Happening.TOOL, seat=seat, cell=walk.last, tool=tool, points=points))
    if kind is Kind.END:
        place = state.finishers + 1
        player = player._replace(place=place)
        events.append(
            event_of(Happening.FINISHED, seat=seat, place=place, points=PLACE_POINTS[place])
        )
    return Step(_next_turn(state.with_player(player)), walk.path, events)


def _next_turn(state: State) -> State:
    racing = state.racing
    following = next((seat for seat in racing if seat > state.seat), racing[0])
    return state._replace(seat=following, steps=None)


def _player_view(state: State, player: Player) -> PlayerView:
    cell = state.track.cells[player.cell]
    return {
        "x": cell.x,
        "y": cell.y,
        "bridge_cards": player.bridge_cards,
        "tools": {tool.value: n for tool, n in zip(TOOL_POINTS, player.tool_counts, strict=True)},
        "score": state.score_of(player),
        "place": player.place,
        "bot": player.is_bot,
        "cell": player.cell,
        "rolls": list(player.rolls),
        "collected": sorted(set(player.collected)),
    }
