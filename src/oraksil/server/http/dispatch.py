"""Answers a request: finds its route, checks its role and its body, and runs its handler."""

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.server.http.request import Reply, Request, json_reply
from oraksil.server.http.routing import Route
from oraksil.server.routes import (
    challenges,
    lessons,
    library,
    own_files,
    pages,
    parties,
    party_exports,
    party_menu,
    players,
    practice,
    puzzles,
    records,
    replays,
    results,
    rooms,
    sharing,
    shown_round,
)

_SUBJECTS = (
    *(rooms, results, players, challenges, library, records, replays, lessons, practice),
    *(parties, party_exports, party_menu, sharing, pages, own_files, puzzles, shown_round),
)
_SHORTEST_KEY, _LONGEST_KEY = 16, 100
"""Whoever guessed a newcomer's key would be told their token, so a short one is ignored."""
ROUTES = [route for subject in _SUBJECTS for route in subject.route]


async def dispatch(request: Request) -> Reply:
    method = "GET" if request.method == "HEAD" else request.method
    found = [(each, parts) for each in ROUTES if (parts := each.pattern.fullmatch(request.path))]
    try:
        request.app.auth.check_site(request.headers.get("host"), request.headers.get("origin"))
        for route, parts in found:
            if route.method == method:
                request.params = parts.groupdict()
                return await _run(route, request)
    except Refusal as refusal:
        return request.refusal(refusal)
    if not found and "text/html" in request.headers.get("accept", ""):
        return pages.not_found()
    return request.refusal(Refusal("route", "server.refused.request.route"), 405 if found else 404)


async def _run(route: Route, request: Request) -> Reply:
    if route.role != "anyone" and request.caller.role not in (route.role, "owner"):
        raise Refusal("forbidden", "server.refused.only-owner")
    body = [codec.convert(await request.json(), route.body)] if route.body else []
    key = request.headers.get("idempotency-key", "")
    if route.is_repeatable and _SHORTEST_KEY <= len(key) <= _LONGEST_KEY:
        asker = key, request.path, request.token if route.role != "anyone" else ""
        answer = await request.app.repeats.once(asker, lambda: route.handler(request, *body))
    else:
        answer = await route.handler(request, *body)
    if answer is None:
        return Reply(status=204, type=None)
    return answer if isinstance(answer, Reply) else json_reply(answer, route.status)
