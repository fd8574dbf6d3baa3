"""This computer's named players: who they are, who is playing, and each one's page."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core import rating
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, occupants_of
from oraksil.storage import careers, dailies, players, puzzles, settings
from oraksil.storage.careers import Outcomes
from oraksil.storage.players import Player, checked_name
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


def current_id(db: Connection) -> int:
    player = current(db)
    return player.id if player else dailies.NOBODY


def remember(db: Connection, company: Company) -> None:
    """Those of further seats are kept for the next match that has them."""
    others = [None if each in company else each for each in usual_company(db)[len(company) :]]
    settings.write(db, _SETTING, [each and each.id for each in (*company, *others)])


def called(db: Connection, typed: str) -> Player:
    """The player of that name, who is new if there is none."""
    name = checked_name(typed)
    if player := players.local_named(db, name):
        return player
    is_first, player = not players.local(db), players.add_local(db, name)
    if is_first:  # Giving a name must neither cost the streak, nor buy a second first try.
        dailies.hand_over(db, player.id)
        puzzles.hand_over(db, player.id)
        remember(db, [player])
    return player


def seat_by_names(db: Connection, names: Sequence[str]) -> list[Player | None]:
    """And remember them. An empty name is nobody's."""
    company = [called(db, name) if name.strip() else None for name in names]
    for player in filter(None, company):
        if company.count(player) > 1:
            raise Refusal("name", "players.twice", name=player.name)
    remember(db, company)
    return company


def rename(db: Connection, player: Player, typed: str) -> Player:
    name = checked_name(typed)
    if (namesake := players.local_named(db, name)) and namesake.id != player.id:
        raise Refusal("name", "players.taken", name=namesake.name)
    players.rename(db, player.id, name)
    return player._replace(name=name)


def persons_seats(match: Match) -> list[Seat]:
    """That of whoever set the match up comes first."""
    seats = [seat for seat, who in occupants_of(match).items() if who.is_person and not who.name]
    first = match.game.first_persons_seat(match.options, match.seed)
    return sorted(seats, key=lambda seat: seat != first)


def seated(match: Match, company: Company) -> dict[Seat, Occupant]:
    places = zip(persons_seats(match), company, strict=False)
    return {seat: Occupant(name=who.name, player=who.id) for seat, who in places if who}


def seat_label(game: Game, text: Translator, seat: Seat) -> str:
    side = f"{game.name}.side.{seat}"
    return text(side) if text.knows(side) else text("files.player", seat=seat)


def suggested_skill(db: Connection, game: Game, player: Player | None) -> int | None:
    """The one whose rating is nearest to theirs, once they have one."""
    known = player and careers.rating_of(db, player.id, game.name)
    return (
        rating.nearest_skill(game.skill_ratings, known.value)
        if known and game.skill_ratings
        else None
    )


class Chapter(NamedTuple):
    """One game on a player's page."""

    game: str
    results: Message
    rating: Message | None
    ratings: list[int]
    """Over time, from a newcomer's."""
    bests: list[Message]
    rivals: list[Message]


def page_of(db: Connection, player: int) -> list[Chapter]:
    found = {name: careers.career_of(db, player, name) for name in registry.names()}
    return [_chapter(registry.load(name), career) for name, career in found.items() if career]


def unit_of_bests(game: Game) -> Message:
    """Where a lost match can be a best, the score is the player's own and not the winner's."""
    return Message(f"{game.name}.score" if game.ranking.wins_only else "players.own-score")


def _chapter(game: Game, career: careers.Career) -> Chapter:
    def score(outcomes: Outcomes) -> Message:
        return Message("players.outcomes", **outcomes._asdict())

    standing, ratings = None, career.ratings
    if ratings and game.skill_ratings:
        skill = Message(f"common.skill.{rating.nearest_skill(game.skill_ratings, ratings[-1])}")
        standing = Message("players.rating-near", rating=ratings[-1], skill=skill)
    elif ratings:
        standing = Message("players.rating", rating=ratings[-1])
    played = Message("players.played", count=sum(career.outcomes), won=career.outcomes.won)
    unit = unit_of_bests(game)
    return Chapter(
        game.name,
        score(career.outcomes)
        if career.rivals
        else played
        if any(career.outcomes)
        else Message("files.imported"),
        standing,
        [round(rating.Rating().value), *ratings]
        if 0 < len(ratings) < careers.LATEST_RATINGS
        else ratings,
        [
            Message("players.best", category=game.category_title(category), unit=unit, score=best)
            for category, best in career.bests.items()
        ],
        [
            Message(
                "players.against",
                rival=Message("files.computer", skill=skill) if skill else name or "?",
                outcomes=score(outcomes),
            )
            for name, skill, outcomes in career.rivals
        ],
    )
