"""The commands that open a match, from the store or from a file."""

import sys
from argparse import Namespace
from contextlib import suppress
from itertools import repeat
from pathlib import Path

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.players import people
from oraksil.arcade.training import reviews
from oraksil.cli.front_ends import chosen_front_end, own_bot, play, use_own_bot, watch
from oraksil.console.files import asking_for_encoding, confirm_replacing
from oraksil.console.io import Console
from oraksil.console.progress import progress_bar
from oraksil.console.review import show_review, show_study, study
from oraksil.console.seat_names import names_in, saying_names
from oraksil.core.contents import Contents, Origin
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import whole_number
from oraksil.core.progress import no_progress
from oraksil.core.replay import Replay
from oraksil.core.seating import forfeits_in, seating_of
from oraksil.pipe import pipe_view, print_json
from oraksil.storage.formats import exchange
from oraksil.storage.tables import listings


@command(
    Flag("id", "ID", "cli.flag.resume-id", nargs="?"),
    "--window",
    "--terminal",
    "--json",
    Flag("--bot", "ENTRANT"),
    "--trust",
)
def run_resume(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.id is not None:
        match_id = whole_number(parsed.id, "ID")
    elif latest := arcade.store.database.read(
        lambda db: listings.unfinished(db, 1, player=people.current_id(db))
    ):
        match_id = latest[0].id
    else:
        raise Refusal("option", "files.nothing-to-resume")
    use_own_bot(arcade, own_bot(arcade, parsed.bot, parsed))
    live = arcade.resume(match_id)
    if live.over and live.game.real_time and not parsed.json:
        raise Refusal("over", "files.already-over", id=match_id)
    play(arcade, live, chosen_front_end(parsed))


@command(
    Flag("source", "ID|FILE", "cli.flag.replay-source"),
    Flag("--encoding", "NAME"),
    "--skip-bad",
    "--window",
    "--terminal",
    Flag("--json", None, "cli.flag.final-view"),
)
def run_replay(arcade: Arcade, parsed: Namespace) -> None:
    found = _matches(arcade, parsed)
    logs = [log for log, _ in found]
    game = registry.load(logs[0].game)
    if parsed.json:
        for log, origin in found:
            forfeited = forfeits_in(seating_of(origin.occupants, None))
            told = {"forfeited": forfeited} if forfeited else {}
            print_json(pipe_view(Match.restore(game, log)) | told)
        return
    if parsed.source.isdecimal():
        watch(arcade, arcade.replay(int(parsed.source)), chosen_front_end(parsed))
    elif picked := _pick(Console(arcade.text), logs):
        [origin] = (origin for log, origin in found if log is picked)
        watch(
            arcade,
            Replay(game, picked, seating_of(origin.occupants, None)),
            chosen_front_end(parsed),
        )


@command(
    Flag("source", "ID|FILE", "cli.flag.replay-source"),
    Flag("--encoding", "NAME"),
    "--skip-bad",
    Flag("--engine", "computer|uci:COMMAND"),
    Flag("--retry", "SEAT", nargs="?", const=""),
    Flag("--export", "FILE", "cli.flag.annotated"),
    "--force",
    Flag("--json", None, "cli.flag.review-json"),
)
def run_review(arcade: Arcade, parsed: Namespace) -> None:
    console, found, source = Console(arcade.text), _matches(arcade, parsed), parsed.source
    is_own = source.isdecimal() and arcade.load(int(source)).played_at is not None
    logs = [log for log, _ in found]
    if parsed.json and parsed.retry is not None:
        raise Refusal("option", "cli.either", flags=["--json", "--retry"])
    if parsed.export is not None and reviews.has_study(logs[0].game):
        confirm_replacing(console, Path(parsed.export), force=parsed.force)
    # An imported position with no moves has nothing to review.
    logs = [log for log in logs if log.actions] or logs
    chosen = logs if parsed.json else list(filter(None, [_pick(console, logs)]))
    if reviews.has_study(logs[0].game):
        _study(arcade, parsed, found, chosen, is_own=is_own)
        return
    for flag in ("engine", "retry", "export"):
        if getattr(parsed, flag) is not None:
            raise Refusal("option", "puzzles.no-coach", flag=f"--{flag}")
    for log in chosen:
        if parsed.json:
            reviewed = reviews.review(log, no_progress, arcade.store, was_played_here=is_own)
            print_json(reviews.as_json(reviewed, arcade.text))
        else:
            [origin] = (origin for each, origin in found if each is log)
            named = saying_names(console, names_in(origin.occupants))
            show_review(named, log, was_played_here=is_own, store=arcade.store)


def _study(
    arcade: Arcade,
    parsed: Namespace,
    found: list[tuple[MatchLog, Origin]],
    logs: list[MatchLog],
    *,
    is_own: bool,
) -> None:
    """`logs` are those of the matches that were `found` which the player has picked."""
    console, studies = Console(arcade.text), []
    for log in logs:
        studies.append(study(console, log, arcade.store, parsed.engine, was_played_here=is_own))
        if parsed.json:
            print_json(reviews.as_json(studies[-1].review, arcade.text))
        elif parsed.retry is None:
            show_study(console, studies[-1])
    if studies and parsed.export is not None:
        annotated = {
            id(log): each.annotated(arcade.text) for log, each in zip(logs, studies, strict=True)
        }
        # A file that is replaced by its own review keeps the games that were not picked.
        is_in_place = _is_in_place(parsed)
        kept = [
            (log, origin)
            for log, origin in found
            if is_in_place or parsed.json or id(log) in annotated
        ]
        exchange.export(
            [(annotated.get(id(log), log), origin) for log, origin in kept], Path(parsed.export)
        )
        aside = sys.stderr if parsed.json else sys.stdout
        print(arcade.text("files.exported", path=parsed.export), file=aside)
    if studies and parsed.retry is not None:
        play(arcade, arcade.host_alone(reviews.retry(studies[0], parsed.retry.lower().split())))
    elif studies and console.has_person and not parsed.json and parsed.export is None:
        console.say("puzzles.review-flags", "dim")


def _is_in_place(parsed: Namespace) -> bool:
    """Whether a review is to be written over the file that it reads."""
    with suppress(OSError, ValueError):
        return bool(getattr(parsed, "export", None)) and Path(parsed.export).samefile(parsed.source)
    return False


def _pick(console: Console, logs: list[MatchLog]) -> MatchLog | None:
    if len(logs) == 1:
        return logs[0]
    game = registry.load(logs[0].game)
    captions = [console.text(game.caption(log.options) or f"{game.name}.title") for log in logs]
    picked = console.choose(console.text("files.replay.which"), captions)
    return None if picked is None else logs[picked]


def _matches(arcade: Arcade, parsed: Namespace) -> list[tuple[MatchLog, Origin]]:
    def read(picked: str | None, can_ask: bool) -> Contents:
        how = {"encoding": picked or parsed.encoding, "skip_bad": parsed.skip_bad}
        with progress_bar(source) as progress:
            return exchange.read_file(
                Path(source), progress, can_ask=can_ask and not parsed.json, **how
            )

    source: str = parsed.source
    if source.isdecimal():
        loaded = arcade.load_to_show(whole_number(source, "ID"))
        return [(loaded.log, loaded.origin)]
    contents = asking_for_encoding(Console(arcade.text), Path(source), read)
    for note in contents.notes:
        print(arcade.text(note), file=sys.stderr)
    is_incomplete = any(".encoding." not in note.key for note in contents.notes)
    if is_incomplete and _is_in_place(parsed):
        raise Refusal("file", "files.not-in-place", path=source)
    if not contents.matches:
        raise Refusal("file", "files.no-match").within("common.in-file", path=source)
    return list(zip(contents.matches, contents.origins or repeat(Origin()), strict=False))
