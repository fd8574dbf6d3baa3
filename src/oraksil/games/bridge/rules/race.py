"""The mode `race`: one die for everyone, and all choose at once, unseen.

A choice is `stay` or a path, and is stored with its seat, as `3,RRD`. The other actions are
`resign 3`, and `time_up`, which no seat may send.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import RESIGN, Payoffs, Result, Rules, Seat, Step, numbered_seats
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.events import Happening, event_of
from oraksil.games.bridge.rules.options import Category, bot_seats, track_text, typed
from oraksil.games.bridge.rules.track import TOOL_POINTS, Track
from oraksil.games.bridge.rules.view import PlayerView, View, result_of, standings, winners_of

MOST_ROLLS = 15
PLACE_POINTS = (10, 5, 2, 1)
"""For everyone who arrives on the first roll that brings anyone home, on the second, and so on."""
ROLLS_AFTER_FIRST_ARRIVAL = len(PLACE_POINTS) - 1
"""So that nobody who has arrived waits long, and every arrival has a place that scores."""
SECONDS_TO_CHOOSE = 10
STAY, TIME_UP = "stay", "time_up"


class Racer(NamedTuple):
    is_bot: bool
    cell: int = 0
    bridge_cards: int = 0
    collected: tuple[int, ...] = ()
    place: int | None = None
    score: int = 0
    trail: tuple[int, ...] = ()
    """The cells that the latest move stepped on."""
    gained: int = 0
    """The points that it brought."""
    has_left: bool = False


class RaceState(NamedTuple):
    seed: int
    category: str
    map_label: str
    map_text: str
    racers: tuple[Racer, ...]
    rolls: tuple[int, ...] = ()
    waiting: tuple[Seat, ...] = ()
    """Those who have yet to choose for the latest roll. The race is over when there are none."""
    choices: Mapping[Seat, str] = {}
    places_taken: int = 0
    last_roll: int = MOST_ROLLS
    moves: int = 0
    """How many times the pawns have moved."""
    was_stopped: bool = False

    @property
    def track(self) -> Track:
        return mapfile.parse(self.map_text)

    @property
    def standings(self) -> list[int]:
        return standings((racer.score for racer in self.racers), _resigned(self.racers))

    def racer(self, seat: Seat) -> Racer:
        return self.racers[int(seat) - 1]

    def steps_of(self, seat: Seat) -> int:
        return max(0, self.rolls[-1] - self.racer(seat).bridge_cards)


class RaceRules(Rules[RaceState, View]):
    def start(self, options: Options, seed: int) -> RaceState:
        text, racers = track_text(options), tuple(map(Racer, bot_seats(options)))
        mapfile.parse(text)  # A faulty map is refused now, and not at the first choice.
        return _rolled(
            RaceState(seed, Category.of(options).key, typed(options)["map"], text, racers)
        )

    def seats(self, state: RaceState) -> tuple[Seat, ...]:
        return _seats(len(state.racers))

    def computer_seats(self, state: RaceState) -> tuple[Seat, ...]:
        return tuple(str(seat) for seat, racer in enumerate(state.racers, 1) if racer.is_bot)

    def to_act(self, state: RaceState) -> tuple[Seat, ...]:
        return state.waiting

    def legal_actions(self, state: RaceState, seat: Seat) -> list[str]:
        start, steps = state.racer(seat).cell, state.steps_of(seat)
        return [*_paths(state.map_text, start, steps, state.places_taken > 0), STAY]

    def seconds_to_choose(self, state: RaceState) -> int:
        return SECONDS_TO_CHOOSE

    def default_action(self, state: RaceState, seat: Seat) -> str:
        """The first path goes straight along the track. With no steps, there is only `stay`."""
        return self.legal_actions(state, seat)[0]

    def apply(self, state: RaceState, action: str) -> Step[RaceState]:
        match action.lower().split():
            case [word] if word == TIME_UP:
                stopped = state._replace(waiting=(), choices={}, was_stopped=True)
                return Step(stopped, TIME_UP, [Message("bridge.race.event.time-up")])
            case [word, seat] if word == RESIGN and seat in self.seats(state):
                return _resign(state, seat)
        named, choice = _seat_and_choice(action)
        return _choose(state, named or state.waiting[0], choice)

    def apply_as(self, state: RaceState, seat: Seat, action: str) -> Step[RaceState]:
        words = action.lower().split()
        if words in ([RESIGN], [RESIGN, seat]):
            return _resign(state, seat)
        if words == [TIME_UP]:
            raise Refusal("forbidden", "bridge.race.refused.time-up")
        named, choice = _seat_and_choice(action)
        if words[:1] == [RESIGN] or named not in (None, seat):
            raise Refusal("forbidden", "common.only-your-seat")
        return _choose(state, seat, choice)

    def can_resign(self, state: RaceState) -> bool:
        return True

    def is_secret(self, action: str) -> bool:
        """No choice can be taken back either: it would be made again with the next die known."""
        return _seat_and_choice(action)[0] is not None

    def is_over(self, state: RaceState) -> bool:
        return not state.waiting

    def payoffs(self, state: RaceState) -> Payoffs:
        return dict(zip(self.seats(state), state.standings, strict=True))

    def result(self, state: RaceState) -> Result | None:
        bots = [racer.is_bot for racer in state.racers]
        result = result_of(state.standings, bots, state.category)
        if result and state.was_stopped:  # Otherwise whoever leads at a keyboard could call time.
            return result._replace(won=False, details={"unranked": True})
        return result

    def view(self, state: RaceState) -> View:
        return self.view_for(state, None)

    def view_for(self, state: RaceState, seat: Seat | None) -> View:
        """`turn` and `steps` are the seat's own. Without one, they are the first awaited seat's."""
        turn = seat or next(iter(state.waiting), None)
        turn = turn if turn in state.waiting else None
        field, over = _field(state.map_text, state.racers), not state.waiting
        view: View = {
            "turn": int(turn) if turn else None,
            "roll": state.rolls[-1],
            "steps": state.steps_of(turn) if turn else None,
            "winners": winners_of(state.standings) if over else [],
            "over": over,
            "players": field.players,
            "forward_only": state.places_taken > 0,
            "tools_rule": "once",
            "map": state.map_label,
            "track": state.map_text,
            "race": {
                "rolls": list(state.rolls),
                "last_roll": state.last_roll,
                "moves": state.moves,
                "waiting": _numbers(state.waiting),
                "trails": field.trails,
                "gained": field.gained,
                "seat": int(seat) if seat else None,
                "choice": state.choices.get(seat) if seat else None,
            },
        }
        if field.resigned:
            view["resigned"] = field.resigned
        return view


def place_points(place: int | None) -> int:
    return PLACE_POINTS[place - 1] if place else 0


def _seat_and_choice(action: str) -> tuple[Seat | None, str]:
    """
    >>> _seat_and_choice("12, r r d"), _seat_and_choice("stay")
    (('12', 'RRD'), (None, 'STAY'))
    """
    text = "".join(action.split()).upper()
    seat, comma, choice = text.partition(",")
    return (seat, choice) if comma and seat.isdecimal() else (None, text)


def _choose(state: RaceState, seat: Seat, typed_choice: str) -> Step[RaceState]:
    if seat not in state.waiting:
        raise Refusal("turn", "bridge.race.refused.not-awaited")
    if typed_choice == "ROLL":
        raise Refusal("phase", "bridge.race.refused.rolled")
    if typed_choice == STAY.upper():
        choice = STAY
    elif steps := state.steps_of(seat):
        start, forward_only = state.racer(seat).cell, state.places_taken > 0
        choice = state.track.walk(start, typed_choice, steps, forward_only=forward_only).path
    else:
        raise Refusal("length", "bridge.race.refused.no-steps")
    state, events = _without(state._replace(choices={**state.choices, seat: choice}), seat)
    return Step(state, f"{seat},{choice}", events)


def _resign(state: RaceState, seat: Seat) -> Step[RaceState]:
    racer = state.racer(seat)
    if racer.has_left or racer.is_bot:
        raise Refusal("phase", "bridge.refused.not-racing", seat=seat)
    racers = list(state.racers)
    racers[int(seat) - 1] = racer._replace(has_left=True)
    choices = {other: choice for other, choice in state.choices.items() if other != seat}
    state, events = _without(state._replace(racers=tuple(racers), choices=choices), seat)
    return Step(state, f"{RESIGN} {seat}", [event_of(Happening.RESIGNED, seat=int(seat)), *events])


def _without(state: RaceState, seat: Seat) -> tuple[RaceState, list[Message]]:
    """That seat is no longer awaited. If it was the last, all move and the die is rolled again."""
    state = state._replace(waiting=tuple(other for other in state.waiting if other != seat))
    if state.waiting or not state.choices:
        return state, []
    racers = tuple(_moved(state, each) for each in _seats(len(state.racers)))
    state, events = state._replace(racers=racers, choices={}, moves=state.moves + 1), []
    place = state.places_taken + 1
    if seats := [number for number, racer in enumerate(racers, 1) if racer.place == place]:
        last_roll = min(state.last_roll, len(state.rolls) + ROLLS_AFTER_FIRST_ARRIVAL)
        state = state._replace(places_taken=place, last_roll=last_roll)
        details = {"count": len(seats), "place": place, "points": place_points(place)}
        events.append(Message("bridge.race.event.arrived", **details))
    if len(state.rolls) < state.last_roll and any(map(_is_racing, racers)):
        state = _rolled(state)
        details = {"number": len(state.rolls), "last": state.last_roll, "roll": state.rolls[-1]}
        events.append(Message("bridge.race.event.rolled", **details))
    return state, events


def _rolled(state: RaceState) -> RaceState:
    roll = Rng(state.seed, "race", len(state.rolls) + 1).between(1, 6)
    waiting = tuple(str(seat) for seat, racer in enumerate(state.racers, 1) if _is_racing(racer))
    return state._replace(rolls=(*state.rolls, roll), waiting=waiting)


def _moved(state: RaceState, seat: Seat) -> Racer:
    racer, choice = state.racer(seat)._replace(trail=(), gained=0), state.choices.get(seat)
    if choice is None:
        return racer
    if choice == STAY:
        return racer._replace(bridge_cards=max(0, racer.bridge_cards - 1))
    track = state.track
    walk = track.walk(racer.cell, choice, state.steps_of(seat))
    place = state.places_taken + 1 if walk.last == track.end else None
    tool = 0 if walk.last in racer.collected else TOOL_POINTS.get(track.cells[walk.last].kind, 0)
    gained = tool + place_points(place)
    return racer._replace(
        cell=walk.last,
        bridge_cards=racer.bridge_cards + walk.crossings,
        collected=(*racer.collected, walk.last) if tool else racer.collected,
        place=place,
        score=racer.score + gained,
        trail=walk.cells[1:],
        gained=gained,
    )


def _is_racing(racer: Racer) -> bool:
    return racer.place is None and not racer.has_left


def _resigned(racers: tuple[Racer, ...]) -> list[int]:
    """Someone who leaves after they have arrived keeps their score."""
    return [seat for seat, racer in enumerate(racers, 1) if racer.has_left and not racer.place]


# Each choice makes a view for every seat, and these parts of it are the same for all of them.

_seats = lru_cache(maxsize=None)(numbered_seats)


@lru_cache(maxsize=16)
def _numbers(seats: tuple[Seat, ...]) -> list[int]:
    return list(map(int, seats))


@lru_cache(maxsize=512)
def _paths(map_text: str, start: int, steps: int, forward_only: bool) -> tuple[str, ...]:
    walks = mapfile.parse(map_text).walks(start, steps, forward_only=forward_only)
    return tuple(walk.path for walk in walks if walk.path)


class _Field(NamedTuple):
    players: list[PlayerView]
    trails: list[list[int]]
    gained: list[int]
    resigned: list[int]


@lru_cache(maxsize=16)
def _field(map_text: str, racers: tuple[Racer, ...]) -> _Field:
    track = mapfile.parse(map_text)
    return _Field(
        [_player_view(track, racer) for racer in racers],
        [list(racer.trail) for racer in racers],
        [racer.gained for racer in racers],
        _resigned(racers),
    )


def _player_view(track: Track, racer: Racer) -> PlayerView:
    cell, kinds = track.cells[racer.cell], [track.cells[each].kind for each in racer.collected]
    return {
        "x": cell.x,
        "y": cell.y,
        "bridge_cards": racer.bridge_cards,
        "tools": {tool.value: kinds.count(tool) for tool in TOOL_POINTS},
        "score": racer.score,
        "place": racer.place,
        "bot": racer.is_bot,
        "cell": racer.cell,
        "collected": sorted(racer.collected),
    }
