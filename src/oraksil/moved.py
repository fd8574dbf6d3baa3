"""Keeps released import paths and names working after they have moved.

`oraksil.games.chess.board` and `oraksil.games.chess.rules.board` are one module, so a class is
the same class under both names. New code uses the new ones: type checkers know no others.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

_GAMES = "oraksil.games."


def _into(game: str, package: str, names: str) -> dict[str, str]:
    return {f"{game}.{name}": f"{game}.{package}.{name}" for name in names.split()}


MODULES = {
    **_into("baseball", "rules", "digits duel view"),
    **_into("baseball", "bot", "solver splitting"),
    **_into("baseball", "window", "keypad scoreboard"),
    "baseball.duel_window": "baseball.window.duel",
    **_into("bridge", "rules", "mapfile track view walks"),
    **_into("bridge", "setup", "generator library"),
    **_into("bridge", "bot", "planner"),
    **_into("bridge", "console", "textboard"),
    **_into("bridge", "window", "art landscape panels timeline"),
    **_into("chess", "rules", "board events fen move movement notation piece ruleset san score"),
    **_into("chess", "rules", "scoresheet seats situation square"),
    **_into("chess", "setup", "seat_options tags"),
    **_into("chess", "bot", "engine outside"),
    **_into("chess", "files", "pgn_reader pgn_tokens pgn_writer"),
    **_into("chess", "commands", "uci"),
    **_into("chess", "console", "diagram"),
    **_into("chess", "window", "grid hand move_list name_card side_panel slide"),
    **_into("invaders", "rules", "actions formation levels plus ship simulation view"),
    **_into("invaders", "bot", "autopilot"),
    **_into("invaders", "screens", "sprites"),
    **_into("invaders", "window", "canvas_painter scenery sounds"),
}
"""From each old path to the new one, both below `oraksil.games`. A package takes its modules."""


NAMES: dict[str, tuple[str, ...]] = {
    "arcade.live": (
        "registry",
        "core.bot.Bot",
        "core.bot.Hint",
        "core.match.MatchLog",
        "core.message.Refusal",
        "core.rng.Rng",
        "arcade.room.log",
    ),
    "arcade.people": (
        "registry",
        "core.message.Message",
        "storage.careers.Outcomes",
        "arcade.career.Chapter",
        "arcade.career.page_of",
        "arcade.career.unit_of_bests",
    ),
    "arcade.today": ("storage.matches",),
    "cli": (
        "registry",
        "arcade.arcade.Arcade",
        "arcade.flags.Flags",
        "cli.commands",
        "console.io.can_print",
        "core.message.Message",
        "core.message.Refusal",
        "core.options.Option",
        "storage.home.data_folder",
        "storage.home.start_log",
        "storage.store.Store",
        "text.translator.LANGUAGES",
        "text.translator.Translator",
        "text.translator.locale_language",
        "cli.program.log",
    ),
    "cli.lists": ("arcade.captions",),
    "cli.play": ("console.launcher.Launcher",),
    "cli.stored": ("storage.matches", "cli.transfer.IMPORT", "cli.transfer.EXPORT"),
    "console.io": ("text.korean.as_keys",),
    "console.launcher": ("arcade.captions.caption", "text.dates.when"),
    "console.library": ("arcade.reviews.can_review",),
    "console.replay": ("text.korean.as_keys",),
    "console.setup": ("text.korean.as_keys",),
    "console.turns": ("text.korean.as_keys",),
    "games.baseball.window.duel": (
        "games.baseball.rules.duel.INNINGS",
        "games.baseball.rules.view.count_of",
    ),
    "games.bridge": ("core.bot.DEFAULT_SKILL", "core.bot.SKILLS", "games.bridge.rules.category_of"),
    "games.bridge.setup.library": ("storage.files.read_text",),
    "games.chess": ("core.bot.DEFAULT_SKILL", "core.bot.SKILLS", "games.chess.rules.piece.Side"),
    "games.chess.bot": ("games.chess.rules.seats.COMPUTER",),
    "games.chess.bot.engine.generation": (
        "Table=games.chess.bot.engine.geometry.Memo",
        "games.chess.rules.move.CASTLINGS",
        "games.chess.bot.engine.position.SIDES",
    ),
    "games.chess.bot.engine.geometry": ("Table=games.chess.bot.engine.geometry.Memo",),
    "games.chess.bot.engine.pawns": ("Table=games.chess.bot.engine.geometry.Memo",),
    "games.chess.bot.engine.search": (
        "Key=games.chess.bot.engine.search.PositionKey",
        "Entry=games.chess.bot.engine.search.TableEntry",
        "games.chess.bot.engine.placement.unpacked",
    ),
    "games.chess.bot.outside": ("programs.find_program",),
    "games.chess.files.pgn_reader": (
        "RuleSet=games.chess.rules.ruleset.KingCapture",
        "games.chess.rules.san.library_board",
    ),
    "games.chess.review": (
        "core.bot.Remark",
        "games.chess.bot.engine_for",
        "games.chess.bot.engine.search.MATE",
        "games.chess.bot.engine.thinking.Limits",
        "games.chess.rules.is_move",
        "games.chess.rules.scoresheet.Scoresheet",
    ),
    "games.chess.rules": (
        "core.history.extended",
        "core.message.Message",
        "games.chess.rules.board.RepetitionKey",
        "games.chess.rules.events.events_of",
        "games.chess.rules.fen.START",
        "games.chess.rules.move.Move",
        "Position=games.chess.rules.board.RepetitionKey",
        "RuleSet=games.chess.rules.ruleset.KingCapture",
    ),
    "games.chess.rules.board": ("Position=games.chess.rules.board.RepetitionKey",),
    "games.chess.rules.fen": ("RuleSet=games.chess.rules.ruleset.KingCapture",),
    "games.chess.rules.notation": ("RuleSet=games.chess.rules.ruleset.KingCapture",),
    "games.chess.rules.ruleset": ("RuleSet=games.chess.rules.ruleset.KingCapture",),
    "games.chess.rules.san": ("RuleSet=games.chess.rules.ruleset.KingCapture",),
    "games.chess.rules.scoresheet": ("games.chess.rules.fen.write_fen",),
    "games.chess.web": (
        "games.chess.rules.piece.Side",
        "games.chess.rules.score.HALF_POINTS",
        "games.chess.rules.score.as_points",
        "games.chess.rules.score.half_points",
    ),
    "games.chess.window": ("games.chess.rules.situation.attacked_kings",),
    "games.chess.window.hand": ("window.table.Host",),
    "games.chess.window.side_panel": ("games.chess.rules.situation.attacked_kings",),
    "games.invaders.screens.cabinet": (
        "Controls=games.invaders.screens.controls.ControlPanel",
        "Screen=games.invaders.screens.screen.CabinetScreen",
    ),
    "games.invaders.screens.controls": ("Controls=games.invaders.screens.controls.ControlPanel",),
    "games.invaders.screens.demo": ("games.invaders.screens.painter.Colour",),
    "games.invaders.screens.game": ("Screen=games.invaders.screens.screen.CabinetScreen",),
    "games.invaders.screens.high_scores": ("Screen=games.invaders.screens.screen.CabinetScreen",),
    "games.invaders.screens.result": ("Screen=games.invaders.screens.screen.CabinetScreen",),
    "games.invaders.screens.screen": ("Screen=games.invaders.screens.screen.CabinetScreen",),
    "games.invaders.terminal.link": ("games.invaders.terminal.strokes.AWAY", "text.korean.as_keys"),
    "games.invaders.terminal.playing": ("games.invaders.screens.controls.KEYS",),
    "games.invaders.window": ("Action=window.controls.Callback",),
    "games.invaders.window.scenery": ("games.invaders.screens.painter.WHITE",),
    "pipe": ("text.korean.as_keys",),
    "server.library": (
        "arcade.reviews.can_review",
        "server.worker",
    ),
    "server.people": (
        "arcade.standings",
        "storage.careers",
        "storage.dailies",
    ),
    "server.replays": ("server.worker",),
    "server.reviews": ("server.worker",),
    "server.turns": ("server.worker",),
    "server.worker": (
        "registry",
        "wire",
        "arcade.reviews",
        "core.bot.Hint",
        "core.bot.Review",
        "core.contents.no_progress",
        "core.match.MatchLog",
        "core.message.Message",
        "core.options.Options",
        "core.replay.Replay",
        "core.rng.Rng",
        "core.seating.Seating",
        "core.seating.worked_out",
        "storage.exchange",
        "storage.database.Database",
        "web.reel",
        "server.jobs.choose",
        "server.jobs.hint",
        "server.jobs.review",
        "server.jobs.seating",
        "server.jobs.shots",
        "server.jobs.import_file",
    ),
    "storage.exchange": ("storage.files.read_text",),
    "storage.matches": (
        "core.options.Options",
        "storage.listings.Summary",
        "storage.listings.State",
        "storage.listings.Filter",
        "storage.listings.EVERY_MATCH",
        "storage.listings.listing",
        "storage.listings.unfinished",
        "storage.listings.count",
        "storage.listings.summary",
        "storage.listings.unclaimed",
        "storage.listings.unseated",
    ),
    "storage.store": ("storage.rows",),
    "window.controls": ("Action=window.controls.Callback",),
    "window.input": ("Keys=window.input.KeyReader",),
    "window.page": ("Action=window.controls.Callback",),
    "window.replay": ("Action=window.controls.Callback",),
    "window.scene": (
        "window.canvas.Canvas",
        "window.canvas.Point",
        "window.controls.Controls",
        "window.input.Key",
    ),
    "window.screens.browser": ("Action=window.controls.Callback",),
    "window.screens.home": ("Action=window.controls.Callback",),
    "window.screens.library": (
        "arcade.captions",
        "core.replay.Replay",
        "storage.matches",
        "text.dates.when",
        "window.screens.exporting.ask_to_export",
    ),
    "window.screens.play": (
        "registry",
        "Action=window.controls.Callback",
        "window.screens.exporting.ask_to_export",
    ),
    "window.screens.setup": ("Action=window.controls.Callback",),
    "window.screens.transfer": ("core.match.MatchLog", "window.screens.exporting.ask_to_export"),
    "window.shell": ("Keys=window.input.KeyReader", "window.scene.Scene"),
}
"""For each module, where to find the names that it has lost. `old=` marks one that was renamed."""


def _new_path(name: str) -> str | None:
    parts = name.removeprefix(_GAMES).split(".")
    moved = name.startswith(_GAMES) and MODULES.get(".".join(parts[:2]))
    return ".".join([_GAMES + moved, *parts[2:]]) if moved else None


class _MovedModuleLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever stands in `sys.modules` once this has returned.
        sys.modules[self.name] = import_module(self.path)


class _MovedNamesLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = self._find  # Python calls it for a name that is missing.

    def _find(self, name: str) -> object:
        for entry in NAMES[self.name.removeprefix("oraksil.")]:
            old, _, path = entry.rpartition("=")
            if name == (old or path.rpartition(".")[2]):
                from pkgutil import resolve_name

                return resolve_name(f"oraksil.{path}")
        raise AttributeError(f"module {self.name!r} has no attribute {name!r}")


class _Finder:
    """Python asks this first, whenever it imports a module."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if new_path := _new_path(name):
            return ModuleSpec(name, _MovedModuleLoader(name, new_path))
        has_lost_names = name.startswith("oraksil.") and name.removeprefix("oraksil.") in NAMES
        spec = PathFinder.find_spec(name, path) if has_lost_names else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _MovedNamesLoader(name, spec.loader.path)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
