"""A server's room in the console, on the game's own screen."""

import sys
import threading
from collections.abc import Callable

from oraksil.arcade.arcade import Arcade
from oraksil.console.clock import ticking
from oraksil.console.io import QUIT_WORDS, Console
from oraksil.console.review import show_review
from oraksil.core.bot import DEFAULT_SKILL
from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import whole_number
from oraksil.core.rules import RESIGN
from oraksil.protocol import client_messages as asks
from oraksil.protocol.server_messages import Hint, Reaction, Refused, State
from oraksil.remote.narrator import Narrator
from oraksil.remote.socket import Socket
from oraksil.text.korean import as_keys
from oraksil.text.lines import keys_of

_WORDS = {
    "takeback": "undo",
    "rematch": "new",
    "y": "yes",
    "n": "no",
    "cancel": "no",
    **{
        as_keys(word): command
        for word, command in {
            "기권": RESIGN,
            "아니요": "no",
            "아니오": "no",
            "취소": "no",
            "재대결": "new",
            "누구": "who",
            "몰수": "claim",
            "컴퓨터": "bot",
            "말": "say",
            "일어나기": "leave",
            "앉기": "sit",
            "비우기": "remove",
            "닫기": "close",
            "기다리기": "wait",
            "저예요": "me",
        }.items()
    },
}
_REQUESTS = {
    "undo": asks.Takeback(),
    "new": asks.Rematch(),
    "claim": asks.Claim(),
    "wait": asks.Wait(),
    "sit": asks.Sit(),
    "leave": asks.Leave(),
    "close": asks.Close(),
}
_PROMPT = "> "
_CLEAR_LINE = "\r\x1b[K"


class RemoteConsole:
    """A person may type at any time. A script's next line is read only when it is its turn."""

    def __init__(
        self,
        arcade: Arcade,
        console: Console,
        game: Game,
        socket: Socket,
        keep: Callable[[State], MatchLog | None],
        link: str,
    ) -> None:
        self._console = console
        self._game = game
        self._socket = socket
        self._link = link
        self._narrator = Narrator(arcade, console, game, keep, link)
        self._printing = threading.Lock()
        self._is_typing = False
        self._has_sent = False
        self._is_asked_to_leave = False
        """Whether the next line answers the question of leaving in mid-game."""
        self._has_closed = False
        self._failure: Exception | None = None

    def run(self) -> None:
        while not self._narrator.has_state:
            self._narrator.tell(self._socket.next())
        try:
            self._attend_person() if self._console.has_person else self._attend_script()
        finally:
            with self._printing:
                self._is_typing, self._failure = False, self._failure or EOFError()
        if self._narrator.is_seated and not (self._narrator.is_over or self._has_closed):
            self._console.say("remote.kept", "dim", link=self._link)

    def _attend_script(self) -> None:
        narrator, is_answered = self._narrator, True
        while not narrator.is_over:
            if is_answered and narrator.is_my_turn:
                self._has_sent = False
                if not self._obey(self._console.ask(narrator.prompt())):
                    return
                is_answered = not self._has_sent
            else:
                narrator.tell(news := self._socket.next())
                is_answered |= isinstance(news, State | Refused | Hint | Reaction)

    def _attend_person(self) -> None:
        self._narrator.show_prompt()
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            self._is_typing = True
            with ticking(self._console, self._narrator.clock_line, self._printing):
                typed = self._console.ask("")
            with self._printing:
                self._is_typing = self._has_sent = False
                if self._failure:
                    raise self._failure
                if not self._obey(typed):
                    return
                if not (self._has_sent or self._is_asked_to_leave):
                    self._narrator.show_prompt()

    def _listen(self) -> None:
        """Tell what happens above the line that is being typed, and then show that line again."""
        while not self._failure:
            message = self._socket.inbox.get()
            with self._printing:
                if self._failure or not self._narrator.has_news(message):
                    continue
                print(_CLEAR_LINE if self._console.is_terminal else "\n", end="")
                try:
                    if isinstance(message, Refusal):
                        raise message
                    self._narrator.tell(message)
                    self._narrator.show_prompt()
                except Exception as failure:
                    self._failure = failure
                    self._console.warn("remote.press-enter")
                if self._is_typing:
                    print(_PROMPT + _half_typed(), end="", flush=True)

    def _obey(self, typed: str) -> bool:
        """Returns whether to go on."""
        line = keys_of(typed)
        word, _, rest = line.lower().partition(" ")
        command = self._narrator.screen.synonyms.get(word) or _WORDS.get(word, word)
        if command in QUIT_WORDS and not rest:
            return False
        try:
            if message := self._message_for(command, rest.strip(), line):
                self._has_sent = True
                self._socket.send(message)
                if isinstance(message, asks.Close) and self._narrator.may_close:
                    self._console.say("remote.closed")
                    self._has_closed = True
                    return False
        except Refusal as refusal:
            self._console.warn(refusal.message)
        return True

    def _message_for(self, command: str, rest: str, line: str) -> asks.ClientMessage | None:
        narrator = self._narrator
        state, offer = narrator.state, narrator.state.offer
        was_asked, self._is_asked_to_leave = self._is_asked_to_leave, False
        is_under_way = narrator.is_seated and state.has_begun and not narrator.is_over
        match command, rest:
            case "leave", "" if is_under_way and self._console.has_person and not was_asked:
                self._is_asked_to_leave = True
                self._console.say("remote.leave-question", "yellow")
            case "yes" | "no", "" if was_asked:
                return asks.Leave() if command == "yes" else None
            case "", _:
                pass
            case "help" | "?", "":
                for key in (f"{self._game.name}.rules", f"{self._game.name}.help", "remote.help"):
                    self._console.say(key)
            case "who", "":
                narrator.show_seats()
            case "review", "":
                if narrator.finished is None:
                    raise Refusal("review", "common.no-review")
                show_review(self._console, narrator.finished, store=narrator.screen.store)
            case "say", _:
                for number, emote in enumerate(asks.EMOTES, 1):
                    if rest in (str(number), emote):
                        return asks.React(emote)
                narrator.show_reactions()
            case "bot", _:
                return asks.Bot(whole_number(rest, "bot") if rest else DEFAULT_SKILL)
            case _, "" if command in _REQUESTS:
                return _REQUESTS[command]
            case "remove", _:
                return asks.Remove(narrator.seat_named(rest))
            case "me", _:
                return asks.Reclaim(narrator.seat_named(rest))
            case "yes" | "no", "" if state.reclaiming:
                return asks.Confirm(command == "yes")
            case "yes" | "no", "" if offer:
                agreement = asks.Rematch if offer.kind == "rematch" else asks.Takeback
                return agreement() if command == "yes" else asks.Decline()
            case "yes" | "no", "" if answers := narrator.screen.answers(state.view):
                return asks.Act(state.revision, answers[command])
            case "hint" | "resign", "":
                if command == RESIGN and state.seat and not (state.can_resign or narrator.is_over):
                    raise Refusal("forbidden", "remote.cannot-resign")
                return asks.Act(state.revision, command)
            case _:
                if action := narrator.screen.interpret(line, state.view):
                    return asks.Act(state.revision, action)
        return None


def _half_typed() -> str:
    readline = sys.modules.get("readline")
    typed: str = readline.get_line_buffer() if readline else ""
    return "" if typed.endswith("\n") else typed  # With its end, it is the line before.
