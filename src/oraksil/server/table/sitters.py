"""How whoever is in a seat is shown to everyone."""

from msgspec import UNSET, UnsetType

from oraksil.core.game import Game
from oraksil.core.opponents import Opponent
from oraksil.core.options import Options
from oraksil.core.seating import Occupant, opponent_of
from oraksil.protocol.server_messages import NamedOpponent, Sitter
from oraksil.web.presenter import face_address


def described(opponent: Opponent | None) -> NamedOpponent | UnsetType:
    if opponent is None:
        return UNSET
    return NamedOpponent(opponent.name, opponent.title, face_address(opponent), opponent.rating)


def sitter_of(game: Game, options: Options, who: Occupant) -> Sitter:
    opponent = described(opponent_of(game, options, who))
    return Sitter(who.kind, who.name, who.skill, opponent=opponent)


def is_empty(who: Occupant) -> bool:
    return who.is_person and who.account is None
