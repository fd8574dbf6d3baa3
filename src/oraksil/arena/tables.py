"""A tournament's results in words, for the terminal and the report alike; and as plain data."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from oraksil import registry
from oraksil.arena.plan import Plan
from oraksil.arena.referee import UNENDED, Played
from oraksil.arena.standings import Standing, rank_of, standings
from oraksil.core.message import Message
from oraksil.text.translator import Translator, printable

_COUNTS = ("games", "wins", "draws", "losses", "forfeits")


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Trouble(NamedTuple):
    """An entrant's forfeits of one kind, told by the first."""

    heading: str
    last_lines: Sequence[str]


class Results:
    def __init__(self, plan: Plan, games: Sequence[Played], text: Translator) -> None:
        self.plan, self.text = plan, text
        self.games = sorted(games, key=lambda game: game.fixture)
        self.standings = standings(plan, self.games)
        self._is_solo = plan.seat_count == 1

    @property
    def title(self) -> str:
        return self.text("arena.title", game=Message(f"{self.plan.game}.title"))

    @property
    def terms(self) -> str:
        """All that it takes to play the tournament again."""
        match = self.plan.match(self.plan.seed)
        caption = registry.load(self.plan.game).caption(match.options)
        terms = Message(
            "arena.terms", games=len(self.games), seed=self.plan.seed, seconds=self.plan.seconds
        )
        is_cut_short = len(self.games) < (total := self.plan.game_count)
        warning = Message("arena.cut-short", total=total) if is_cut_short else None
        return " · ".join(self.text(part) for part in (caption, terms, warning) if part)

    @property
    def legend(self) -> str:
        """How to read the standings."""
        has_walkovers = any(own.walkovers for own in self.standings)
        keys = ["score", *["solo"] * self._is_solo, *["walkovers"] * has_walkovers]
        return " ".join(self.text(f"arena.about-{key}") for key in keys)

    def ranking(self) -> Table:
        columns = ["rank", "name", "score", "interval", *_COUNTS, *["mean"] * self._is_solo]
        rows = []
        for own in self.standings:
            interval = "{:.0%}-{:.0%}".format(*own.interval).replace("%-", "-")
            mean = "-" if own.mean_payoff is None else f"{own.mean_payoff:,.1f}"
            wins = f"{own.wins} ({own.walkovers})" if own.walkovers else own.wins
            counts = own.games, wins, own.draws, own.losses, own.forfeits
            row = [
                rank_of(own, self.standings),
                own.name,
                f"{own.score:.0%}",
                interval,
                *counts,
                mean,
            ]
            rows.append(row[: len(columns)])
        headings = [self.text(f"arena.column.{name}") for name in columns]
        return Table(self.text("arena.standings"), headings, rows)

    def cross_table(self) -> Table:
        def cell(points: Sequence[float]) -> str:
            return f"{sum(points):g}/{len(points)}" if points else "-"

        ranks = [str(rank) for rank in range(1, len(self.standings) + 1)]
        rows = [
            [rank, own.name, *(cell(own.points_against[other.number]) for other in self.standings)]
            for rank, own in zip(ranks, self.standings, strict=True)
        ]
        headings = [self.text("arena.column.row"), self.text("arena.column.name"), *ranks]
        return Table(self.text("arena.cross-table"), headings, rows)

    def list_of_games(self) -> Table:
        def told(game: Played, number: int) -> str:
            name, mark = self.plan.entrants[number].name, game.marks[number]
            if number in game.forfeits:
                return self.text("arena.forfeited", name=name)
            if game.forfeits and len(game.forfeits) == len(game.marks) - 1:
                return self.text("arena.walkover", name=name)
            if mark == UNENDED:
                return self.text("arena.unended", name=name)
            rivals = [m for n, m in game.marks.items() if n != number and n not in game.forfeits]
            return f"{'★ ' if rivals and mark > max(rivals) else ''}{name} ({mark})"

        rows = [
            [game.match_id or "-", game.fixture.seed, *(told(game, n) for n in game.marks)]
            for game in sorted(self.games, key=lambda game: game.match_id or 0)
        ]
        seats = [self.text("arena.column.seat", seat=n + 1) for n in range(self.plan.seat_count)]
        headings = [self.text("arena.column.match"), self.text("arena.column.seed"), *seats]
        return Table(self.text("arena.games"), headings, rows)

    def troubles(self) -> Iterator[Trouble]:
        for own in self.standings:
            lost = [game for game in own.played if own.number in game.forfeits]
            by_cause: dict[str, list[Played]] = {}
            for game in lost:
                by_cause.setdefault(game.forfeits[own.number].cause.key, []).append(game)
            for games in by_cause.values():
                cause, lines = games[0].forfeits[own.number]
                details = {"name": own.name, "count": len(games), "seed": games[0].fixture.seed}
                heading = self.text("arena.trouble", cause=cause, **details)
                yield Trouble(heading, [printable(line[:200]) for line in lines])

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {**_plain(own), "against": self._points_against_each(own)} for own in self.standings
        ]

    def as_rows(self) -> Iterator[Sequence[object]]:
        """For a spreadsheet. The cross table's columns bear the rivals' names."""
        yield [*_plain(self.standings[0]), *(own.name for own in self.standings)]
        for own in self.standings:
            yield [*_plain(own).values(), *self._points_against_each(own)]

    def _points_against_each(self, own: Standing) -> list[float | None]:
        met = (own.points_against[other.number] for other in self.standings)
        return [sum(points) if points else None for points in met]


def _plain(own: Standing) -> dict[str, Any]:
    low, high = own.interval
    figures = {"score": own.score, "low": low, "high": high, "mean_payoff": own.mean_payoff}
    rounded = {name: figure and round(figure, 4) for name, figure in figures.items()}
    counts = {name: getattr(own, name) for name in _COUNTS}
    return {"name": own.name, **counts, **rounded, "walkovers": own.walkovers}
