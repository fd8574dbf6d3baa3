"""`oraksil daily`, `oraksil challenge`, `oraksil puzzles` and `oraksil players`."""

import sys
from argparse import Namespace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.daily import daily, dare_results, dares, today
from oraksil.arcade.flags import Flag
from oraksil.arcade.players import claim, people
from oraksil.arcade.training import puzzle_choice
from oraksil.cli.front_ends import chosen_front_end, play
from oraksil.console import players as players_screen
from oraksil.console import today as today_screen
from oraksil.console.io import Console
from oraksil.core.message import Message, Refusal
from oraksil.core.options import whole_number
from oraksil.core.player import Player, checked_name
from oraksil.core.seating import solo_player
from oraksil.pipe import print_json
from oraksil.storage.tables import players

_FRONT_ENDS = Flag("--name", "NAME", "cli.flag.one-name"), "--window", "--terminal", "--json"


@command(
    Flag("game", "GAME", "cli.flag.daily-game", nargs="?"),
    Flag("--date", "YYYY-MM-DD"),
    *_FRONT_ENDS,
)
def run_daily(arcade: Arcade, parsed: Namespace) -> None:
    console, date = Console(arcade.text), daily.read_date(parsed.date)
    if parsed.name is not None:
        arcade.name_company([parsed.name])
    if parsed.game and parsed.json:
        play(arcade, today.begin(arcade, parsed.game.lower(), date), "json")
    elif parsed.game:
        live = today_screen.begin(console, arcade, parsed.game.lower(), date)
        play(arcade, live, chosen_front_end(parsed))
    elif parsed.json:
        print_json(_day_json(arcade, date))
    elif parsed.window:
        from oraksil.window.start import open_today

        open_today(arcade, date)
    else:
        today_screen.show_day(console, arcade, date)


def _day_json(arcade: Arcade, date: str) -> dict[str, object]:
    seen, games = today.overview(arcade, date), []
    for game in seen.tries:
        told: dict[str, object] = {"game": game, "state": seen.state(game)}
        if report := today.first_report(arcade, game, date):
            told |= {"score": report.score, "par": report.par, "ranked": report.is_ranked}
            told["share"] = report.to_paste(arcade.text)
        games.append(told)
    return {"date": date, "streak": seen.streak, "games": games}


@command(Flag("code", "CODE|ID"), *_FRONT_ENDS)
def run_challenge(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.code.isdecimal():
        _print_code(arcade, whole_number(parsed.code, "ID"))
        return
    match = dares.match_of(parsed.code)
    if parsed.name is not None:
        arcade.name_company([parsed.name])
    front_end = chosen_front_end(parsed)
    if parsed.json:
        play(arcade, today.begin_dare(arcade, match), front_end)
    else:
        console = Console(arcade.text)
        today_screen.play_dare(console, arcade, match, lambda live: play(arcade, live, front_end))


def _print_code(arcade: Arcade, match_id: int) -> None:
    """Who has answered goes to standard error, so that a script reads only the code."""
    log, seating = arcade.load(match_id).log, arcade.seating(match_id)
    if not (code := dares.code_of(log, seating)):
        raise Refusal("option", "challenge.none")
    print(code, flush=True)
    dare, sender = dares.match_of(code), solo_player(seating)
    seen = arcade.store.database.read(lambda db: dare_results.standing(db, dare, sender))
    for line in seen.answer_lines:
        print(arcade.text(line), file=sys.stderr)


@command(
    Flag("game", "GAME", "cli.flag.puzzle-game", nargs="?"),
    Flag("--theme", "NAME", "puzzles.themes.flag"),
    Flag("--name", "NAME", "cli.flag.one-name"),
    "--window",
    "--json",
)
def run_puzzles(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.name is not None:
        arcade.name_company([parsed.name])
    game = (parsed.game or "chess").lower()
    live = arcade.next_puzzle(game, parsed.theme)
    so_far = arcade.store.peek(
        lambda db: puzzle_choice.progress(db, game, people.current_id(db)), None
    )
    if so_far and not parsed.json:
        Console(arcade.text).say(so_far, "dim")
    play(arcade, live, chosen_front_end(parsed))


@command(
    Flag("name", "NAME", "cli.flag.player-name", nargs="?"),
    Flag("--rename", "NEW"),
    "--claim",
    Flag("--merge-into", "OTHER"),
    "--remove",
    "--yes",
)
def run_players(arcade: Arcade, parsed: Namespace) -> None:
    console, database = Console(arcade.text), arcade.store.database
    if parsed.remove and parsed.merge_into is not None:
        raise Refusal("option", "cli.either", flags=["--merge-into", "--remove"])
    if parsed.name is None:
        if parsed.claim or parsed.remove or {parsed.rename, parsed.merge_into} != {None}:
            raise Refusal("option", "cli.needs-value", name="oraksil players NAME")
        for label in players_screen.labels_of(console, arcade).values() or [
            arcade.text("players.none")
        ]:
            console.write(label)
        return
    if parsed.claim:
        player = database.write(lambda db: people.get_or_create(db, parsed.name))
        console.say(claim.claim(arcade, player))
    else:
        player = _known_player(arcade, parsed.name)
    if parsed.rename is not None:
        player = arcade.rename(player, parsed.rename)
    if parsed.merge_into is not None:
        other = _known_player(arcade, parsed.merge_into)
        question = Message("players.merge-question", name=player.name, other=other.name)
        if _agrees(console, parsed, question):
            console.say(arcade.merge(player, other))
            players_screen.show_page(console, arcade, other)
    elif not parsed.remove:
        players_screen.show_page(console, arcade, player)
    elif _agrees(console, parsed, Message("players.remove-question", name=player.name)):
        console.say(arcade.remove(player))


def _known_player(arcade: Arcade, name: str) -> Player:
    if found := arcade.store.database.read(lambda db: players.local_named(db, checked_name(name))):
        return found
    raise Refusal("option", "players.unknown", name=name)


def _agrees(console: Console, parsed: Namespace, question: Message) -> bool:
    """A script has said what it wants by its flag, so only a person is asked."""
    return parsed.yes or not console.can_ask or console.confirm(question)
