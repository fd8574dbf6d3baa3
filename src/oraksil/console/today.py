"""The daily challenges, and a friend's, in the console."""

from collections.abc import Callable

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily, dares, today
from oraksil.arcade.daily.daily import Overview, Report
from oraksil.arcade.room import Room
from oraksil.console.io import Console
from oraksil.console.players import switch_entries
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.text.translator import printable

_MARKS = {
    "kept": ("*", "bold green"),
    "late": ("+", "green"),
    "open": (" ", ""),
    "future": (" ", "dim"),
}


def show_calendar(console: Console, seen: Overview) -> None:
    weekdays = console.text("daily.weekdays").split()  # A Korean letter is as wide as two.
    console.write(("".join(f"  {name} " for name in weekdays), "dim"))
    for first in range(0, len(seen.calendar), 7):
        days = []
        for date, mark in seen.calendar[first : first + 7]:
            sign, style = _MARKS[mark]
            opening = ">" if date == seen.date else " "
            days.append((f" {opening}{int(date[-2:]):>2}{sign}", style or "none"))
        months = dict.fromkeys(day.date[:7] for day in seen.calendar[first : first + 7])
        console.write(*days, (f"  {' / '.join(months)}", "dim"))
    console.say("daily.key", "dim")


def _status_lines(console: Console, seen: Overview) -> list[str]:
    return [
        f"{console.text(f'{game}.title')} · {console.text(seen.status(game))}"
        for game in seen.tries
    ]


def _show_heading(console: Console, seen: Overview) -> None:
    console.write()
    console.write(
        (f"{console.text('daily.title')} {seen.date}", "bold"),
        " · ",
        f"{printable(seen.whose)} · " if seen.whose else "",
        console.text("daily.streak", streak=seen.streak),
    )
    console.say("daily.about" if seen.date == seen.today else "daily.past", "dim")
    show_calendar(console, seen)


def show_report(console: Console, report: Report) -> None:
    console.write()
    console.say(report.beside_par, "bold yellow")
    console.say("daily.to-paste", "dim")
    console.write(report.to_paste(console.text))


def show_dare(console: Console, code: str) -> None:
    """On a line of its own, so that it can be pasted whole."""
    console.say("challenge.offer", "dim")
    console.write(f"  oraksil challenge {code}")


def play_dare(console: Console, arcade: Arcade, dare: Match, play: Callable[[Room], None]) -> None:
    """Says whose score is to be beaten and whether this try counts, and then plays it."""
    seen = today.dare_standing(arcade, dare)
    console.say(seen.heading, "bold yellow")
    for line in filter(None, [seen.first_result, *seen.answer_lines]):
        console.say(line)
    console.say(seen.advice, "dim")
    play(today.begin_dare(arcade, dare))
    if reply := today.dare_standing(arcade, dare).reply:
        console.say("challenge.send-back", "dim")
        console.write(console.text(reply))


def _show_answered_dares(console: Console, arcade: Arcade) -> None:
    if answered := today.answered_dares(arcade):
        console.write()
        console.say("challenge.yours", "bold")
    for dare in answered:
        for line in dare.answer_lines:
            console.write_prose(f"{console.text(f'{dare.game}.title')} · {console.text(line)}")


def show_day(console: Console, arcade: Arcade, date: str) -> None:
    _show_heading(console, seen := today.overview(arcade, date))
    console.write()
    for line in _status_lines(console, seen):
        console.write(line)
    for game in seen.tries:
        if report := today.first_report(arcade, game, date):
            show_report(console, report)
    for game in [game for game in seen.tries if seen.state(game) != "done"][:1]:
        console.say(
            "daily.how", "dim", game=game if date == seen.today else f"{game} --date {date}"
        )
    _show_answered_dares(console, arcade)


def begin(console: Console, arcade: Arcade, game: str, date: str) -> Room:
    """Start a day's challenge, and warn the player if this try will not count."""
    live, seen = today.begin(arcade, game, date), today.overview(arcade, date)
    if date != seen.today:
        console.say("daily.past", "yellow")
    elif seen.state(game) == "done":
        console.say("daily.second-try", "yellow")
    return live


def today_menu(console: Console, arcade: Arcade, play: Callable[[Room], None]) -> None:
    text, date = console.text, None
    while True:
        _show_heading(console, seen := today.overview(arcade, date))
        _show_answered_dares(console, arcade)
        games, others = list(seen.tries), ["daily.another-day", "challenge.enter"]
        labels = [*_status_lines(console, seen), *map(text, others)]
        switches = switch_entries(console, arcade)
        picked = console.choose(text(seen.summary), [*labels, *(label for label, _ in switches)])
        try:
            if picked is None:
                return
            if picked >= len(labels) and (switch := switches[picked - len(labels)][1]):
                switch()
            elif picked == len(games):
                typed = console.ask(text("daily.which-day", date=seen.today))
                date = daily.unless_today(daily.read_date(typed or None))
            elif picked > len(games):
                dare = dares.match_of(console.ask(text("challenge.which")))
                play_dare(console, arcade, dare, play)
            elif _wants_to_play(console, arcade, games[picked], daily.read_date(date)):
                # Midnight may have passed at either menu, so the date is read only now.
                play(begin(console, arcade, games[picked], daily.read_date(date)))
        except Refusal as refusal:
            console.warn(refusal.message)


def _wants_to_play(console: Console, arcade: Arcade, game: str, date: str) -> bool:
    """Someone who has finished their first try is shown it, and asked."""
    if not (report := today.first_report(arcade, game, date)):
        return True
    show_report(console, report)
    return console.choose(console.text("common.what-now"), [console.text("daily.play.done")]) == 0
