"""What a worker can be asked to do. Arguments and outcomes travel as pickles."""

from contextlib import closing
from pathlib import Path
from typing import Any, cast

from oraksil import registry, wire
from oraksil.arcade import reviews
from oraksil.core.bot import Hint, Review
from oraksil.core.coach import Study
from oraksil.core.contents import Format, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.replay import Replay
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating, worked_out
from oraksil.server.worker import replies
from oraksil.storage import exchange
from oraksil.storage.database import Database
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.web import reel
from oraksil.web.presenter import presenter_of


def choose(game: str, options: Options, view: Any, rng: Rng) -> str:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.choose(view, rng)


def hint(game: str, options: Options, view: Any) -> Hint:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.hint(view)


def review(log: MatchLog, home: Path | None = None) -> Review:
    """Its caller has made sure that the match may be reviewed. `home` has the database."""
    if home and reviews.has_study(log.game):
        return _study(log, home).review
    return reviews.review(log, no_progress, was_played_here=False)


def analysis(log: MatchLog, home: Path, text: Translator) -> bytes:
    studied = _study(log, home)
    shown = presenter_of(log.game).analysis(studied)
    return wire.encode({**shown, "retries": reviews.retry_offers(studied, text)})


def exploration(log: MatchLog, question: wire.Json) -> bytes:
    view = reviews.final_view(log, was_played_here=False)
    engine = registry.coach_part(log.game).engine_for(view, None, reviews.usual_engine())
    return wire.encode(presenter_of(log.game).explore(view, engine, question))


def annotated(log: MatchLog, played_at: float | None, home: Path, text: Translator) -> str:
    kind = cast(Format, registry.files_part(log.game))
    return kind.write(_study(log, home).annotated(text), played_at)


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
    return wire.encode(reel.stretch(_watched[0][1], around))


def import_file(
    database: Path, path: Path, name: str, skip_bad: bool
) -> tuple[list[Message], bool]:
    """What to tell the player, and whether the file would be imported with `skip_bad`."""
    try:
        with closing(Database(database)) as opened:
            contents = exchange.read_file(path, skip_bad=skip_bad)
            return exchange.add_contents(opened, contents, Path(name)), False
    except exchange.CouldSkip as refusal:
        return [Message("window.partly-bad", path=name, cause=refusal.fault)], True
    except Refusal as refusal:
        renamed = {"path": name} if refusal.message.details.get("path") == str(path) else {}
        return [Message(refusal.message.key, **refusal.message.details | renamed)], False
