"""Things to tell a player, before anyone has chosen a language."""

from typing import Any


class Message:
    """A key in a `text.toml`, and the values for its placeholders. A value may be a Message.

    Rules report events in the same form: the console prints them, the window animates them.
    """

    __slots__ = ("details", "key", "only_for")

    def __init__(self, key: str, /, **details: Any) -> None:
        self.key = key
        self.details = details
        self.only_for: str | None = None
        """The one seat that may know of this event. With None, everyone may."""

    def privately(self, seat: str) -> "Message":
        """The same event, for one seat alone."""
        message = Message(self.key, **self.details)
        message.only_for = seat
        return message

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.details) == (other.key, other.details)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.details!r})"


class Refusal(Exception):
    """An action, option or file was turned down, and nothing has changed.

    `code` is for programs and never changes. `message` tells a person the exact cause.

    >>> Refusal("length", "baseball.refused.length", digits=3).code
    'length'
    """

    def __init__(self, code: str, key: str, /, **details: Any) -> None:
        super().__init__(code, key)
        self.code = code
        self.message = Message(key, **details)

    def within(self, key: str, /, **details: Any) -> "Refusal":
        """The same refusal, as the `cause` in a message that says where it happened."""
        return Refusal(self.code, key, cause=self.message, **details)
