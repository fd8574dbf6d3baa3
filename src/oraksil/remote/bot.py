"""An entrant of the arena, in one seat of a server's room."""

import sys
from collections.abc import Callable
from contextlib import closing

from oraksil.arena.entrants import Entrant, check_entry
from oraksil.arena.own_bot import OwnBot
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.rng import fresh_seed
from oraksil.protocol.client_messages import Act
from oraksil.protocol.server_messages import Hint, Refused, State
from oraksil.remote.socket import Connected, Socket
from oraksil.text.translator import Translator


def play_in_room(
    entrant: Entrant,
    game: Game,
    socket: Socket,
    text: Translator,
    keep: Callable[[State], object],
) -> None:
    """Until the match ends. A bot that fails keeps its seat, for when it has been mended."""
    state = _next_state(socket, text)
    # A room does not tell its options, which may hold a secret. Its view has those that matter.
    shown = {o.name: state.view.get(o.name) for o in game.options if o.choices}
    options = game.configure({n: str(v) for n, v in shown.items() if isinstance(v, str | int)})
    if entrant.kind not in ("file", "run"):
        check_entry(entrant, Match(game, options, 0))
    print(text("arena.in-room", name=entrant.short_name), flush=True)
    with closing(OwnBot(entrant, game.name, options, fresh_seed())) as own_bot:
        answered, action = None, ""
        while state.payoffs is None:
            if state.seat in state.to_act and state.since != answered:
                answered = state.since
                turn = {"seat": state.seat, "to_act": state.to_act, "legal": state.legal}
                socket.send(Act(state.revision, action := own_bot.choose(state.view | turn)))
            message = _next(socket, text)
            if isinstance(message, State):
                state = message
            elif isinstance(message, Refused) and message.error == "stale":
                answered = None  # The newer state came before the refusal did.
            else:
                why = message.message or Message("arena.cause.help")
                raise own_bot.failure(Message("arena.cause.illegal", action=action, cause=why))
    keep(state)
    others = dict(state.payoffs)
    mine, best = others.pop(state.seat or "", 0), max(others.values(), default=None)
    verdict = (
        "over" if best is None else "won" if mine > best else "lost" if mine < best else "drew"
    )
    print(text(f"arena.verdict.{verdict}", name=entrant.short_name))


def _next(socket: Socket, text: Translator) -> State | Refused | Hint:
    while not isinstance(news := socket.next(), State | Refused | Hint):
        if isinstance(news, Connected):
            print(text(news.words), file=sys.stderr)
    return news


def _next_state(socket: Socket, text: Translator) -> State:
    while not isinstance(news := _next(socket, text), State):
        pass
    return news
