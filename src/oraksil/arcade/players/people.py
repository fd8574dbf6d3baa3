"""This computer's named players: who they are, and who is playing."""

from collections.abc import Sequence
from sqlite3 import Connection

from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.player import Player, PlayerId, checked_name, name_key
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, occupants_of
from oraksil.storage.tables import players, settings
from oraksil.text.translator import Translator

Company = Sequence[Player | None]
"""Who has each person's seat, in order. None is someone who gives no name."""
_SETTING = "company"


def usual_company(db: Connection) -> list[Player | None]:
    """Those who played last. The first is the current player, whose day and streak Home shows."""
    known = {player.id: player for player in players.local(db)}
    numbers = settings.read(db, _SETTING)
    return (
        [known.get(n) if type(n) is int else None for n in numbers]
        if isinstance(numbers, list)
        else []
    )


def current(db: Connection) -> Player | None:
    return next(iter(usual_company(db)), None)


def current_id(db: Connection) -> PlayerId:
    player = current(db)
    return player.id if player else None


def remember(db: Connection, company: Company) -> None:
    """Those of further seats are kept for the next match that has them."""
    others = [None if each in company else each for each in usual_company(db)[len(company) :]]
    settings.write(db, _SETTING, [each and each.id for each in (*company, *others)])


def get_or_create(db: Connection, typed: str) -> Player:
    """The player of that name, who is new if there is none."""
    from oraksil.arcade.players.names import free_local_name
    from oraksil.storage.tables import dailies, practice_items, puzzles

    name = checked_name(typed)
    if player := players.local_named(db, name):
        return player
    is_first = not players.local(db)
    player = players.add_local(db, free_local_name(db, name), typed=name)
    if is_first:  # Giving a name must neither cost the streak, nor buy a second first try.
        dailies.hand_over(db, player.id)
        puzzles.hand_over(db, player.id)
        practice_items.hand_over(db, None, player.id)
        remember(db, [player])
    return player


def seat_by_names(db: Connection, names: Sequence[str]) -> list[Player | None]:
    """And remember them. An empty name is nobody's."""
    company = [get_or_create(db, name) if name.strip() else None for name in names]
    for player in filter(None, company):
        if company.count(player) > 1:
            raise Refusal("name", "players.twice", name=player.name)
    remember(db, company)
    return company


def rename(db: Connection, player: Player, typed: str) -> Player:
    """A name that is taken gets a number, but two of this computer's players never share one."""
    from oraksil.arcade.players.names import free_local_name, free_name

    name = checked_name(typed)
    if name_key(name) == name_key(player.name):
        pass  # Someone who has had a namesake from of old may still change their capitals.
    elif not players.is_local(db, player.id):
        name = free_name(db, name, [player.id])
    elif (namesake := players.local_named(db, name)) and namesake.id != player.id:
        raise Refusal("name", "players.taken", name=namesake.name)
    else:
        name = free_local_name(db, name, player.id)
    players.rename(db, player.id, name)
    return player._replace(name=name)


def merge(db: Connection, source: Player, target: Player) -> None:
    """If the source was playing, the target now is."""
    from oraksil.storage.tables import merging

    for player in (source, target):
        if not players.find(db, player.id):  # Another program has been first.
            raise Refusal("name", "players.gone")
    company = [target if each == source else each for each in usual_company(db)]
    merging.merge(db, source.id, target.id)
    remember(db, [None if each in company[:place] else each for place, each in enumerate(company)])


def persons_seats(match: Match) -> list[Seat]:
    """The seats that people can take. The first is for whoever has set the match up."""
    seats = [seat for seat, who in occupants_of(match).items() if who.is_person and not who.name]
    first = match.game.first_persons_seat(match.options, match.seed)
    return sorted(seats, key=lambda seat: seat != first)


def seated(match: Match, company: Company) -> dict[Seat, Occupant]:
    places = zip(persons_seats(match), company, strict=False)
    return {seat: Occupant(name=who.name, player=who.id) for seat, who in places if who}


def seat_label(game: Game, text: Translator, seat: Seat, numbered: str = "files.player") -> str:
    side = f"{game.name}.side.{seat}"
    return text(side) if text.knows(side) else text(numbered, seat=seat)


def rating_at(db: Connection, game: Game, player: PlayerId) -> float | None:
    """None until they have played a rated match."""
    from oraksil.storage.tables import careers

    known = careers.rating_of(db, player, game.name) if player else None
    return known.value if known else None
