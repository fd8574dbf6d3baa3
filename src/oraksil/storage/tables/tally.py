"""Adding a finished match to its players' totals. It is done once, and never undone."""

from sqlite3 import Connection

from oraksil import registry
from oraksil.core import rating
from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.outcomes import Outcome, outcome_of, own_result, rivals_of
from oraksil.core.rating import Rating
from oraksil.core.seating import Seating, Sitting, opponent_of
from oraksil.storage.tables import bests, careers, lessons, puzzles

ADD_OUTCOME = """ON CONFLICT DO UPDATE
    SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost"""


def add(
    db: Connection, match_id: int, log: MatchLog, seating: Seating, *, began_ranked: bool
) -> None:
    """Help forfeits a gain, and never a loss.

    So a match that `began_ranked` still counts after a hint or an undo, but only against the person
    who took it. Between several people, it is not known who did.
    """
    if log.occasion.lesson:
        lessons.note_finished(db, match_id, log, seating)
        return
    if log.occasion.puzzle:
        puzzles.note_try(db, match_id, log, seating, began_ranked=began_ranked)
        return
    named = {each.occupant.player: each for each in seating if each.occupant.player}
    is_alone = sum(each.occupant.is_person for each in seating) == 1
    if not (log.over and named) or (log.assisted and not (began_ranked and is_alone)):
        return
    if len(named) < sum(bool(each.occupant.player) for each in seating):
        return  # One player has sat down twice, from this computer and from a phone.
    game = registry.load(log.game)
    if db.execute("SELECT tallied FROM matches WHERE id = ?", (match_id,)).fetchone()[0]:
        return
    for player, own in named.items():
        rivals = rivals_of(game, seating, own)
        has_won = log.result is not None and log.result.won
        outcome = outcome_of(own, rivals) if rivals else Outcome(has_won, False, not has_won)
        if log.assisted and outcome.won:
            return
        db.execute(
            f"INSERT INTO standings VALUES (?, ?, ?, ?, ?, NULL, NULL) {ADD_OUTCOME}",
            (player, game.name, *outcome),
        )
        for rival in rivals:
            against = outcome_of(own, [rival])
            who = rival.occupant.player or 0, _computers_number(game, log, rival) or 0
            if any(who) and not (log.assisted and against.won):
                db.execute(
                    f"INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?, ?) {ADD_OUTCOME}",
                    (player, game.name, *who, *against),
                )
        # Everyone plays the same daily challenge, and may have heard how. It has its own ladder.
        if log.result and not (log.assisted or log.occasion.daily):
            bests.add(db, player, game, own_result(game, log.result, seating, own))
    db.execute("UPDATE matches SET tallied = 1 WHERE id = ?", (match_id,))
    # Someone who gives up before everyone has played has shown nothing.
    if len(seating) > 1 and not game.real_time and _count_of_plays(game, log) > len(seating):
        _rate(db, match_id, game, log, seating, may_rise=not log.assisted)


def _count_of_plays(game: Game, log: MatchLog) -> int:
    """An offer of a draw is none."""
    start = game.rules.start(log.options, log.seed)
    return sum(not game.rules.is_idle(start, action) for action in log.actions)


def _rated_skill(sitting: Sitting) -> int | None:
    """The skill of our own bot. An outside engine, which has a name, has no known strength."""
    who = sitting.occupant
    return None if who.is_person or who.name else who.skill


def _computers_number(game: Game, log: MatchLog, sitting: Sitting) -> int | None:
    opponent = opponent_of(game, log.options, sitting.occupant)
    return opponent.number if opponent else _rated_skill(sitting)


def _rating_of(db: Connection, game: Game, log: MatchLog, sitting: Sitting) -> Rating | None:
    if player := sitting.occupant.player:
        return careers.rating_of(db, player, game.name) or rating.of_newcomer(game)
    if opponent := opponent_of(game, log.options, sitting.occupant):
        return rating.of_computer(opponent.rating)
    skill = _rated_skill(sitting)
    return (
        rating.of_computer(game.skill_ratings[skill - 1]) if skill and game.skill_ratings else None
    )


def _rate(
    db: Connection, match_id: int, game: Game, log: MatchLog, seating: Seating, *, may_rise: bool
) -> None:
    before = [known for each in seating if (known := _rating_of(db, game, log, each))]
    if len(before) < len(seating):
        return
    after = rating.after_match(before, [each.payoff or 0 for each in seating])
    for (_, who, _), old, (value, doubt) in zip(seating, before, after, strict=True):
        if who.player and (may_rise or value < old.value):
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
