"""An entrant of the arena, in one seat of a server's room."""

import sys
from collections.abc import Callable
from contextlib import closing

from oraksil import wire
from oraksil.arena.entrants import Entrant, check_entry
from oraksil.arena.guest import Guest
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.rng import fresh_seed
from oraksil.remote.socket import Socket
from oraksil.text.translator import Translator


def play_in_room(
    entrant: Entrant,
    game: Game,
    socket: Socket,
    text: Translator,
    keep: Callable[[wire.Json], object],
) -> None:
    """Until the match ends. A bot that fails keeps its seat, for when it has been mended."""
    state = _next_state(socket, text)
    # A room does not tell its options, which may hold a secret. Its view has those that matter.
    shown = {o.name: state["view"].get(o.name) for o in game.options if o.choices}
    options = game.configure({n: str(v) for n, v in shown.items() if isinstance(v, str | int)})
    if entrant.kind not in ("file", "run"):
        check_entry(entrant, Match(game, options, 0))
    print(text("arena.in-room", name=entrant.short_name), flush=True)
    with closing(Guest(entrant, game.name, options, fresh_seed())) as guest:
        answered, action = None, ""
        while state["payoffs"] is None:
            if state["seat"] in state["to_act"] and state["since"] != answered:
                answered = state["since"]
                turn = {name: state[name] for name in ("seat", "to_act", "legal")}
                socket.act(action := guest.choose(state["view"] | turn), state["revision"])
            message = _next(socket, text)
            if message["type"] == "state":
                state = message
            elif message.get("error") == "stale":
                answered = None  # The newer state came before the refusal did.
            else:
                why = message.get("message") or Message("arena.cause.help")
                raise guest.failure(Message("arena.cause.illegal", action=action, cause=why))
    keep(state)
    own, *others = sorted(state["payoffs"], key=lambda seat: seat != state["seat"])
    mine, best = state["payoffs"][own], max(map(state["payoffs"].get, others), default=None)
    verdict = (
        "over" if best is None else "won" if mine > best else "lost" if mine < best else "drew"
    )
    print(text(f"arena.verdict.{verdict}", name=entrant.short_name))


def _next(socket: Socket, text: Translator) -> wire.Json:
    while (message := socket.inbox.get())["type"] not in ("state", "refused", "hint"):
        if message["type"] == "gone":
            raise message["refusal"]
        if message["type"] in ("offline", "online"):
            print(text(f"remote.{message['type']}"), file=sys.stderr)
    return message


def _next_state(socket: Socket, text: Translator) -> wire.Json:
    while (message := _next(socket, text))["type"] != "state":
        pass
    return message
