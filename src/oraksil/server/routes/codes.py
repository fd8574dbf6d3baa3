"""Finds what a typed code names. Rooms and parties share their codes, and a limit on guesses."""

from collections.abc import Callable
from sqlite3 import Connection

from oraksil.core.message import Refusal
from oraksil.server.caller import Caller
from oraksil.server.http.request import Request
from oraksil.server.limits import too_much
from oraksil.server.table.registry import CODE_LENGTH
from oraksil.storage.tables import parties, rooms


def look_up_code(
    request: Request, exists: Callable[[Connection, str], object], caller: Caller | None = None
) -> str:
    """The code in a request's path.

    An address that has guessed too often is told nothing, even of a right code. But whoever has a
    seat or is a member is let in, since the guesser may be a stranger behind the same proxy.
    """
    read, guesses = request.app.batcher.read, request.app.auth.wrong_codes[request.address]
    # A chat program may have taken the words after a link for a part of it.
    code = "".join(filter(str.isalnum, request.params["code"].upper()))[:CODE_LENGTH]

    def belongs(db: Connection, account: int) -> bool:
        return rooms.has_seat(db, code, account) or parties.has_member(db, code, account)

    if guesses.is_spent and not (
        caller and (caller.is_owner or read(lambda db: belongs(db, caller.account)))
    ):
        raise too_much("codes")
    if read(lambda db: exists(db, code)):
        return code
    guesses.take()
    raise Refusal("code", "server.refused.code")
