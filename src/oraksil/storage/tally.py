"""Adding a finished match to its players' totals. It is done once, and never undone."""

from collections.abc import Sequence
from sqlite3 import Connection

from oraksil import registry
from oraksil.core import rating
from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.rating import Rating
from oraksil.core.rules import Result
from oraksil.core.seating import Seating, Sitting
from oraksil.storage import careers, puzzles

_ADD_OUTCOME = """ON CONFLICT DO UPDATE
    SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost"""


def add(db: Connection, match_id: int, log: MatchLog, seating: Seating) -> None:
    if log.options.get("puzzle"):
        puzzles.note_try(db, match_id, log, seating)
        return
    named = {each.occupant.player: each for each in seating if each.occupant.player}
    if not (log.over and named) or log.assisted:
        return
    mark = "UPDATE matches SET tallied = 1 WHERE id = ? AND NOT tallied"
    if not db.execute(mark, (match_id,)).rowcount:
        return
    game = registry.load(log.game)
    for player, own in named.items():
        rivals = _rivals(game, seating, own)
        has_won = log.result is not None and log.result.won
        outcome = _outcome(own, rivals) if rivals else (has_won, False, not has_won)
        db.execute(
            f"INSERT INTO standings VALUES (?, ?, ?, ?, ?, NULL, NULL) {_ADD_OUTCOME}",
            (player, game.name, *outcome),
        )
        for rival in rivals:
            if number := _number_of(rival):
                db.execute(
                    f"INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?) {_ADD_OUTCOME}",
                    (player, game.name, number, *_outcome(own, [rival])),
                )
        if log.result:
            add_best(db, player, game, own_result(game, log.result, seating, own))
    # Someone who gives up before everyone has played has shown nothing.
    if len(seating) > 1 and not game.real_time and _count_of_plays(game, log) > len(seating):
        _rate(db, match_id, game, seating)


def _count_of_plays(game: Game, log: MatchLog) -> int:
    """An offer of a draw is none."""
    start = game.rules.start(log.options, log.seed)
    return sum(not game.rules.is_idle(start, action) for action in log.actions)


def own_result(game: Game, result: Result, seating: Seating, own: Sitting) -> Result:
    """One person's share of a match's result, which is that of whoever did best."""
    if not (rivals := _rivals(game, seating, own)):
        return result
    score = result.score if game.ranking.wins_only else own.payoff or 0
    return result._replace(score=score, won=_outcome(own, rivals)[0])


def add_best(db: Connection, player: int, game: Game, result: Result) -> None:
    if result.won or not game.ranking.wins_only:
        better = "min" if game.ranking.lowest_first else "max"
        db.execute(
            f"""INSERT INTO bests VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET score = {better}(score, excluded.score)""",
            (player, game.name, result.category, result.score),
        )


def _rivals(game: Game, seating: Seating, own: Sitting) -> list[Sitting]:
    """The players of a real-time game are a team."""
    return [] if game.real_time else [each for each in seating if each.seat != own.seat]


def _outcome(own: Sitting, rivals: Sequence[Sitting]) -> tuple[bool, bool, bool]:
    """Won, drawn and lost. A first place that only some share is a win."""
    paid, others = own.payoff or 0, [each.payoff or 0 for each in rivals]
    has_lost, is_drawn = paid < max(others), {paid} == set(others)
    return not (has_lost or is_drawn), is_drawn, has_lost


def _number_of(sitting: Sitting) -> int | None:
    """None for someone unnamed, and for an outside engine."""
    who = sitting.occupant
    return who.player if who.is_person or who.name or not who.skill else -who.skill


def _rating_of(db: Connection, game: Game, sitting: Sitting) -> Rating | None:
    if (number := _number_of(sitting)) is None:
        return None
    if number > 0:
        return careers.rating_of(db, number, game.name) or Rating()
    return rating.of_computer(game.skill_ratings[-number - 1]) if game.skill_ratings else None


def _rate(db: Connection, match_id: int, game: Game, seating: Seating) -> None:
    before = [known for each in seating if (known := _rating_of(db, game, each))]
    if len(before) < len(seating):
        return
    after = rating.after_match(before, [each.payoff or 0 for each in seating])
    for (_, who, _), (value, doubt) in zip(seating, after, strict=True):
        if who.player:
            whose = who.player, game.name
            db.execute(
                "UPDATE standings SET rating = ?, doubt = ? WHERE player = ? AND game = ?",
                (value, doubt, *whose),
            )
            db.execute(
                """INSERT INTO ratings SELECT ?1, ?2, 1 + coalesce(max(number), 0), ?3, ?4
                FROM ratings WHERE player = ?1 AND game = ?2""",
                (*whose, match_id, value),
            )
