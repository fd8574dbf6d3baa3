"""What a page is told of the arcade and of each game, before it draws anything."""

from oraksil import registry
from oraksil.arcade.training.kinds import trainings
from oraksil.arcade.training.puzzle_themes import has_themes
from oraksil.core.game import Game
from oraksil.protocol.replies.pages import ArcadeInfo, GameInfo, Listing, TrainingLink
from oraksil.text.translator import Translator, catalogue
from oraksil.web.presenter import folder_of, presenter_of

_SHARED_SECTIONS = "web party common window records files server daily challenge players puzzles"


def words_of(text: Translator, *sections: str) -> dict[str, str]:
    """Their placeholders are still to be filled."""
    return {key: text(key) for section in sections for key in catalogue(section)}


def arcade_info(text: Translator, guests_link: str, *more_sections: str) -> ArcadeInfo:
    games = [
        Listing(name, text(f"{name}.title"), text(f"{name}.summary"), folder_of(name) is not None)
        for name in registry.names()
    ]
    words = words_of(text, *_SHARED_SECTIONS.split(), *more_sections)
    ways_to_train = [TrainingLink(game, kind, text(title)) for game, kind, title in trainings()]
    return ArcadeInfo(text.language, words, games, guests_link, ways_to_train)


def game_info(game: Game, text: Translator) -> GameInfo:
    presenter = presenter_of(game.name)
    return GameInfo(
        words=words_of(text, game.name, "review"),
        real_time=game.real_time,
        has_bot=registry.has_part(game.name, "bot"),
        has_lessons=registry.has_part(game.name, "lessons"),
        has_puzzles=registry.has_part(game.name, "puzzles"),
        has_themes=has_themes(game.name),
        has_analysis=registry.has_part(game.name, "coach"),
        ways=[way.company for way in presenter.ways],
        supplies=presenter.supplies(),
    )
