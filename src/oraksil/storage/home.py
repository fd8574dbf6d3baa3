"""The data folder, and the log file in it."""

import logging
import os
import time
from contextlib import suppress
from pathlib import Path

_LOG_BYTES = 500_000


def data_folder() -> Path:
    if chosen := os.environ.get("ORAKSIL_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("oraksil", appauthor=False)


def make_private_folder(folder: Path) -> None:
    """It holds sign-ins and games in progress, which other users of the computer must not read.

    A folder that the player has named, and that holds files already, may be shared on purpose.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        if not (os.environ.get("ORAKSIL_HOME") and any(folder.iterdir())):
            make_private(folder)


def make_private(path: Path) -> None:
    with suppress(OSError):  # It is someone else's, or the file system has no such modes.
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


class _LogFormat(logging.Formatter):
    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:  # noqa: N802
        now = time.localtime(record.created)
        return time.strftime(f"%Y-%m-%d {now.tm_hour}:%M:%S", now)


class _SharedLog(logging.FileHandler):
    """It rotates, but loads `logging.handlers` only to do so: that is a tenth of start-up."""

    _can_rotate = True

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        with suppress(OSError, ValueError):
            if self._can_rotate and self.stream and self.stream.tell() >= _LOG_BYTES:
                self._rotate()

    def _rotate(self) -> None:
        from logging.handlers import RotatingFileHandler

        # Windows renames no file that another program has open. Then the log grows for this run.
        self._can_rotate = False
        if self.stream:
            self.stream.close()
        try:
            if Path(self.baseFilename).stat().st_size >= _LOG_BYTES:  # Or another was first.
                RotatingFileHandler(self.baseFilename, backupCount=2, delay=True).doRollover()
            self._can_rotate = True
        finally:
            self.stream = self._open()


def start_log(*, verbose: bool) -> None:
    handlers: list[logging.Handler] = [
        logging.StreamHandler() if verbose else logging.NullHandler()
    ]
    # A folder that cannot be written is reported once, by the store, and stops no game.
    logging.raiseExceptions = False
    with suppress(OSError):
        make_private_folder(data_folder())
        path = data_folder() / "oraksil.log"
        handlers.append(_SharedLog(path, encoding="utf-8", errors="backslashreplace"))
        make_private(path)
    for handler in handlers:
        handler.setFormatter(_LogFormat("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=handlers, force=True)
