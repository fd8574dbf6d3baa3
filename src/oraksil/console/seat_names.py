"""Says people's names where a game's words speak of a seat."""

import re
from collections.abc import Mapping
from copy import copy
from typing import Any

from oraksil.console.io import Console
from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.text.translator import Translator

# In a template: "Player {seat}", "플레이어 {seat:이/가}", "player 2", "플레이어 1이" or "{seat}번".
_SEAT = (
    r"(?:[Pp]layers?|플레이어) "
    r"(?:\{(?P<field>\w+)(?P<format>:[^}]*)?\}|(?P<number>\d)(?P<subject>[이가]\b)?)"
    r"|\{(?P<counted>seat)\}번"
)


def names_in(occupants: Mapping[Seat, Occupant]) -> dict[Seat, str | Message]:
    """Among people with names, the computer is not called a player either."""
    named = {seat: who.name for seat, who in occupants.items() if who.is_person and who.name}
    computers = {
        seat: who.name or Message("players.computer-in", seat=seat)
        for seat, who in occupants.items()
        if named and seat.isdecimal() and not who.is_person
    }
    return {**named, **computers}


def saying_names(console: Console, names: Mapping[Seat, str | Message]) -> Console:
    named = copy(console)
    named.text = SeatNamer(console.text.language, names, console.text.wording)
    return named


class SeatNamer(Translator):
    """Rules know only seats, so their messages get the names as they are put into words.

    >>> text = SeatNamer("en", {"1": "Kim", "black": "Lee"})
    >>> text("files.player", seat=1), text("files.player", seat=2), text("chess.side.black")
    ('Kim', 'Player 2', 'Lee (Black)')
    """

    def __init__(
        self, language: str, names: Mapping[Seat, str | Message], wording: str = ""
    ) -> None:
        super().__init__(language, wording)
        self.names = names
        self._plain = Translator(language, wording)

    def __call__(self, message: Message | str, /, **details: Any) -> str:
        if not self.names:
            return self._plain(message, **details)
        if isinstance(message, str):
            message = Message(message, **details)
        if name := self.names.get(message.key.partition(".side.")[2]):
            return self._plain("players.on-side", name=name, side=message)
        values = dict(message.details)

        def put_name(found: re.Match[str]) -> str:
            meant = found["number"] or values.get(found["field"] or found["counted"])
            seats = [str(each) for each in (meant if isinstance(meant, list | tuple) else [meant])]
            if not any(seat in self.names for seat in seats):
                return found[0]
            field = f"name_at_{found.start()}"
            values[field] = [self.names.get(s) or Message("files.player", seat=s) for s in seats]
            return f"{{{field}{':이/가' if found['subject'] else found['format'] or ''}}}"

        template = re.sub(_SEAT, put_name, self._plain(message.key))
        return self._fill(template, values) if values else template
