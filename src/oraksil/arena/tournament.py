"""A tournament from start to end: the entry check, any bosses, and then the tables."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean

from oraksil.arena import bosses, schedule, trials
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.played import Played
from oraksil.arena.workers import Referees
from oraksil.core.progress import Progress
from oraksil.protocol.replies.arena import Phase

_SHARE_FOR_BOSSES = 1 / 3
_OVERTIME = 1.1
"""With `--minutes`, games that are still running after this share of the time are dropped."""
_FEWEST_WORTH_TIMING = 20
"""Games. With fewer, our own bots are not timed, since no estimate is needed."""


class Tournament:
    """Given the games of one that was interrupted, it plays only those that are missing.

    `keep` is called with each game as it ends, and returns it with its number in the library.
    """

    def __init__(
        self,
        plan: Plan,
        games: Iterable[Played] = (),
        seconds_spent: float = 0,
        keep: Callable[["Tournament", Played], Played] = lambda _tournament, game: game,
    ) -> None:
        self.plan = plan
        self.games = list(games)
        self.is_checked, self.is_over, self.share_done = False, False, 0.0
        self.phase: Phase = "check"
        self._by_fixture = {game.fixture: game for game in self.games}
        self._began, self._keep = time.monotonic() - seconds_spent, keep
        self._workers = 1

    @property
    def seconds_spent(self) -> float:
        return time.monotonic() - self._began

    @property
    def admitted(self) -> list[int]:
        """The entrants that have not failed the check."""
        rejected = trials.rejections(self.games)
        return [number for number in range(len(self.plan.entrants)) if number not in rejected]

    @property
    def size(self) -> int:
        """How many games the full schedule has."""
        is_enough = len(admitted := self.admitted) >= self.plan.fewest_entrants
        return schedule.full_size(self.plan, admitted) if is_enough else 0

    @property
    def expected_games(self) -> int:
        """The full schedule, and one whole challenge for each entrant that has a boss to meet."""
        challengers = sum(number in self.plan.bosses for number in self.admitted)
        return self.size + challengers * bosses.most_games(self.plan)

    @property
    def expected_seconds(self) -> float:
        """For those games, going by the entry check."""
        seats = self.expected_games * self.plan.seat_count
        return seats * trials.seconds_a_seat(self.games, self.admitted) / self._workers

    @property
    def is_sample(self) -> bool:
        """With both `--minutes` and `--games`, all is played if it looks as if it would fit."""
        plan = self.plan
        return bool(plan.minutes and (not plan.games or self.expected_seconds > 60 * plan.minutes))

    def check_entries(self, referees: Referees, progress: Progress, *, is_timed: bool) -> None:
        self._workers = referees.count
        fills_the_time = self.plan.minutes and not self.plan.games
        is_timed = is_timed and not fills_the_time and self.size >= _FEWEST_WORTH_TIMING
        most = trials.rounds(self.plan) * len(self.plan.entrants)
        for round_number in range(trials.rounds(self.plan)):
            with_ours = is_timed and round_number == 0
            tried = [n for n in self.admitted if with_ours or not self.plan.entrants[n].is_ours]
            fixtures = trials.fixtures(self.plan, tried, round_number)
            self._play(
                referees, fixtures, math.inf, lambda: progress(min(1, len(self.games) / most))
            )
        self.is_checked = True

    def challenge_bosses(self, referees: Referees, progress: Progress) -> None:
        until, most = self._time_at(_SHARE_FOR_BOSSES), 0
        while time.monotonic() < until and (waiting := self._games_against_bosses()):
            self.phase = "bosses"
            most = max(most, len(waiting))  # There are ever fewer, as challengers drop out.
            self._play(referees, waiting, until, partial(progress, 1 - len(waiting) / most))

    def play_tables(self, referees: Referees, progress: Progress) -> None:
        self.phase = "tables"
        if size := self.size:
            is_sample = self.is_sample
            make = schedule.sample if is_sample else schedule.full
            fixtures = self._in_time(make(self.plan, self.admitted))
            earlier = len(self.games) - sum(g.fixture.purpose == "table" for g in self.games)

            def show_progress() -> None:
                by_count = 0 if is_sample else (len(self.games) - earlier) / size
                by_time = self.seconds_spent / (60 * (self.plan.minutes or math.inf))
                self.share_done = min(1, max(by_count, by_time))
                progress(self.share_done)

            self._play(referees, fixtures, self._time_at(_OVERTIME), show_progress)
        self.is_over = True

    def _games_against_bosses(self) -> list[Fixture]:
        found = (bosses.challenges(self.plan, each, self._by_fixture) for each in self.admitted)
        return list(dict.fromkeys(each for own in found if own for each in own[-1].to_play))

    def _in_time(self, blocks: Iterable[schedule.Block]) -> Iterator[Fixture]:
        """A block is begun only if at least half of it should be over in time."""
        end, earlier = self._time_at(1), len(self.games)
        for block in blocks:
            latest: Sequence[Played] = self.games[max(earlier, len(self.games) - 50) :]
            each = fmean([sum(game.seconds) for game in latest] or [0])
            if time.monotonic() + each * len(block) / self._workers / 2 > end:
                return
            yield from block

    def _time_at(self, share: float) -> float:
        return self._began + share * 60 * (self.plan.minutes or math.inf)

    def _play(
        self,
        referees: Referees,
        fixtures: Iterable[Fixture],
        until: float,
        after_each: Callable[[], None],
    ) -> None:
        missing = (each for each in fixtures if each not in self._by_fixture)
        for game in referees.play(missing, until):
            self.games.append(kept := self._keep(self, game))
            self._by_fixture[game.fixture] = kept
            after_each()
