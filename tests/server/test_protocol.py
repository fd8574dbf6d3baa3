"""The pages' types and the manual's two pages on the protocol agree with the protocol's structs."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import Raw

from oraksil.arcade.party.playlist import Entry
from oraksil.protocol import client_messages, party_news, party_requests, server_messages
from oraksil.protocol.client_messages import Ping, React
from oraksil.protocol.replies.parties import Evening, FormChoice, FormOffer
from oraksil.protocol.server_messages import PageState, Pong, Refused, Sitter, State
from oraksil.server.http.dispatch import ROUTES
from oraksil.server.party import handlers as party_handlers
from oraksil.server.table.handlers import HANDLERS
from scripts.protocol_types import PATH, answer_of, source, structs_of

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "protocol.md").read_text("utf-8")
PARTY_MANUAL = (DOCS / "party-protocol.md").read_text("utf-8")
NEEDS = {"anyone": "", "guest": "a token", "owner": "the owner", "seated": "a seat"}
NEEDS |= {"member": "a member", "host": "the host"}


def rows_under(heading, page=MANUAL):
    """The rows of every table whose first column has this heading, as lists of cells."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page, re.MULTILINE)
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in "".join(tables).splitlines()]


def names_in(cell):
    return set(re.findall(r"`(\w+)`", cell))


def fields_in(cell):
    """Those of the first JSON object, such as `{"name", "token"}`."""
    found = re.search(r"`\[?\{(.*?)\}\]?`", cell)
    return set(re.findall(r'"(\w+)"', found[1])) if found else set()


def fields_of(struct):
    return set(getattr(struct, "__struct_fields__", ()))


def test_the_pages_types_are_up_to_date():
    assert PATH.read_text("utf-8") == source(), "run `python -m scripts.protocol_types`"


def test_every_message_of_a_client_has_a_handler():
    assert set(HANDLERS) == set(structs_of(client_messages))
    assert set(party_handlers.HANDLERS) == {*structs_of(party_requests), Ping, React}


def sent_by_clients(page):
    return {
        name: (names_in(fields), needs)
        for names, fields, needs, _ in rows_under("You send `type`", page)
        for name in names_in(names)
    }


def handled_by(handlers):
    return {
        kind.__struct_config__.tag: (fields_of(kind), NEEDS[handler.role])
        for kind, handler in handlers.items()
    }


def test_the_manual_has_what_a_client_sends():
    assert sent_by_clients(MANUAL) == handled_by(HANDLERS)


def test_the_manual_has_what_a_partys_client_sends():
    hello = {"hello": ({"token", "play"}, "")}  # It is read before there is a party to handle it.
    assert sent_by_clients(PARTY_MANUAL) == handled_by(party_handlers.HANDLERS) | hello


def sent_by_the_server(page):
    rows = rows_under("You get `type`", page)
    state = names_in(" ".join(row[0] for row in rows_under("Field of `state`", page)))
    return {name.strip("`"): names_in(fields) for name, fields, _ in rows} | {"state": state}


def test_the_manual_has_what_a_party_sends_and_every_object_in_it():
    structs = [*structs_of(party_news), Pong, Refused, Entry, Evening, FormOffer, FormChoice]
    assert sent_by_the_server(PARTY_MANUAL) == {
        tag: fields_of(each) for each in structs if (tag := each.__struct_config__.tag)
    }
    objects = rows_under("Object", PARTY_MANUAL)
    assert {name.strip("`"): names_in(fields) for name, fields, _ in objects} == {
        each.__name__: fields_of(each) for each in structs if not each.__struct_config__.tag
    }


def test_the_manual_has_what_the_server_sends():
    told = sent_by_the_server(MANUAL)
    sent = [each for each in structs_of(server_messages) if each.__struct_config__.tag]
    sent.remove(PageState)
    assert told == {each.__struct_config__.tag: fields_of(each) for each in sent}
    for_pages = names_in(" ".join(row[0] for row in rows_under("Field for a page")))
    assert for_pages == fields_of(PageState) - fields_of(State)
    [seats] = [meaning for name, meaning in rows_under("Field of `state`") if name == "`seats`"]
    assert fields_in(seats) == fields_of(Sitter)


def requests_in_the_manual():
    for request, needs, answer in rows_under("Request", MANUAL + PARTY_MANUAL):
        method, path = re.match(r"`(\w+) ([^`?]+)", request).groups()
        yield (method, re.sub("[A-Z]{2,}", "*", path)), (fields_in(request), needs, answer)


REQUESTS = dict(requests_in_the_manual())
API = {(r.method, re.sub(r"\{\w+\}", "*", r.path)): r for r in ROUTES if r.path.startswith("/api")}


def test_the_manual_has_every_request():
    assert REQUESTS.keys() == API.keys()


@pytest.mark.parametrize("key", API, ids=" ".join)
def test_the_manual_has_a_requests_role_body_and_answer(key):
    (body, needs, answer), route = REQUESTS[key], API[key]
    assert needs == NEEDS[route.role]
    if (kind := answer_of(route)) is not Raw:  # With Raw, the game decides what is asked and told.
        assert body == fields_of(route.body)
        assert fields_in(answer) == fields_of(get_args(kind)[0] if get_args(kind) else kind)
        assert answer.startswith("201") == (route.status == 201)
