"""What a report needs to replay games: our pages' files, and a server's answers to them."""

import base64
import gzip
from pathlib import Path

from oraksil import registry
from oraksil.arena.plan import Fixture
from oraksil.arena.played import Played
from oraksil.arena.replaying import replay_of
from oraksil.protocol import codec
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.web import bundle, reel
from oraksil.web.descriptions import arcade_info, game_info


class Replays:
    def __init__(self, store: Store, game: str, text: Translator) -> None:
        self._store, self._game, self._text = store, registry.load(game), text
        self._keys: dict[Fixture, str] = {}
        self._packed: dict[str, str] = {}
        self.most_in_a_list = 1 if self._game.real_time else 3
        """A real-time game's replay is some twenty times as large as another's."""

    def include(self, game: Played) -> str | None:
        """Returns the name under which the page finds it, if it can be replayed."""
        if game.fixture not in self._keys and (replay := replay_of(self._store, game)):
            key = self._keys[game.fixture] = f"game-{len(self._keys)}"
            path = f"/api/replays/{key}"
            answers: dict[str, object] = {path: reel.between_bots(replay)}
            first = last = 0
            while first <= last:
                stretch = answers[f"{path}/shots?around={first}"] = reel.stretch(replay, first)
                first, last = first + len(stretch["shots"]), stretch["last"]
            self._packed[key] = _packed(answers)
        return self._keys.get(game.fixture)

    def packed(self) -> dict[str, str]:
        """The games that were included, and what they share. Empty if there are none."""
        if not self._packed:
            return {}
        answers = {
            "/api/arcade": arcade_info(self._text, ""),
            f"/api/games/{self._game.name}": game_info(self._game, self._text),
        }
        return {"pages": _packed({"files": self.files(), "answers": answers}), **self._packed}

    def files(self) -> dict[str, str]:
        """Even a party's, since a game's page may import any of them."""
        paths = bundle.files_by_address([self._game.name])
        paths["/static/origin.js"] = Path(__file__).with_name("origin.js")
        paths["/report/player.js"] = Path(__file__).with_name("player.js")
        # A module that was made from text has no address, so others import it by a plain name.
        return {
            address: bundle.with_imports(path.read_text("utf-8"), address, "oraksil{}".format)
            for address, path in paths.items()
        }


def _packed(value: object) -> str:
    """As base64, so that nothing in it can end the element that holds it."""
    return base64.b64encode(gzip.compress(codec.encode(value), 6, mtime=0)).decode()
