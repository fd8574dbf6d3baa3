"""The commands that open stored matches and files."""

import sys
from argparse import Namespace
from pathlib import Path

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags
from oraksil.cli.front_ends import chosen_front_end, play, watch
from oraksil.console.io import Console
from oraksil.console.progress import progress_bar
from oraksil.console.review import show_review
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import whole_number
from oraksil.core.replay import Replay
from oraksil.pipe import pipe_view, print_json
from oraksil.storage import exchange, matches


def _declare_resume(flags: Flags) -> None:
    flags.add("id", "cli.flag.resume-id", nargs="?", metavar="ID")
    flags.add_switch("window")
    flags.add_switch("terminal")
    flags.add_switch("json")


def _run_resume(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.id is not None:
        match_id = whole_number(parsed.id, "ID")
    elif latest := arcade.store.database.read(lambda db: matches.unfinished(db, 1)):
        match_id = latest[0].id
    else:
        raise Refusal("option", "files.nothing-to-resume")
    live = arcade.resume(match_id)
    if live.over and live.game.real_time and not parsed.json:
        raise Refusal("over", "files.already-over", id=match_id)
    play(arcade, live, chosen_front_end(parsed))


def _declare_replay(flags: Flags) -> None:
    flags.add("source", "cli.flag.replay-source", metavar="ID|FILE")
    flags.add_switch("window")
    flags.add_switch("terminal")
    flags.add_switch("json", "cli.flag.final-view")


def _run_replay(arcade: Arcade, parsed: Namespace) -> None:
    logs = _logs(arcade, parsed.source)
    game = registry.load(logs[0].game)
    if parsed.json:
        for log in logs:
            print_json(pipe_view(Match.restore(game, log)))
        return
    if picked := _pick(Console(arcade.text), logs):
        watch(arcade, Replay(game, picked), chosen_front_end(parsed))


def _declare_review(flags: Flags) -> None:
    flags.add("source", "cli.flag.replay-source", metavar="ID|FILE")


def _run_review(arcade: Arcade, parsed: Namespace) -> None:
    console, source = Console(arcade.text), parsed.source
    if log := _pick(console, _logs(arcade, source)):
        is_own = source.isdecimal() and arcade.load(int(source)).played_at is not None
        show_review(console, log, was_played_here=is_own)


def _pick(console: Console, logs: list[MatchLog]) -> MatchLog | None:
    if len(logs) == 1:
        return logs[0]
    game = registry.load(logs[0].game)
    captions = [console.text(game.caption(log.options) or f"{game.name}.title") for log in logs]
    picked = console.choose(console.text("files.replay.which"), captions)
    return None if picked is None else logs[picked]


def _logs(arcade: Arcade, source: str) -> list[MatchLog]:
    if source.isdecimal():
        return [arcade.load(whole_number(source, "ID")).log]
    with progress_bar(source) as progress:
        contents = exchange.read_file(Path(source), progress)
    for note in contents.notes:
        print(arcade.text(note), file=sys.stderr)
    if not contents.matches:
        raise Refusal("file", "files.no-match").within("common.in-file", path=source)
    return list(contents.matches)


def _declare_import(flags: Flags) -> None:
    flags.add("files", "cli.flag.import-files", nargs="+", metavar="FILE")


def _run_import(arcade: Arcade, parsed: Namespace) -> None:
    refused = 0
    for name in parsed.files:
        try:
            with progress_bar(name) as progress:
                report = exchange.import_file(arcade.store.database, Path(name), progress)
        except Refusal as refusal:
            print(f"oraksil: {arcade.text(refusal.message)}", file=sys.stderr)
            refused += 1
        else:
            print(*map(arcade.text, report), sep="\n")
    if refused:
        raise Refusal("file", "files.refused", count=refused)


def _declare_export(flags: Flags) -> None:
    flags.add("id", "cli.flag.export-id", metavar="ID")
    flags.add("file", "cli.flag.export-file", metavar="FILE")


def _run_export(arcade: Arcade, parsed: Namespace) -> None:
    loaded = arcade.load(whole_number(parsed.id, "ID"))
    exchange.export_file(loaded.log, loaded.played_at, Path(parsed.file))
    print(arcade.text("files.exported", path=parsed.file))


RESUME = Command(_declare_resume, _run_resume)
REPLAY = Command(_declare_replay, _run_replay)
REVIEW = Command(_declare_review, _run_review)
IMPORT = Command(_declare_import, _run_import)
EXPORT = Command(_declare_export, _run_export)
