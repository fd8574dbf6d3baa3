"""A hint is what the autopilot would press now."""

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.games.invaders.actions import Action
from oraksil.games.invaders.autopilot import steer
from oraksil.games.invaders.view import View


class GameBot(Bot[View]):
    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        action = Action((steer(view, view["ship"]),))
        deeds = [Message(f"invaders.hint.{name}") for name in str(action).split("+")]
        return Hint(str(action), Message("invaders.hint", deeds=deeds))
