"""A league's season in words, for the terminal and the report alike; and as plain data."""

from collections.abc import Iterator, Sequence
from typing import Any

from oraksil import registry
from oraksil.arena import bosses
from oraksil.arena.league.rounds import Round
from oraksil.arena.league.season import Member, find, members_of, place_of
from oraksil.arena.results import Table
from oraksil.core.message import Message
from oraksil.text.dates import when
from oraksil.text.translator import Translator


class Overview:
    def __init__(self, rounds: Sequence[Round], text: Translator) -> None:
        self.league, self.text = rounds[0].league, text
        self.rounds = [each for each in rounds if each.row.is_over]
        self.unfinished = next((each for each in rounds if not each.row.is_over), None)
        self.members, self._before = members_of(self.rounds), members_of(self.rounds[:-1])
        self._plan, self._bosses = rounds[0].tournament.plan, bosses.skills_of(self.league.game)

    @property
    def terms(self) -> str:
        game = registry.load(self.league.game)
        parts = [
            Message(f"{game.name}.title"),
            game.caption(self._plan.match(0).options),
            Message("league.rounds", count=len(self.rounds)),
        ]
        if self.rounds:
            parts.append(Message("league.latest", date=when(self.rounds[-1].row.started_at)))
        return " · ".join(self.text(part) for part in parts if part)

    @property
    def legend(self) -> str:
        about_bosses = "only-boss" if len(self._bosses) == 1 else "bosses"
        keys = ["points", *[about_bosses] * bool(self._bosses)]
        return " ".join(self.text(f"league.about-{key}") for key in keys)

    def season(self) -> Table:
        columns = ["rank", "name", "points", "average", "boss", "versions"]
        rows = [
            [
                place_of(each, self.members),
                each.name,
                each.points,
                f"{each.average:.0f}",
                "".join("●" if skill <= each.boss else "○" for skill in self._bosses) or "-",
                len(each.versions),
            ]
            for each in self.members
        ]
        headings = [self.text(f"league.column.{name}") for name in columns]
        return Table(self.text("league.season"), headings, rows)

    def progress(self, latest: int | None = None) -> Table:
        """Each member's points in each round, or in the latest few."""
        shown = self.rounds[-latest:] if latest else self.rounds
        rows = [[m.name, *(self._cell(m, each.number) for each in shown)] for m in self.members]
        headings = [self.text("league.column.name"), *(str(each.number) for each in shown)]
        return Table(self.text("league.progress"), headings, rows)

    def _cell(self, member: Member, number: int) -> str:
        if not (played := member.rounds.get(number)):
            return "-"
        points = "-" if played.points is None else str(played.points)
        return ("✗" if played.is_rejected else points) + "*" * _has_new_version(member, number)

    def changes(self) -> Table:
        rows = [[member.name, self.news_of(member)] for member in self.members]
        title = self.text("league.changes", number=self.rounds[-1].number)
        return Table(title, [self.text("league.column.name"), ""], [r for r in rows if r[1]])

    def news_of(self, member: Member) -> str:
        """What the latest round has changed."""
        return ", ".join(map(self.text, self._news_of(member)))

    def _news_of(self, member: Member) -> Iterator[Message]:
        number, before = self.rounds[-1].number, find(self._before, member.name)
        if not (played := member.rounds.get(number)):
            yield Message("league.news.missed")
        elif not before:
            yield from [Message("league.news.joined")] * (len(self.rounds) > 1)
        elif _has_new_version(member, number):
            yield Message("league.news.version", number=member.versions.index(played.version) + 1)
        if played and played.is_rejected:
            yield Message("league.news.rejected")
        elif played and before and before.scores and played.points not in (None, before.scores[-1]):
            yield Message("league.news.points", before=before.scores[-1], now=played.points)
        if member.boss > (before.boss if before else 0):
            yield Message("league.news.boss", boss=bosses.title_of(self.league.game, member.boss))
        if before and (climbed := place_of(before, self._before) - place_of(member, self.members)):
            yield Message(f"league.news.{'up' if climbed > 0 else 'down'}", count=abs(climbed))

    def as_json(self) -> dict[str, Any]:
        standings = [self._plain(each) | {"by_round": self._points(each)} for each in self.members]
        return {
            "name": self.league.name,
            "game": self.league.game,
            "rounds": len(self.rounds),
            "unfinished": bool(self.unfinished),
            "standings": standings,
        }

    def as_rows(self) -> Iterator[Sequence[object]]:
        numbers = [f"round_{each.number}" for each in self.rounds]
        yield ["name", "points", "versions", "average", "boss", *numbers]
        for member in self.members:
            yield [*self._plain(member).values(), *self._points(member)]

    def _plain(self, member: Member) -> dict[str, object]:
        return {
            "name": member.name,
            "points": member.points,
            "versions": len(member.versions),
            "average": round(member.average, 1),
            "boss": member.boss,
        }

    def _points(self, member: Member) -> list[int | None]:
        played = (member.rounds.get(each.number) for each in self.rounds)
        return [each.points if each else None for each in played]


def _has_new_version(member: Member, number: int) -> bool:
    """Whether it differs from the one that it had entered last."""
    earlier = [each.version for n, each in member.rounds.items() if n < number]
    return bool(earlier) and earlier[-1] != member.rounds[number].version
