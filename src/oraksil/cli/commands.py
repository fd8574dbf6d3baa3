"""Finds the command that the first word names. Only that command's code is loaded."""

from collections.abc import Sequence

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags
from oraksil.cli import play
from oraksil.core.message import Refusal
from oraksil.text.translator import Translator

COMMANDS = {
    "records": "oraksil.cli.lists:RECORDS",
    "saves": "oraksil.cli.lists:SAVES",
    "resume": "oraksil.cli.stored:RESUME",
    "replay": "oraksil.cli.stored:REPLAY",
    "review": "oraksil.cli.stored:REVIEW",
    "import": "oraksil.cli.transfer:IMPORT",
    "export": "oraksil.cli.transfer:EXPORT",
    "backup": "oraksil.cli.transfer:BACKUP",
    "delete": "oraksil.cli.lists:DELETE",
    "daily": "oraksil.cli.personal:DAILY",
    "challenge": "oraksil.cli.personal:CHALLENGE",
    "puzzles": "oraksil.cli.personal:PUZZLES",
    "players": "oraksil.cli.personal:PLAYERS",
    "arena": "oraksil.cli.arena:ARENA",
    "serve": "oraksil.cli.online:SERVE",
    "join": "oraksil.cli.online:JOIN",
    **registry.COMMANDS,
}


def add_common_flags(flags: Flags) -> None:
    flags.add("--lang", "cli.flag.lang", metavar="ko|en")
    flags.add_switches("verbose", "help", "version")


def run(arcade: Arcade, words: Sequence[str], *, wants_help: bool) -> None:
    name = next((word for word in words[:1] if not word.startswith("-")), "").lower()
    command = _find(name)
    flags = Flags(arcade.text, name)
    if command.takes_a_game:
        for game in [word.lower() for word in words if word.lower() in registry.names()][:1]:
            flags.add_options_of(registry.load(game))
    command.declare(flags)
    if not wants_help:
        command.run(arcade, flags.read(words[1:] if name else words, mixed=command.takes_a_game))
        return
    add_common_flags(flags)
    flags.description = _summary(arcade.text, name) if name else arcade.text("cli.about")
    print(flags.format_help())
    if not name:
        print(arcade.text("cli.commands"))
        for other in (*registry.names(), *COMMANDS):
            print(f"  {other:<10} {_summary(arcade.text, other)}")


def _find(name: str) -> Command:
    if not name:
        return play.LAUNCHER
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
