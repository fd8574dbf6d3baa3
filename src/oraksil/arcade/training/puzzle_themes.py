"""The themes by which a game's puzzles can be picked, and how a player does in each."""

from collections import Counter
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.players import people
from oraksil.core.message import Message, Refusal
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import Puzzle, PuzzlesPart
from oraksil.storage.store import Store
from oraksil.storage.tables import puzzles, tried_puzzles
from oraksil.text.translator import Translator, catalogue

_FEWEST_PUZZLES = 5
"""A theme with fewer built-in puzzles is not offered, since they would come round too soon."""


class ThemeResult(NamedTuple):
    """A player's first tries at the puzzles of one theme."""

    tried: int = 0
    solved: int = 0
    """With no miss and no help."""

    @property
    def summary(self) -> Message:
        key = "puzzles.themes.result" if self.tried else "puzzles.themes.untried"
        return Message(key, solved=self.solved, tried=self.tried)


def part_of(game: str) -> PuzzlesPart:
    if game not in (games := registry.with_part("puzzles")):
        raise Refusal("game", "puzzles.none", game=game, games=games)
    return registry.puzzles_part(game)


def themes_of(part: PuzzlesPart, puzzle: Puzzle) -> Sequence[str]:
    tell = getattr(part, "themes_of", None)
    return tell(puzzle) if tell else ()


def offered(game: str) -> list[str]:
    """The themes that can be picked, in the order in which a menu lists them."""
    part = part_of(game)
    counts = Counter(theme for each in part.built_in() for theme in themes_of(part, each))
    return [theme for theme in getattr(part, "THEMES", counts) if counts[theme] >= _FEWEST_PUZZLES]


def has_themes(game: str) -> bool:
    """Told from its words, so that a menu need not load its puzzles."""
    return any(key.startswith(f"{game}.theme.") for key in catalogue(game))


def words_for(game: str, theme: str, text: Translator) -> tuple[str, str | None]:
    """Its title, and the sentence that explains it if the game has one."""
    key = f"{game}.theme.{theme}"
    return text(key), text(f"{key}.about") if text.knows(f"{key}.about") else None


def read_theme(game: str, typed: str) -> str:
    """Case, spaces, hyphens and underscores do not matter: `hanging-piece` is `hangingPiece`."""
    if not (themes := offered(game)):
        raise Refusal("option", "puzzles.themes.none")
    for theme in themes:
        if _plain(theme) == _plain(typed):
            return theme
    raise Refusal("option", "puzzles.themes.unknown", theme=typed, themes=themes)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name)).casefold()


def results_by_theme(db: Connection | None, game: str, player: PlayerId) -> dict[str, ThemeResult]:
    """For each offered theme, tried or not. A puzzle counts towards all of its themes.

    The themes of imported puzzles are worked out here, so a server calls this in a thread.
    """
    part, results = part_of(game), dict.fromkeys(offered(game), ThemeResult())
    if db is None or not results:
        return results
    was_solved = puzzles.tried(db, player, game)
    ours = [each for each in part.built_in() if each.name in was_solved]
    known = {each.name: each for each in [*tried_puzzles.imported(db, player, game), *ours]}
    for name, puzzle in known.items():
        for theme in results.keys() & themes_of(part, puzzle):
            tried, solved = results[theme]
            results[theme] = ThemeResult(tried + 1, solved + was_solved.get(name, False))
    return results


def results_here(store: Store, game: str) -> dict[str, ThemeResult]:
    """Of this computer's current player."""
    untried = results_by_theme(None, game, None)
    return store.peek(lambda db: results_by_theme(db, game, people.current_id(db)), untried)
