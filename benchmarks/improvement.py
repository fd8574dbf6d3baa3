"""How often a player's page says "Improving": to simulated players who are not, and who are.

A grade is drawn around the player's level, skewed as accuracies are and kept within 0 to 100. With
"moods", every four games share a good or a bad day. Puzzles are set at the player's running
rating, which starts at 1000, and each puzzle's true difficulty is 200 points off its label (one
standard deviation). "Ever" counts a player who is told so at any look, with one after each game or
after each five puzzles.
"""

import argparse
from random import Random

from oraksil.core import rating, trend
from oraksil.core.rating import Rating

GRADE_SPREAD, MOOD_SPREAD, GAMES_A_DAY = 12, 6, 4
LABEL_ERROR, PUZZLES_DOUBT, PUZZLES_A_DAY = 200, 100, 5


def grades(rng, count, gain, has_moods):
    drawn, mood = [], 0
    for game in range(count):
        if has_moods and game % GAMES_A_DAY == 0:
            mood = rng.gauss(0, MOOD_SPREAD)
        slip = rng.gammavariate(4, GRADE_SPREAD / 2) - 2 * GRADE_SPREAD
        drawn.append(min(100, max(0, 60 + gain * game / (count - 1) + mood - slip)))
    return drawn


def tries(rng, count, strength, gain):
    made, own = [], Rating()
    for number in range(count):
        label = round(min(2200, max(500, own.value + rng.gauss(0, 30))))
        gap = rng.gauss(label, LABEL_ERROR) - strength - gain * number / (count - 1)
        solved = rng.random() < 1 / (1 + 10 ** (gap / 400))
        own = rating.after_match([own, Rating(label, PUZZLES_DOUBT)], [solved, not solved])[0]
        made.append((label, solved))
    return made


def report(label, histories, is_rising, between_looks):
    looks = range(between_looks, len(histories[0]) + 1, between_looks)
    at_end = sum(map(is_rising, histories))
    ever = sum(any(is_rising(each[:seen]) for seen in looks) for each in histories)
    print(f"{label:<44} {at_end / len(histories):>10.1%} {ever / len(histories):>7.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="a fifth as many solve puzzles")
    players, rng = parser.parse_args().players, Random(2026)
    print(f"{'':<44} {'at the end':>10} {'ever':>7}")
    for count, gain, has_moods in (
        *((30, 0, False), (60, 0, False), (60, 0, True)),
        *((30, 10, False), (30, 20, False), (60, 10, False), (60, 20, False), (60, 20, True)),
    ):
        histories = [grades(rng, count, gain, has_moods) for _ in range(players)]
        label = f"{count} games, gaining {gain} points" + ", with moods" * has_moods
        report(label, histories, trend.grades_are_rising, 1)
    for count, strength, gain in (
        *((150, 1000, 0), (150, 1700, 0)),
        *((150, 1000, 200), (150, 1000, 400), (400, 1000, 200), (400, 1000, 400)),
    ):
        histories = [tries(rng, count, strength, gain) for _ in range(players // 5)]
        label = f"{count} puzzles, from {strength}, gaining {gain}"
        report(label, histories, trend.solving_is_rising, PUZZLES_A_DAY)
