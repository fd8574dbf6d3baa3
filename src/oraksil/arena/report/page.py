"""The report's page. It is built as a tree, so that no name can become markup."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from oraksil.arena.league import season
from oraksil.arena.league.overview import Overview
from oraksil.arena.played import UNENDED, Played
from oraksil.arena.privacy import without_code, without_paths
from oraksil.arena.report import choosing
from oraksil.arena.report.replays import Replays
from oraksil.arena.results import Results, Table, Trouble
from oraksil.arena.standings import Standing, rank_of
from oraksil.text.translator import printable

_FOLDER = Path(__file__).parent
_POLICY = (
    "default-src 'none'; img-src data:; script-src 'unsafe-inline' data:; "
    "style-src 'unsafe-inline' data:"
)
_LISTED_LOSSES = 6


class Report:
    """`sources` are the entrants' code, which is looked for in what they printed, and left out."""

    def __init__(
        self, results: Results, replays: Replays, sources: Sequence[str], league: Overview | None
    ) -> None:
        self._results, self._replays, self._sources = results, replays, sources
        self._text, self._league = results.text, league

    def as_html(self) -> str:
        results, text = self._results, self._text
        page = Element("html", lang=text.language)
        head = SubElement(page, "head")
        SubElement(head, "meta", charset="utf-8")
        SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
        SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
        _add(head, "title", results.title)
        SubElement(head, "style").text = (_FOLDER / "report.css").read_text("utf-8")
        main = SubElement(body := SubElement(page, "body"), "main")
        _add(main, "h1", results.title)
        _add(main, "p", without_paths(results.terms))
        self._add_standings(main)
        if self._league:
            self._add_season(main, self._league)
        self._add_cross_table(main)
        if featured := choosing.featured(results):
            _add(main, "h2", text("arena.report.featured"))
            self._add_games(main, featured, len(featured))
        _add(main, "h2", text("arena.report.entrants"))
        for own in results.standings:
            self._add_entrant(SubElement(main, "section", id=f"entrant-{own.number}"), own)
        _add(main, "p", text("arena.report.about-privacy"))
        self._add_player(body)
        return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n"

    def _add_standings(self, parent: Element) -> None:
        results = self._results
        for row, own in zip(_add_table(parent, results.ranking()), results.standings, strict=True):
            row[1].text = None
            _add(row[1], "a", own.name).set("href", f"#entrant-{own.number}")
            if own.games:
                row[3].set("class", "interval")
                row[3].set("style", "--low: {:.1%}; --high: {:.1%}".format(*own.interval))
        _add(parent, "p", results.legend)

    def _add_season(self, parent: Element, league: Overview) -> None:
        _add_table(parent, league.season())
        _add(parent, "p", league.legend)
        _add_table(parent, league.progress()).set("class", "by-round")
        _add(parent, "p", self._text("league.about-progress"))

    def _add_cross_table(self, parent: Element) -> None:
        admitted = self._results.admitted
        if not any(own.games for own in admitted):
            return
        for row, own in zip(_add_table(parent, self._results.cross_table()), admitted, strict=True):
            for cell, rival in zip(row[2:], admitted, strict=True):
                if points := own.points_against[rival.number]:
                    cell.set("style", f"--share: {sum(points) / len(points):.0%}")
                    cell.set("class", "share")

    def _add_entrant(self, section: Element, own: Standing) -> None:
        results, text = self._results, self._text
        _add(section, "h3", own.name)
        if own.games:
            counts = {"wins": own.wins, "draws": own.draws, "losses": own.losses}
            rank = rank_of(own, results.standings)
            _add(section, "p", text("arena.report.record", rank=rank, score=own.score, **counts))
        if self._league and (member := season.find(self._league.members, own.name)):
            for line in (self._league.news_of(member), " · ".join(results.boss_fights(own))):
                if line:
                    _add(section, "p", line)
        for trouble in results.troubles_of(own):
            self._add_trouble(section, trouble)
        losses, wins = choosing.losses_and_wins(results, own)
        for key, games, shown in ("losses", losses, _LISTED_LOSSES), ("best", wins[:1], 1):
            if games:
                _add(section, "h4", text(f"arena.report.{key}"))
                self._add_games(section, games[:shown], self._replays.most_in_a_list)
            if len(games) > shown:
                _add(section, "p", text("arena.report.more", count=len(games) - shown))

    def _add_trouble(self, section: Element, trouble: Trouble) -> None:
        box = SubElement(section, "div", {"class": "trouble"})
        _add(box, "h4", without_paths(trouble.heading))
        if trouble.advice:
            _add(box, "p", trouble.advice)
        if lines := without_code(trouble.last_lines, self._sources):
            SubElement(box, "pre", tabindex="0").text = "\n".join(lines)
        if trouble.view is not None:
            _add(details := SubElement(box, "details"), "summary", self._text("arena.view"))
            _add(details, "pre", without_paths(repr(trouble.view))).set("class", "view")
        if trouble.game.fixture.purpose != "trial":
            self._add_games(box, [trouble.game], 1)

    def _add_games(self, parent: Element, games: Sequence[Played], most_replays: int) -> None:
        listed = SubElement(parent, "ul", {"class": "games"})
        for place, game in enumerate(games):
            item = SubElement(listed, "li")
            _add(line := SubElement(item, "div"), "span", self._line_of(game))
            _add(line, "small", self._text("arena.report.seed", seed=game.fixture.seed))
            if place < most_replays and (key := self._replays.include(game)):
                button = _add(item, "button", f"▶ {self._text('arena.report.watch')}")
                button.attrib |= {"type": "button", "data-replay": key}

    def _line_of(self, game: Played) -> str:
        outcomes = [each for each in game.outcomes if each is not None]

        def told(number: int, mark: float | None) -> str:
            name = self._results.plan.public_name(number)
            if mark is None:
                return self._text("arena.report.forfeited", name=name)
            if len(game.marks) > 1 and len(outcomes) == 1:
                return f"★{name}"
            if mark == UNENDED:
                return self._text("arena.report.unended", name=name)
            has_won = len(outcomes) > 1 and sorted(outcomes)[-2] < mark
            if sorted(game.marks) == [-1, 1]:  # These say no more than who won.
                return f"{'★' * has_won}{name}"
            if len(outcomes) > 1 and not any(game.marks):
                return self._text("arena.report.drew", name=name)
            worded = f"{self._results.plan.game}.payoff"
            is_worded = self._results.is_solo and self._text.knows(worded)
            payoff = self._text(worded, count=abs(mark)) if is_worded else mark
            return f"{'★' * has_won}{name} ({payoff})"

        return " · ".join(map(told, game.fixture.entrants, game.outcomes))

    def _add_player(self, body: Element) -> None:
        if not (packed := self._replays.packed()):
            return
        dialog = SubElement(body, "dialog", {"aria-label": self._text("arena.report.watch")})
        _add(
            SubElement(dialog, "form", method="dialog"), "button", self._text("arena.report.close")
        )
        _add(dialog, "p", self._text("arena.report.too-old")).set("hidden", "")
        for name, data in packed.items():
            SubElement(body, "script", id=name, type="application/gzip").text = data
        SubElement(body, "script", type="module").text = (_FOLDER / "report.js").read_text("utf-8")


def _add(parent: Element, tag: str, content: object) -> Element:
    element = SubElement(parent, tag)
    element.text = printable(str(content))
    return element


def _add_table(parent: Element, table: Table) -> Element:
    """Returns its body, whose children are the rows."""
    _add(parent, "h2", table.title)
    scroller = {"role": "region", "aria-label": table.title, "tabindex": "0"}
    element = SubElement(SubElement(parent, "div", scroller), "table")
    headings, body = SubElement(SubElement(element, "thead"), "tr"), SubElement(element, "tbody")
    for heading in table.headings:
        _add(headings, "th", heading)
    for cells in table.rows:
        row = SubElement(body, "tr")
        for cell in cells:
            _add(row, "td", cell)
    return body
