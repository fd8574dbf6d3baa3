"""Our own match file. It is data only: nothing in it is ever opened or run."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from oraksil import registry
from oraksil.core.bot import SKILLS
from oraksil.core.contents import Contents, Origin
from oraksil.core.game import Game
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import Option
from oraksil.core.progress import Progress, no_progress
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.storage.database import rows

SUFFIX = ".json"
FORMAT = "oraksil-match"
VERSION = 1
MOST_ACTIONS = 100_000
MOST_TICKS = 2_000_000

_LONGEST_NAME = 4096
_FIELDS = {"game": str, "options": dict, "seed": int, "actions": list}


def write(
    log: MatchLog, played_at: float | None = None, occupants: Mapping[Seat, Occupant] = {}
) -> str:
    document = as_json(log)
    if played_at is not None:
        document["date"] = datetime.fromtimestamp(int(played_at)).astimezone().isoformat()
    if occupants:
        document["players"] = {
            seat: {"kind": who.kind, "skill": who.skill, "name": who.name}
            | ({"forfeited": True} if who.forfeited else {})
            for seat, who in occupants.items()
        }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def as_json(log: MatchLog) -> dict[str, Any]:
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    document |= {field: getattr(log, field) for field in (*_FIELDS, "assisted", "over")}
    if log.game in registry.names():
        document["options"] = registry.load(log.game).as_first_released(log.options)
    if log.result and log.result.name:
        document["name"] = log.result.name
    return document


def recognises(text: str) -> bool:
    """PGN may also open with a bracket, as in `[Event` or `{"Best by test"}`, but never with this.

    >>> recognises('{"format": "oraksil-match", "ver'), recognises('{"Best by test"} 1. e4')
    (True, False)
    """
    return bool(re.match(r"\s*\{", text) and re.search(rf'"format"\s*:\s*"{FORMAT}"', text))


def looks_like_json(text: str) -> bool:
    """If no game can read such a file either, `read` says what is wrong with it."""
    return bool(re.match(r'\s*(\{\s*(["}]|$)|\[\s*(["{}\[\]]|$))', text))


def read(text: str, _progress: Progress = no_progress) -> Contents:
    """Check a file by playing it through. Its own claims of how it ended count for nothing."""
    document = _document(text)
    game = registry.load(str(Option("game", None, registry.names()).parse(document["game"])))
    # Every export has this field, and is as long as its match was. The limits catch a slip in a
    # file that was written some other way, before hours are spent on playing it through.
    if "over" not in document:
        _check_length(game, document["actions"])
    match = Match(game, game.restore(document["options"]), document["seed"], assisted=True)
    match.act_all(_reporting(document["actions"], _progress))
    # An imported position may have comments, and no moves.
    if not match.has_begun and game.without_notes(match.options) == match.options:
        raise Refusal("file", "files.no-actions")
    log, name = match.log(), document.get("name")
    if log.result and log.result.name and isinstance(name, str) and name.isprintable():
        log = log._replace(result=log.result._replace(name=name[:20]))
    origin = Origin(_occupants(document, match), _date(document))
    return Contents(game.name, matches=[log], origins=[origin])


def _occupants(document: dict[str, Any], match: Match) -> dict[Seat, Occupant]:
    try:
        found = {
            seat: Occupant(
                who.get("kind", "person"),
                who.get("skill"),
                who.get("name"),
                forfeited=who.get("forfeited") is True,
            )
            for seat, who in (document.get("players") or {}).items()
        }
        is_sound = all(
            seat in match.seats
            and who.kind in ("person", "computer")
            and (who.skill is None or (type(who.skill) is int and who.skill in SKILLS))
            and (who.name is None or (type(who.name) is str and len(who.name) <= _LONGEST_NAME))
            for seat, who in found.items()
        )
    except AttributeError:
        is_sound = False
    if not is_sound:
        raise Refusal("file", "files.bad-field", field="players")
    return found


def _date(document: dict[str, Any]) -> float | None:
    if document.get("date") is None:
        return None
    with suppress(TypeError, ValueError, OverflowError, OSError):
        if rows.is_date(seconds := datetime.fromisoformat(document["date"]).timestamp()):
            return seconds
    raise Refusal("file", "files.bad-field", field="date")


def _document(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
        json.dumps(document, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise Refusal("file", "files.bad-json").within(
            "common.at-line", line=error.lineno
        ) from None
    except RecursionError:
        raise Refusal("file", "files.too-deep") from None
    except UnicodeError:
        raise Refusal("file", "files.half-a-letter") from None
    except ValueError:  # A number of thousands of digits.
        raise Refusal("file", "files.bad-json") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("file", "files.not-a-match")
    _expect(document, "version", int)
    if document["version"] != VERSION:
        raise Refusal("file", "files.other-version", version=document["version"])
    for field, kind in _FIELDS.items():
        _expect(document, field, kind)
    if not all(isinstance(action, str) for action in document["actions"]):
        raise Refusal("file", "files.bad-field", field="actions")
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise Refusal("file", "files.field-twice", field=name)
        found[name] = value
    return found


def _reporting(actions: list[str], progress: Progress) -> Iterator[str]:
    stride = len(actions) // 200 + 1
    for number, action in enumerate(actions):
        if number % stride == 0:
            progress(number / len(actions))
        yield action


def _expect(document: dict[str, Any], field: str, kind: type) -> None:
    if type(document.get(field)) is not kind:
        raise Refusal("file", "files.bad-field", field=field)


def _check_length(game: Game, actions: list[str]) -> None:
    limit = MOST_TICKS if game.real_time else MOST_ACTIONS
    steps = 0
    for number, action in enumerate(actions, 1):
        try:
            steps += game.rules.unfold(action)[1]
        except Refusal as refusal:
            raise refusal.within("common.at-action", number=number, action=action) from None
        if steps > limit:
            key = "files.too-many-ticks" if game.real_time else "files.too-many-actions"
            raise Refusal("file", key, limit=limit)
