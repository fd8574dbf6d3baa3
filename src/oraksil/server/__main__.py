"""The server that `arcade.hosting` runs: it prints its links as JSON, and ends with its input."""

import json
import signal
import sys

from oraksil.arcade.hosting import Links
from oraksil.core.message import Refusal
from oraksil.programs import private_input
from oraksil.server import start
from oraksil.server.limits import Limits
from oraksil.storage.home import data_folder, start_log
from oraksil.storage.store import Store
from oraksil.text.translator import Translator


def _say(said: dict[str, object]) -> None:
    print(json.dumps(said), flush=True)


def _announce(links: Links) -> None:
    _say(links._asdict())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program that started it.
    start_log(verbose=False)
    where = start.Where(start.EVERY_ADDRESS, takes_any_port=True)
    database = Store(data_folder()).database.path
    text = Translator(sys.argv[1])
    party_host = text("cli.party.owners-name") if "party" in sys.argv[2:] else None
    try:
        start.run(database, where, Limits(), _announce, private_input().read, party_host)
    except Refusal as refusal:
        _say({"message": text(refusal.message)})


if __name__ == "__main__":
    main()
