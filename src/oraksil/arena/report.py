"""One HTML file to hand to a class. It is built as a tree, so that no name can become markup."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from oraksil.arena.tables import Results, Table
from oraksil.text.translator import printable


def as_html(results: Results) -> str:
    text = results.text
    page = Element("html", lang=text.language)
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", results.title)
    SubElement(head, "style").text = Path(__file__).with_suffix(".css").read_text("utf-8")
    main = SubElement(SubElement(page, "body"), "main")
    _add(main, "h1", results.title)
    _add(main, "p", results.terms)

    for row, own in zip(_add_table(main, results.ranking()), results.standings, strict=True):
        low, high = own.interval
        row[3].set("class", "interval")
        row[3].set("style", f"--low: {low:.1%}; --high: {high:.1%}")
    _add(main, "p", results.legend)

    for row, own in zip(_add_table(main, results.cross_table()), results.standings, strict=True):
        for cell, rival in zip(row[2:], results.standings, strict=True):
            if points := own.points_against[rival.number]:
                cell.set("style", f"--share: {sum(points) / len(points):.0%}")
                cell.set("class", "share")

    if troubles := list(results.troubles()):
        _add(main, "h2", text("arena.forfeits"))
    for heading, last_lines in troubles:
        _add(main, "h3", heading)
        if last_lines:
            SubElement(main, "pre", tabindex="0").text = "\n".join(last_lines)

    _add_table(main, results.list_of_games()).set("class", "games")
    _add(main, "p", text("arena.about-games"))
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n"


def _add(parent: Element, tag: str, content: object) -> None:
    SubElement(parent, tag).text = printable(str(content))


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
