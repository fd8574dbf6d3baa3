"""Names, and each player's page, in the console."""

from collections.abc import Sequence
from functools import partial

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import people
from oraksil.console.io import Console, Deed
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.player import Player
from oraksil.storage.tables import players
from oraksil.text.translator import printable

_MOST_TO_SWITCH_TO = 3


def show_page(console: Console, arcade: Arcade, player: Player) -> None:
    from oraksil.arcade.players import career
    from oraksil.console.improvement import show_improvement, sparkline

    chapters = arcade.store.database.read(lambda db: career.page_of(db, player.id))
    console.write()
    console.write((printable(player.name), "bold"))
    if not chapters:
        console.say("players.empty")
    for chapter in chapters:
        console.write()
        console.write(
            (console.text(f"{chapter.game}.title"), "bold cyan"),
            " · ",
            console.text(chapter.results),
        )
        if chapter.rating:
            console.write_prose(console.text(chapter.rating), "bold", indent=2)
            first, last = chapter.ratings[0], chapter.ratings[-1]
            console.write(f"  {first} ", (sparkline(chapter.ratings), "green"), f" {last}")
        for heading, lines in (
            ("players.bests", chapter.bests),
            ("players.rivals", chapter.rivals),
        ):
            if lines:
                console.write_prose(console.text(heading), "dim", indent=2)
            for line in lines:
                console.write_prose(console.text(line), indent=4)
    show_improvement(console, arcade.store, player.id)


def labels_of(console: Console, arcade: Arcade) -> dict[Player, str]:
    playing = arcade.store.peek(people.current, None)
    return {
        each: console.text("players.current", name=each.name)
        if each == playing
        else printable(each.name)
        for each in arcade.store.peek(players.local, ())
    }


def players_menu(console: Console, arcade: Arcade) -> None:
    text = console.text
    while True:
        known = labels_of(console, arcade)
        if not known:
            console.say("players.about", "dim")
        others = [text("players.new"), *[text("players.nobody")] * bool(known)]
        try:
            picked = console.choose(text("players.title"), [*known.values(), *others])
            if picked is None:
                return
            if picked < len(known):
                _player_menu(console, arcade, list(known)[picked])
            elif picked > len(known):
                arcade.name_company([""])
            else:
                typed = console.ask(text("players.name"))
                # The very first name cannot be a slip for another.
                if name := settle_name(console, arcade, typed) if known else typed:
                    arcade.name_company([name])
            for notice in arcade.store.notices():
                console.warn(notice)
        except Refusal as refusal:
            console.warn(refusal.message)


def _player_menu(console: Console, arcade: Arcade, player: Player) -> None:
    from oraksil.arcade.players import claim

    show_page(console, arcade, player)
    text = console.text
    deeds = [
        text("players.choose", name=player.name),
        text("players.rename"),
        text("players.claim"),
        text("players.merge"),
        text("players.remove"),
    ]
    match console.choose(text("common.what-now"), deeds):
        case 0:
            arcade.play_as(player)
        case 1 if name := console.ask(text("players.name")):
            arcade.rename(player, name)
        case 2 if console.confirm(claim.question(arcade, player)):
            console.say(claim.claim(arcade, player))
        case 3:
            _merge(console, arcade, player)
        case 4 if console.confirm(Message("players.remove-question", name=player.name)):
            console.say(arcade.remove(player))


def _merge(console: Console, arcade: Arcade, player: Player) -> None:
    others = [each for each in arcade.store.peek(players.local, ()) if each != player]
    if not others:
        raise Refusal("name", "players.merge-same")
    title = console.text("players.merge-with", name=player.name)
    if (picked := console.choose(title, [printable(each.name) for each in others])) is not None:
        other = others[picked]
        if console.confirm(Message("players.merge-question", name=player.name, other=other.name)):
            console.say(arcade.merge(player, other))


def switch_entries(console: Console, arcade: Arcade) -> list[Deed]:
    """For the end of a menu, so that one number changes who is playing."""
    playing, known = arcade.store.peek(people.current, None), arcade.store.peek(players.local, ())
    others = [each for each in known if each != playing]
    if len(others) > _MOST_TO_SWITCH_TO:
        return [(console.text("players.switch"), partial(_switch, console, arcade, others))]
    return [
        (console.text("players.choose", name=each.name), partial(arcade.play_as, each))
        for each in others
    ]


def _switch(console: Console, arcade: Arcade, others: Sequence[Player]) -> None:
    names = [printable(each.name) for each in others]
    picked = console.choose(console.text("players.switch"), names)
    if picked is not None:
        arcade.play_as(others[picked])


def settle_name(console: Console, arcade: Arcade, typed: str) -> str | None:
    """The name to play under, once a person has confirmed a new one. None if they decline."""
    if not (console.has_person and (new := arcade.new_name(typed))):
        return typed
    if not new.similar:
        return typed if console.confirm(new.question) else None
    answers = [
        console.text("players.choose", name=new.similar),
        console.text("players.add-named", name=new.name),
    ]
    picked = console.choose(console.text(new.question), answers)
    return None if picked is None else (new.similar, typed)[picked]


def _ask_name(console: Console, arcade: Arcade, prompt: str, answers: dict[str, str]) -> str:
    """`answers` gives the names that a number, or Enter alone, stands for."""
    while (typed := console.ask(prompt)) not in answers:
        try:
            if name := settle_name(console, arcade, typed):
                return name
        except Refusal as refusal:
            console.warn(refusal.message)
    return answers[typed]


def ask_names(console: Console, arcade: Arcade, match: Match) -> None:
    """Only once somebody has a name here, so that nobody is made to register."""
    known, seats = arcade.store.peek(players.local, ()), people.persons_seats(match)
    if not (known and seats):
        return None
    text, usual = console.text, arcade.store.peek(people.usual_company, ())
    numbered = {"0": "", **{str(number): each.name for number, each in enumerate(known, 1)}}
    console.write()
    console.write((text("players.who"), "bold"))
    for number, name in numbered.items():
        console.write((f"{number:>3}", "cyan"), f"  {printable(name) or text('players.nobody')}")
    while True:
        names: list[str] = []
        for seat, last in zip(seats, [*usual, *[None] * len(seats)], strict=False):
            default = last.name if last and last.name not in names else ""
            label, shown = (
                people.seat_label(match.game, text, seat),
                default or text("players.nobody"),
            )
            prompt = text("players.ask", seat=label, name=shown)
            names.append(_ask_name(console, arcade, prompt, numbered | {"": default}))
        try:
            return arcade.name_company(names)
        except Refusal as refusal:
            console.warn(refusal.message)
            if refusal.code != "name":
                return None
