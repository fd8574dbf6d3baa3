"""What a player has achieved: their own page, and their places on the ladders."""

from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.players import standings
from oraksil.arcade.training import puzzle_choice
from oraksil.core import rating
from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.storage.tables import careers, dailies
from oraksil.storage.tables.careers import Outcomes
from oraksil.text.translator import Translator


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
    chapters = []
    for name in registry.names():
        if career := careers.career_of(db, player, name):
            chapters.append(_chapter(registry.load(name), career))
        elif puzzles := puzzle_choice.progress(db, name, player):
            chapters.append(Chapter(name, puzzles, None, [], [], []))
    return chapters


def unit_of_bests(game: Game) -> Message:
    """Where a lost match can be a best, the score is the player's own and not the winner's."""
    return Message(f"{game.name}.score" if game.ranking.wins_only else "players.own-score")


def _computer(game: Game, number: int) -> Message:
    opponent = game.ladder.numbered(number)
    return opponent.title if opponent else Message("files.computer", skill=number)


def _chapter(game: Game, career: careers.Career) -> Chapter:
    def score(outcomes: Outcomes) -> Message:
        return Message("players.outcomes", **outcomes._asdict())

    standing, ratings = None, career.ratings
    if ratings and (nearest := game.ladder.nearest(ratings[-1])):
        standing = Message("players.rating-near-opponent", rating=ratings[-1], name=nearest.title)
    elif ratings and game.skill_ratings:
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
        [round(rating.before_first(game, ratings[0])), *ratings]
        if 0 < len(ratings) < careers.LATEST_RATINGS
        else ratings,
        [
            Message("players.best", category=game.category_title(category), unit=unit, score=best)
            for category, best in career.bests.items()
        ],
        [
            Message(
                "players.against",
                rival=_computer(game, skill) if skill else name or "?",
                outcomes=score(outcomes),
            )
            for name, skill, outcomes in career.rivals
        ],
    )


def ladders(db: Connection, game: Game, text: Translator) -> dict[str, list[careers.Rung]]:
    """By their titles. Those that nobody is on are left out."""
    unit, today = text(unit_of_bests(game)), str(dailies.today())
    daily_unit = text(key) if text.knows(key := f"{game.name}.challenge.unit") else unit
    found = {
        f"{text('players.by-day')} · {daily_unit}": careers.by_daily_score(db, game, today),
        text("players.by-rating"): careers.by_rating(db, game),
    }
    for category in game.ranking.categories:
        title = f"{standings.heading(text, game, category)} · {unit}"
        found[title] = careers.by_best(db, game, category)
    return {title: rungs for title, rungs in found.items() if rungs}
