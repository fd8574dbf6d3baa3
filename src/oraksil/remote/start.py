"""A visit to a server: getting a token, opening or finding a room, and keeping its match."""

import json
import sys
from collections.abc import Mapping
from contextlib import closing
from urllib.parse import urlsplit

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import people
from oraksil.arena.entrants import Entrant
from oraksil.console.io import Console
from oraksil.core.game import Game
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.player import LONGEST_NAME, checked_name
from oraksil.core.seating import Occupant, seating_of
from oraksil.protocol.replies.players import Account
from oraksil.protocol.replies.rooms import RoomInfo, RoomLink
from oraksil.protocol.requests import Named, NewRoom
from oraksil.protocol.server_messages import State
from oraksil.remote.bot import play_in_room
from oraksil.remote.console import RemoteConsole
from oraksil.remote.pipe import RemotePipe
from oraksil.remote.server import Server, split_link
from oraksil.remote.socket import Socket
from oraksil.storage.formats import matchfile
from oraksil.storage.tables import saving
from oraksil.text.translator import printable


def options_to_send(game: Game, typed: Mapping[str, str]) -> dict[str, object]:
    """A server opens no file for a stranger, so a file is read here and its text is sent."""
    options: dict[str, object] = dict(typed)
    for option in game.options:
        name = typed.get(option.name)
        if name and option.takes_file and not option.is_safe_from_strangers(name):
            # What reading it fills in, such as `track`, takes the place of what it uses up.
            read = game.configure(typed)
            filled_in = [each.name for each in game.options if each.harmless and not each.is_flag]
            used_up = [option.name, *(each for each in typed if read.get(each, "") is None)]
            options = {each: text for each, text in options.items() if each not in used_up}
            options |= {each: read[each] for each in filled_in}
    return options


class Visit:
    def __init__(
        self, arcade: Arcade, name: str | None, *, as_json: bool, bot: Entrant | None = None
    ) -> None:
        self._arcade = arcade
        self._console = Console(arcade.text)
        self._bot = bot
        self._name = self._bot.short_name[:LONGEST_NAME] if self._bot and name is None else name
        self._as_json = as_json

    def open_room(self, url: str, game: Game, typed: Mapping[str, str], *, is_slow: bool) -> None:
        body = NewRoom(game.name, options_to_send(game, typed), is_slow)
        server = self._sign_in(split_link(url)[0])
        made = server.ask("POST", f"{server.url}/api/rooms", RoomLink, body)
        # Someone who reaches their own server by loopback must still give friends its real link.
        is_own = urlsplit(server.url).hostname in ("127.0.0.1", "localhost", "::1")
        link = printable(made.link if is_own else f"{server.url}/r/{made.code}")
        if self._as_json:
            print(link, file=sys.stderr, flush=True)
        else:
            self._console.write(self._arcade.text("remote.link"), " ", (link, "bold cyan"))
        self._play(server, made.code, game, link, sit=True)

    def join(self, link: str, *, watch: bool) -> None:
        url, code = split_link(link)
        if not code:
            raise Refusal("option", "remote.no-code", link=link)
        server = self._sign_in(url, to_watch=watch)
        game = registry.load(server.ask("GET", server.room_url(code), RoomInfo).game)
        if game.real_time:
            raise Refusal("game", "remote.needs-browser", game=Message(f"{game.name}.title"))
        self._play(server, code, game, f"{url}/r/{code}", sit=not watch)

    def _sign_in(self, url: str, *, to_watch: bool = False) -> Server:
        """A token is kept for each name on each server. It is what gives a seat back."""
        store, server = self._arcade.store, Server(url, self._arcade.text.language)
        settings = store.settings()
        name = self._name if self._name is not None else self._usual_name(settings, to_watch)
        setting = f"token {url} {'watching ' * to_watch}{name}"
        if isinstance(token := settings.get(setting), str):
            server.token = token
            try:
                server.ask("GET", f"{url}/api/players/me", Account)
            except Refusal as refusal:
                if refusal.code != "token":
                    raise
                server.token = ""
        if not server.token:
            guest = server.ask("POST", f"{url}/api/players", Account, Named(name))
            server.token = guest.token or ""
            store.remember(setting, server.token)
            if guest.name != checked_name(name) and not (self._as_json or self._bot):
                self._console.say("players.numbered", "yellow", typed=name, name=guest.name)
        if not (to_watch or self._bot) and settings.get("nickname") != name:
            store.remember("nickname", name)
        return server

    def _usual_name(self, settings: Mapping[str, object], to_watch: bool) -> str:
        if isinstance(name := settings.get("nickname"), str):
            return name
        if player := self._arcade.store.peek(people.current, None):
            return player.name
        if self._console.has_person and not (self._as_json or to_watch):
            return self._console.ask(self._arcade.text("remote.your-name")) or self._guest
        return self._guest

    @property
    def _guest(self) -> str:
        return self._arcade.text("remote.guest")

    def _play(self, server: Server, code: str, game: Game, link: str, *, sit: bool) -> None:
        def keep(state: State) -> MatchLog | None:
            return self._keep(game, state) if state.seat else None

        with closing(Socket(server, code, sit=sit)) as socket:
            if self._bot:
                play_in_room(self._bot, game, socket, self._arcade.text, keep)
            elif self._as_json:
                RemotePipe(self._arcade, socket, keep).run()
            else:
                RemoteConsole(self._arcade, self._console, game, socket, keep, link).run()

    def _keep(self, game: Game, state: State) -> MatchLog:
        """It is checked as any match file is, by playing it through."""
        [log] = matchfile.read(json.dumps(state.match)).matches
        log = log._replace(assisted=state.assisted)
        occupants = {s: Occupant(w.kind, w.skill, w.name) for s, w in state.seats.items() if w}
        seating = seating_of(occupants, Match.restore(game, log).payoffs)
        if self._arcade.saving:
            self._arcade.store.write(lambda db: saving.add_from_room(db, log, seating))
        return log
