"""A tournament as the stage shows it: while it is played, or afterwards as if it were."""

import time
from collections import Counter
from collections.abc import Sequence

from oraksil.arena.played import Played
from oraksil.arena.replaying import replay_of
from oraksil.arena.standings import best_games, rank_of, standings
from oraksil.arena.tournament import Tournament
from oraksil.core.replay import Replay
from oraksil.protocol.replies.arena import ArenaEntrant, ArenaRound
from oraksil.storage.store import Store

SECONDS_TO_SHOW_AGAIN = 90
_FEATURED = 10


class LiveRound:
    """The server's thread reads it while the tournament's thread adds games."""

    def __init__(self, tournament: Tournament, title: str, store: Store) -> None:
        self.tournament, self._title, self._store = tournament, title, store
        self._replays: dict[int, Replay | None] = {}

    def so_far(self) -> tuple[Sequence[Played], float, bool]:
        """The games, the share of the round that they are, and whether it is over."""
        tournament = self.tournament
        is_over = tournament.is_over  # Read first, so that the last games are not missed.
        return tournament.games.copy(), 1 if is_over else tournament.share_done, is_over

    def news(self) -> ArenaRound:
        games, share, is_over = self.so_far()
        table = standings(self.tournament.plan, games)
        name_of = self.tournament.plan.public_name
        entrants = [
            ArenaEntrant(
                own.number,
                name_of(own.number),
                rank_of(own, table),
                round(100 * own.score),
                own.games,
            )
            for own in table
            if not own.failed_trial
        ]
        numbers = {game.fixture: number for number, game in enumerate(games)}
        featured = [numbers[game.fixture] for game in best_games(table, games)[:_FEATURED]]
        counts = Counter(game.fixture.purpose for game in games)
        return ArenaRound(
            self._title,
            self.tournament.plan.game,
            "tables" if counts["table"] or self.tournament.is_over else self.tournament.phase,
            counts["boss"],
            counts["table"],
            share,
            is_over,
            entrants,
            featured,
        )

    def replay(self, number: int) -> Replay | None:
        if number not in self._replays and number < len(games := self.tournament.games):
            self._replays = {number: replay_of(self._store, games[number])}
        return self._replays.get(number)


class RecordedRound(LiveRound):
    """Its games come in one by one, from the moment that a page first looks."""

    _began: float | None = None

    def so_far(self) -> tuple[Sequence[Played], float, bool]:
        self._began = self._began or time.monotonic()
        share = min(1, (time.monotonic() - self._began) / SECONDS_TO_SHOW_AGAIN)
        games = self.tournament.games
        tables = sum(game.fixture.purpose == "table" for game in games)
        return games[: len(games) - tables + round(share * tables)], share, share == 1
