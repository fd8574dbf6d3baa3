"""A hint is what the autopilot would press now."""

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.games.invaders.bot.autopilot import steer_all
from oraksil.games.invaders.rules.actions import Action
from oraksil.games.invaders.rules.view import View


class GameBot(Bot[View]):
    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        action = str(Action(steer_all(view)))
        first, *second = (
            [Message(f"invaders.hint.{name}") for name in keys.split("+")]
            for keys in action.split(",")
        )
        if second:
            return Hint(action, Message("invaders.hint.team", first=first, second=second[0]))
        return Hint(action, Message("invaders.hint", deeds=first))
