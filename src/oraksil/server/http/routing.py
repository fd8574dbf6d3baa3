"""How a route is declared: its method and path, the role that it needs, and its handler."""

import re
from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Coroutine[Any, Any, object]])
Role = Literal["anyone", "guest", "owner"]
"""The least that a caller must be. The owner may do all that a guest may."""


class Route(NamedTuple):
    method: str
    path: str
    pattern: re.Pattern[str]
    role: Role
    status: int
    is_repeatable: bool
    """Whether a repeat with the same `Idempotency-Key` gets the first answer again."""
    handler: Callable[..., Coroutine[Any, Any, object]]
    """It gets the request, and the body too if it has a parameter `body`, checked against that
    parameter's type. It returns a `Reply`, something to send as JSON, or None for no content."""

    @property
    def body(self) -> Any:
        return self.handler.__annotations__.get("body")


class Routes(list[Route]):
    def __call__(
        self, line: str, role: Role, status: int = 200, *, once: bool = False
    ) -> Callable[[Handler], Handler]:
        """A decorator. In the path, `{name}` takes one part, and `{name*}` all the rest."""
        method, path = line.split()
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path.replace(".", r"\."))
        pattern = re.sub(r"\{(\w+)\*\}", r"(?P<\1>.+)", pattern)

        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, re.compile(pattern), role, status, once, handler))
            return handler

        return add
