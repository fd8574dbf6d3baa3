"""Finds the command that the first word names. Only that command's code is loaded."""

from collections.abc import Sequence

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flag, Flags
from oraksil.cli import play
from oraksil.core.message import Refusal
from oraksil.text.translator import Translator

COMMANDS = {
    "records": "oraksil.cli.lists:run_records",
    "saves": "oraksil.cli.lists:run_saves",
    "resume": "oraksil.cli.stored:run_resume",
    "replay": "oraksil.cli.stored:run_replay",
    "review": "oraksil.cli.stored:run_review",
    "import": "oraksil.cli.transfer:run_import",
    "export": "oraksil.cli.transfer:run_export",
    "backup": "oraksil.cli.transfer:run_backup",
    "delete": "oraksil.cli.lists:run_delete",
    "daily": "oraksil.cli.personal:run_daily",
    "challenge": "oraksil.cli.personal:run_challenge",
    "practice": "oraksil.cli.practice:run",
    "puzzles": "oraksil.cli.personal:run_puzzles",
    "lessons": "oraksil.cli.lessons:run_lessons",
    "players": "oraksil.cli.personal:run_players",
    "arena": "oraksil.cli.arena:run_arena",
    "league": "oraksil.cli.league:run_league",
    "party": "oraksil.cli.online:run_party",
    "serve": "oraksil.cli.online:run_serve",
    "join": "oraksil.cli.online:run_join",
    **registry.COMMANDS,
}
COMMON_FLAGS = Flag("--lang", "ko|en"), "--verbose", "--help", "--version"


def run(arcade: Arcade, words: Sequence[str], *, wants_help: bool) -> None:
    name = next((word for word in words[:1] if not word.startswith("-")), "").lower()
    command = _find(name)
    flags = Flags(arcade.text, name)
    if command.takes_a_game or name in registry.names():
        for game in [word.lower() for word in words if word.lower() in registry.names()][:1]:
            flags.add_options_of(registry.load(game))
    flags.add(*command.flags)
    if not wants_help:
        command.run(arcade, flags.read(words[1:] if name else words, mixed=command.takes_a_game))
        return
    flags.add(*COMMON_FLAGS)
    flags.description = _summary(arcade.text, name) if name else arcade.text("cli.about")
    print(flags.format_help())
    if not name:
        print(arcade.text("cli.commands"))
        for other in (*registry.names(), *COMMANDS):
            print(f"  {other:<10} {_summary(arcade.text, other)}")


def _find(name: str) -> Command:
    if not name:
        return play.run_launcher
    if name in registry.names():
        return play.game_command(registry.load(name))
    if name not in COMMANDS:
        known = [*registry.names(), *COMMANDS]
        raise Refusal("option", "cli.unknown-command", word=name, known=known)
    from pkgutil import resolve_name

    command: Command = resolve_name(COMMANDS[name])
    return command


def _summary(text: Translator, name: str) -> str:
    return text(f"{name}.summary" if name in registry.names() else f"cli.command.{name}")
