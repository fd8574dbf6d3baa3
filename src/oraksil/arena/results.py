"""A tournament's results in words, for the terminal and the report alike; and as plain data."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from oraksil import registry
from oraksil.arena import bosses
from oraksil.arena.played import Played
from oraksil.arena.standings import Standing, rank_of, standings
from oraksil.arena.tournament import Tournament
from oraksil.core.message import Message
from oraksil.text.translator import Translator, printable

if TYPE_CHECKING:
    from oraksil.arena.certainty import Certainty

_COUNTS = ("games", "wins", "draws", "losses", "forfeits")
_LONGEST_LINE = 200


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Trouble(NamedTuple):
    """An entrant's failed check, or its forfeits of one kind, told by the first."""

    heading: str
    advice: str
    last_lines: Sequence[str]
    view: Mapping[str, Any] | None
    game: Played


class Results:
    """In a league or with `is_public`, entrants are named without the folders that were typed.

    The plain data always names them as they were typed.
    """

    def __init__(
        self,
        tournament: Tournament,
        text: Translator,
        title: Message | None = None,
        *,
        is_public: bool = False,
    ) -> None:
        self.tournament, self.plan, self.text = tournament, tournament.plan, text
        self.title = text(title or Message("arena.title", game=Message(f"{self.plan.game}.title")))
        self._is_game_in_title = title is None
        self.games = sorted(tournament.games, key=lambda game: game.fixture)
        self.standings = standings(self.plan, self.games)
        self.is_solo = self.plan.seat_count == 1
        for own in self.standings:
            if is_public or self.plan.entrants[own.number].league_name:
                own.name = self.plan.public_name(own.number)

    @cached_property
    def certainty(self) -> "Certainty | None":
        from oraksil.arena.certainty import certainty_of

        return certainty_of(self.standings, self.games, is_solo=self.is_solo)

    @property
    def terms(self) -> str:
        """All that it takes to play the tournament again."""
        plan, count = self.plan, sum(game.fixture.purpose == "table" for game in self.games)
        parts = [
            None if self._is_game_in_title else Message(f"{plan.game}.title"),
            registry.load(plan.game).caption(plan.match(plan.seed).options),
            Message("arena.terms", games=count, seed=plan.seed, seconds=plan.seconds),
        ]
        if self.tournament.is_sample:
            parts.append(Message("arena.sampled", minutes=plan.minutes))
            parts += [Message("arena.interrupted")] * (not self.tournament.is_over)
        elif count < self.tournament.size:
            parts.append(Message("arena.cut-short", total=self.tournament.size))
        return " · ".join(self.text(part) for part in parts if part)

    @property
    def legend(self) -> str:
        """How to read the standings."""
        if not any(own.games for own in self.standings):
            why = "nothing-ended" if self.tournament.is_over else "interrupted-early"
            key = why if self.tournament.size else "too-few-passed"
            return self.text(f"arena.{key}", count=self.plan.fewest_entrants)
        has_walkovers = any(own.walkovers for own in self.standings)
        keys = ["score", *["solo"] * self.is_solo, *["walkovers"] * has_walkovers]
        sentences = [self.text(f"arena.about-{key}") for key in keys]
        if self.is_solo and self.text.knows(about_payoff := f"{self.plan.game}.about-payoff"):
            sentences.append(self.text(about_payoff))
        if self.plan.minutes and self.certainty:
            leader = {"name": self.standings[0].name, "share": min(self.certainty.leader, 0.99)}
            sentences.append(self.text("arena.about-certainty", **leader))
        return " ".join(sentences)

    def ranking(self) -> Table:
        columns = ["rank", "name", "score", "interval", *["places"] * bool(self.plan.minutes)]
        columns += [*_COUNTS, *["mean"] * self.is_solo]
        rows = [[cells.get(c, "") for c in columns] for cells in map(self._cells, self.standings)]
        headings = [self.text(f"arena.column.{name}") for name in columns]
        return Table(self.text("arena.standings"), headings, rows)

    def _cells(self, own: Standing) -> dict[str, object]:
        if own.failed_trial:
            return {"rank": "-", "name": own.name, "score": self.text("arena.is-rejected")}
        places = self.certainty.places.get(own.number, ()) if self.certainty else ()
        return {name: getattr(own, name) for name in _COUNTS} | {
            "rank": rank_of(own, self.standings) if own.games else "-",
            "name": own.name,
            "score": f"{own.score:.0%}" if own.games else "-",
            "interval": "{:.0%}-{:.0%}".format(*own.interval).replace("%-", "-")
            if own.games
            else "-",
            "places": "-".join(map(str, dict.fromkeys(places))),
            "wins": f"{own.wins} ({own.walkovers})" if own.walkovers else own.wins,
            "mean": "-" if own.mean_payoff is None else f"{own.mean_payoff:,.1f}",
        }

    @property
    def admitted(self) -> list[Standing]:
        return [own for own in self.standings if not own.failed_trial]

    def cross_table(self) -> Table:
        def cell(points: Sequence[float]) -> str:
            return f"{sum(points):g}/{len(points)}" if points else "-"

        ranks = [str(rank) for rank in range(1, len(self.admitted) + 1)]
        rows = [
            [rank, own.name, *(cell(own.points_against[other.number]) for other in self.admitted)]
            for rank, own in zip(ranks, self.admitted, strict=True)
        ]
        headings = [self.text("arena.column.row"), self.text("arena.column.name"), *ranks]
        return Table(self.text("arena.cross-table"), headings, rows)

    def boss_fights(self, own: Standing) -> list[str]:
        by_fixture = {game.fixture: game for game in self.games}
        was_interrupted = not self.tournament.is_over and self.tournament.phase != "tables"
        undecided = "interrupted" if was_interrupted else "undecided"
        outcomes = {True: "passed", False: "failed", None: undecided}
        return [
            self.text(
                f"league.boss.{outcomes[each.is_passed]}",
                boss=bosses.title_of(self.plan.game, each.skill),
                points=round(each.points, 2),
                games=each.games,
            )
            for each in bosses.challenges(self.plan, own.number, by_fixture)
            if not own.failed_trial
        ]

    def troubles_of(self, own: Standing) -> Iterator[Trouble]:
        by_kind: dict[str, list[Played]] = {}
        for game in self.games:
            if forfeit := game.forfeit_of(own.number):
                by_kind.setdefault(forfeit.kind, []).append(game)
        for games in by_kind.values():
            forfeit = games[0].forfeit_of(own.number)
            assert forfeit
            against_bosses = sum(game.fixture.purpose == "boss" for game in games)
            key = "arena.trouble-with-bosses" if against_bosses else "arena.trouble"
            heading = self.text(
                "arena.rejected" if own.failed_trial else key,
                name=own.name,
                count=len(games) - against_bosses,
                bosses=against_bosses,
                seed=games[0].fixture.seed,
            )
            lines = [printable(line[:_LONGEST_LINE]) for line in forfeit.last_lines]
            cause, advice = (
                printable(forfeit.cause[self.text.language]),
                self._advice(own, games[0]),
            )
            yield Trouble(f"{heading} {cause}", advice, lines, forfeit.view, games[0])

    def _advice(self, own: Standing, game: Played) -> str:
        """A cause that says what to do has none."""
        forfeit, entrant = game.forfeit_of(own.number), self.plan.entrants[own.number]
        assert forfeit
        is_a_copy = entrant.kind == "file" and entrant.league_name
        sections = [*["mend.league"] * bool(is_a_copy), f"mend.{entrant.kind}", "mend"]
        keys = (f"arena.{section}.{forfeit.kind}" for section in sections)
        return next((self.text(key) for key in keys if self.text.knows(key)), "")

    def as_json(self) -> list[dict[str, Any]]:
        def failed_on(own: Standing) -> object:
            forfeit = own.failed_trial and own.failed_trial.forfeit_of(own.number)
            return forfeit and forfeit.view

        return [
            self._plain(own) | {"failed_on": failed_on(own), "against": self._against_each(own)}
            for own in self.standings
        ]

    def as_rows(self) -> Iterator[Sequence[object]]:
        """For a spreadsheet. The cross table's columns bear the rivals' names."""
        yield [*self._plain(self.standings[0]), *map(self._typed, self.standings)]
        for own in self.standings:
            yield [*self._plain(own).values(), *self._against_each(own)]

    def _typed(self, own: Standing) -> str:
        return self.plan.entrants[own.number].name

    def _against_each(self, own: Standing) -> list[float | None]:
        met = (own.points_against[other.number] for other in self.standings)
        return [sum(points) if points else None for points in met]

    def _plain(self, own: Standing) -> dict[str, Any]:
        low, high = own.interval
        figures = {"score": own.score, "low": low, "high": high, "mean_payoff": own.mean_payoff}
        best, worst = (self.certainty.places if self.certainty else {}).get(own.number, (None,) * 2)
        forfeit = own.failed_trial and own.failed_trial.forfeit_of(own.number)
        return {
            "name": self._typed(own),
            **{name: getattr(own, name) for name in _COUNTS},
            **{name: figure and round(figure, 4) for name, figure in figures.items()},
            "walkovers": own.walkovers,
            "best_place": best,
            "worst_place": worst,
            "rejected": forfeit.cause[self.text.language] if forfeit else None,
        }
