"""The routes for a game's lessons."""

from oraksil.arcade.training import lessons
from oraksil.protocol.replies.lessons import LessonCard, LessonList
from oraksil.protocol.replies.rooms import RoomLink
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import make_own_room

route = Routes()


@route("GET /api/lessons/{game}", "anyone")
async def list_lessons(request: Request) -> LessonList:
    game, visitor, text = request.params["game"], request.visitor, request.text
    part, course = lessons.part_of(game), lessons.Course(game)
    if visitor:
        course = request.app.batcher.read(lambda db: lessons.course_of(db, game, visitor.player))
    cards = [
        LessonCard(
            name,
            text(course.words(f"{name}.title")),
            text(course.words(f"{name}.about")),
            part.picture_of(name),
            is_done=name in course.finished,
        )
        for name in course.names
    ]
    return LessonList(cards, course.next, text(course.progress), course.is_recommended)


@route("POST /api/lessons/{game}/{name}", "guest", 201, once=True)
async def begin_lesson(request: Request) -> RoomLink:
    match = lessons.match_of(request.params["game"], request.params["name"])
    return await make_own_room(request, match)
