"""A game's `web` part. Beside its Python stand `page.js`, `page.css` and `card.svg`."""

from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from oraksil import registry
from oraksil.core.coach import Study
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.opponents import Opponent
from oraksil.core.replay import Replay
from oraksil.web.own_files import OwnFiles

ViewIn = TypeVar("ViewIn", contravariant=True)
Typed = Mapping[str, str]


def _nothing_more(_typed: Typed) -> Typed:
    return {}


class Way(NamedTuple):
    """One way to play a game, which set-up offers as a tab."""

    company: Literal["solo", "computer", "friend", "shared"]
    asks: Sequence[str] | None = None
    """The options that set-up asks for. None means all."""
    first: Typed = MappingProxyType({})
    """The answers that it begins with."""
    settles: Callable[[Typed], Typed] = _nothing_more
    """The options that follow from this way and from the answers."""
    offers: Mapping[str, Sequence[str]] = MappingProxyType({})
    """By option, where this way offers other values than usual. With none, it is not shown."""


class Presenter(Generic[ViewIn]):
    """Works out what a page draws, so that the page needs no rules. It gets views, never a state.

    There is one for each match, so it may remember what it has worked out.
    """

    ways: Sequence[Way] = (Way("shared"), Way("friend"))
    keeps_log = False
    """Whether the page lists what has happened, in the lines that `tell` gives."""

    def supplies(self) -> Mapping[str, object]:
        """What the page needs once, such as pictures. Anyone may fetch it."""
        return {}

    def scene(self, view: ViewIn) -> Mapping[str, object]:
        """What the page needs beside a view. It may hold Messages."""
        return {}

    def tell(self, events: Sequence[Message], view: ViewIn) -> Sequence[Message]:
        """An action's public events as lines of the log, given the view after it."""
        return events

    def explain(self, events: Sequence[Message], view: ViewIn) -> Mapping[str, object]:
        """What a coach says of the latest try at a puzzle. A worker runs it, so it may think."""
        return {}

    def overview(self, replay: Replay, around: int) -> Mapping[str, object] | None:
        """What a replay's page shows of the steps before and after one, such as all the moves.

        With `has_notes` in it, the replay waits to be read instead of playing by itself.
        """
        return None

    def analysis(self, study: Study) -> Mapping[str, object]:
        """For a game with a coach: what its `analysis.js` draws."""
        return {}

    def explore(
        self, view: ViewIn, engine: str, question: Mapping[str, Any]
    ) -> Mapping[str, object]:
        """What that page asks when a player tries something else than was played."""
        return {}

    def preview(self, view: ViewIn) -> Mapping[str, object] | None:
        """What the game's `preview.js` draws in set-up, given the view before the first action.

        The room gets a seed of its own, so this must show nothing that depends on the seed.
        """
        return None

    def own_files(self) -> OwnFiles | None:
        """How set-up takes a player's file. Its words are those under `web.file`."""
        return None

    def with_tried(self, log: MatchLog, view: ViewIn, tried: Sequence[Any]) -> MatchLog:
        """The match for an export, with the questions that were put to `explore` in its notes."""
        return log


class PlainPresenter(Presenter[Any]):
    """For a game with no `web` part, whose page shows its view, its log and its legal actions."""

    keeps_log = True


class WebPart(Protocol[ViewIn]):
    @property
    def GamePresenter(self) -> Callable[[], Presenter[ViewIn]]: ...  # noqa: N802


def presenter_of(game: str) -> Presenter[Any]:
    if not registry.has_part(game, "web"):
        return PlainPresenter()
    return cast(WebPart[Any], registry.load_part(game, "web")).GamePresenter()


def face_address(opponent: Opponent) -> str:
    return f"/games/{opponent.game}/{opponent.face}"


def folder_of(game: str) -> Path | None:
    """Where a game's page is, if it has one."""
    spec = find_spec(f"{registry.GAMES[game]}.web") if game in registry.names() else None
    return Path(spec.origin).parent if spec and spec.origin else None
