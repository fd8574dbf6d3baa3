"""The routes that list the puzzles' themes, and that explain a try at a puzzle."""

import asyncio

from msgspec import Raw

from oraksil.arcade.training import puzzle_choice, puzzle_themes
from oraksil.core.message import Refusal
from oraksil.protocol.replies.puzzles import PuzzleTheme, PuzzleThemes
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import find_room
from oraksil.server.workers import puzzle_jobs

route = Routes()


@route("GET /api/puzzles/{game}/themes", "anyone")
async def list_themes(request: Request) -> PuzzleThemes:
    game, text, visitor = request.params["game"], request.text, request.visitor
    results, progress = puzzle_themes.results_by_theme(None, game, None), None
    if visitor:
        player, peek = visitor.player, request.arcade.store.peek
        progress = request.app.batcher.read(lambda db: puzzle_choice.progress(db, game, player))
        results = await asyncio.to_thread(
            peek, lambda db: puzzle_themes.results_by_theme(db, game, player), results
        )
    themes = []
    for name, result in results.items():
        title, about = puzzle_themes.words_for(game, name, text)
        themes.append(PuzzleTheme(name, title, about, *result, text(result.summary)))
    return PuzzleThemes(text(progress) if progress else None, themes)


@route("GET /api/rooms/{code}/explanation", "anyone")
async def explain_latest_try(request: Request) -> Raw:
    """Why it was wrong, and at the end the puzzle's idea. A party's run is no such puzzle."""
    table, workers = await request.app.tables.find(find_room(request).code), request.app.workers
    if not table.match.occasion.puzzle or table.state.party:
        raise Refusal("forbidden", "puzzles.not-a-puzzle")
    workers.check_room_for_more()
    log = table.match.log()
    return Raw(await workers.run(request.ticket("quick"), puzzle_jobs.explanation, log))
