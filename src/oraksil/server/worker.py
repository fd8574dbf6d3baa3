"""A process that thinks for the server: `python -m oraksil.server.worker`.

It answers each pickled job with a pickled outcome, and perhaps with its progress before that.
Only its own server writes to it.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, BinaryIO, cast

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
from oraksil.storage import exchange
from oraksil.storage.database import Database
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.web import reel
from oraksil.web.presenter import presenter_of

LENGTH = struct.Struct("!I")
"""Goes before each pickle."""


class _Replies:
    stream: BinaryIO | None = None
    _percent = 0

    def send(self, frame: bytes) -> None:
        if self.stream:
            self.stream.write(frame)
            self.stream.flush()

    def tell_progress(self, share: float) -> None:
        if round(100 * share) != self._percent:
            self._percent = round(100 * share)
            self.send(framed(("progress", share)))


_replies = _Replies()


def choose(game: str, options: Options, view: Any, rng: Rng) -> str:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.choose(view, rng)


def hint(game: str, options: Options, view: Any) -> Hint:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.hint(view)


def review(log: MatchLog, home: Path | None = None) -> Review:
    """Its caller has made sure that the match may be reviewed. `home` has the database."""
    if reviews.has_study(log.game):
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


def _study(log: MatchLog, home: Path | None) -> Study:
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(home))) if home else None
        return reviews.study(log, _replies.tell_progress, store, was_played_here=False)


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
        fault = refusal.message.details["cause"].details["cause"]  # Less the flag's name.
        return [Message("window.partly-bad", path=name, cause=fault)], True
    except Refusal as refusal:
        renamed = {"path": name} if refusal.message.details.get("path") == str(path) else {}
        return [Message(refusal.message.key, **refusal.message.details | renamed)], False


def framed(value: object) -> bytes:
    pickled = pickle.dumps(value)
    return LENGTH.pack(len(pickled)) + pickled


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """In a thread, so that a server's death ends even the longest thought."""
    while header := sys.stdin.buffer.read(LENGTH.size):
        jobs.put(sys.stdin.buffer.read(LENGTH.unpack(header)[0]))
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(10)
    _replies.stream = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A bot's `print` must not land among the replies.
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    while True:
        try:
            job, arguments = pickle.loads(jobs.get())
            reply = framed(("done", job(*arguments)))
        except Refusal as refusal:
            reply = framed(("refused", (refusal.code, refusal.message)))
        except Exception:
            reply = framed(("failed", traceback.format_exc()))
        _replies.send(reply)


if __name__ == "__main__":
    main()
