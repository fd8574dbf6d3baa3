"""Database 13 moves chess ratings to the scale of the ladder of opponents.

Whoever stood between two skills still does, as far along. Puzzle ratings have a scale of their own.
"""

from bisect import bisect_right
from sqlite3 import Connection

# Both are written out, because a migration must do the same even after the ladder is measured anew.
OLD_SKILL_RATINGS = (240, 1000, 1570, 1990, 2600)
NEW_SKILL_RATINGS = (1030, 1580, 1750, 1970, 2080)


def on_the_new_scale(rating: float) -> float:
    """Below skill 1 and above skill 5, the nearest stretch of the scale is continued."""
    old, new = OLD_SKILL_RATINGS, NEW_SKILL_RATINGS
    upper = bisect_right(old, rating, 1, len(old) - 1)
    share = (rating - old[upper - 1]) / (old[upper] - old[upper - 1])
    return new[upper - 1] + share * (new[upper] - new[upper - 1])


def rescale_chess_ratings(db: Connection) -> None:
    db.create_function("on_the_new_scale", 1, on_the_new_scale)
    for table in ("standings", "ratings"):
        # A rating that is missing or damaged is left as it is.
        db.execute(
            f"""UPDATE {table} SET rating = on_the_new_scale(rating)
            WHERE game = 'chess' AND typeof(rating) = 'real'"""
        )


STEPS = (rescale_chess_ratings,)
