"""What a worker can be asked to do. Arguments and outcomes travel as pickles."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, cast

from oraksil import registry
from oraksil.arcade.practice import unreviewed
from oraksil.arcade.training import reviews
from oraksil.core.bot import SKILLS, Hint, Review
from oraksil.core.coach import Study
from oraksil.core.contents import Format, Origin
from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.progress import no_progress
from oraksil.core.replay import Replay
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating, worked_out
from oraksil.protocol import codec
from oraksil.server.workers.job_queue import Lane
from oraksil.server.workers.worker import replies
from oraksil.storage.database.connection import Database
from oraksil.storage.formats import exchange
from oraksil.storage.formats.encodings import UnsureEncoding
from oraksil.storage.imports import importing
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.web import reel
from oraksil.web.presenter import presenter_of


def lane_of(game: Game, skill: int | None) -> Lane:
    """For a move of the computer. A hint has no skill, and is at full strength."""
    is_slow = game.slow_from_skill and (skill or max(SKILLS)) >= game.slow_from_skill
    return "slow" if is_slow else "quick"


def choose(game: str, options: Options, view: Any, rng: Rng) -> tuple[str, int]:
    """An action, and the milliseconds that it took to think of, less any wait for a core."""
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        began, used_before = time.monotonic(), _processor_seconds()
        action = bot.choose(view, rng)
        elapsed = time.monotonic() - began
    return action, round(1000 * min(elapsed, _processor_seconds() - used_before))


def _processor_seconds() -> float:
    """With those of any outside engine that has been closed."""
    return time.process_time() + os.times().children_user


def hint(game: str, options: Options, view: Any) -> Hint:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.hint(view)


def review(log: MatchLog, home: Path) -> Review:
    """Its caller has made sure that the match may be reviewed. `home` has the database."""
    if reviews.has_study(log.game):
        return _study(log, home).review
    with closing(Store(home)) as store:
        return reviews.review(log, no_progress, store, was_played_here=False)


def grade(player: PlayerId, home: Path) -> None:
    with closing(Store(home)) as store:
        unreviewed.grade_some(store, player)


def analysis(log: MatchLog, home: Path, text: Translator) -> bytes:
    studied = _study(log, home)
    shown = presenter_of(log.game).analysis(studied)
    return codec.encode({**shown, "retries": reviews.retry_offers(studied, text)})


def exploration(log: MatchLog, question: codec.Json) -> bytes:
    view = reviews.final_view(log, was_played_here=False)
    engine = registry.coach_part(log.game).engine_for(view, None, reviews.usual_engine())
    return codec.encode(presenter_of(log.game).explore(view, engine, question))


def annotated(
    log: MatchLog, origin: Origin, home: Path, text: Translator, tried: Sequence[Any] = ()
) -> str:
    kind, noted = cast(Format, registry.files_part(log.game)), _study(log, home).annotated(text)
    if tried:
        view = reviews.final_view(log, was_played_here=False)
        noted = presenter_of(log.game).with_tried(noted, view, tried)
    return exchange.written(kind, noted, origin)


def mistakes(log: MatchLog, home: Path, seats: list[Seat]) -> Options:
    return reviews.retry(_study(log, home), seats).options


def _study(log: MatchLog, home: Path) -> Study:
    with closing(Store(home)) as store:
        return reviews.study(log, replies.tell_progress, store, was_played_here=False)


def seating(log: MatchLog) -> Seating:
    return worked_out(registry.load(log.game), log)


_watched: list[tuple[MatchLog, Replay]] = []
"""The latest replay, whose next stretch is likely to be asked for next."""


def shots(log: MatchLog, around: int) -> bytes:
    if not (_watched and _watched[0][0] == log):
        _watched[:] = [(log, Replay(registry.load(log.game), log))]
    return codec.encode(reel.stretch(_watched[0][1], around))


class Imported(NamedTuple):
    notes: list[Message]
    could_skip: bool = False
    """Whether the file would be imported with `skip_bad`."""
    readings: Mapping[str, str] = {}
    """If the player has to pick its encoding: a few of its words in each likely one."""


def import_file(database: Path, path: Path, name: str, how: Mapping[str, Any]) -> Imported:
    try:
        with closing(Database(database)) as opened:
            report = importing.import_file(opened, path, replies.tell_progress, name=name, **how)
            return Imported(report.notes)
    except UnsureEncoding as unsure:
        question = Message("common.in-file", path=name, cause=unsure.message)
        return Imported([question], readings=unsure.readings)
    except exchange.CouldSkip as refusal:
        return Imported([Message("window.partly-bad", path=name, cause=refusal.fault)], True)
    except Refusal as refusal:
        renamed = {"path": name} if refusal.message.details.get("path") == str(path) else {}
        return Imported([Message(refusal.message.key, **refusal.message.details | renamed)])
