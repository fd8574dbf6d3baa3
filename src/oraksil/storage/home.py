"""The data folder, and the log file in it."""

import logging
import os
import time
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("ORAKSIL_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("oraksil", appauthor=False)


class _LogFormat(logging.Formatter):
    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:  # noqa: N802
        now = time.localtime(record.created)
        return time.strftime(f"%Y-%m-%d {now.tm_hour}:%M:%S", now)


class _SharedLog(RotatingFileHandler):
    def doRollover(self) -> None:  # noqa: N802
        try:
            super().doRollover()
        except OSError:  # Windows renames no file that another program has open.
            self.maxBytes = 0


def start_log(*, verbose: bool) -> None:
    handlers: list[logging.Handler] = [
        logging.StreamHandler() if verbose else logging.NullHandler()
    ]
    # A folder that cannot be written is reported once, by the store, and stops no game.
    logging.raiseExceptions = False
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        path = data_folder() / "oraksil.log"
        handlers.append(_SharedLog(path, "a", 500_000, backupCount=2, encoding="utf-8"))
    for handler in handlers:
        handler.setFormatter(_LogFormat("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=handlers, force=True)
