"""Whether the review's skill grade tells the computer's skills apart better than tries do.

Its arguments are the lengths to play: by default 3.
"""

import sys
import time
from itertools import pairwise
from statistics import fmean, median, stdev

from oraksil.core.bot import SKILLS
from oraksil.core.match import Match
from oraksil.core.progress import no_progress
from oraksil.core.rng import Rng
from oraksil.games.baseball import GAME
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.review import review
from oraksil.games.baseball.rules.digits import fitting

ROUNDS = 200


def play(digits, skill, seed):
    """Every skill meets the same secrets, since the seed draws them."""
    match = Match(GAME, GAME.with_defaults({"digits": digits, "skill": skill}), seed)
    bot, rng = GameBot(match.options), Rng(seed, "guesses", skill)
    while not match.over:
        match.act(bot.choose(match.view(), rng))
    return match


def measure(match):
    fitting.cache_clear()  # A stored round is reviewed long after it was played.
    began = time.process_time()
    reviewed = review(match.log(), match.view(), no_progress)
    return {
        "seconds": time.process_time() - began,
        "grade": reviewed.grades["1"],
        "tries": len(match.actions),
        "luck": sum(remark.facts["luck"] for remark in reviewed.remarks),
    }


def spread_over_gap(skills):
    """The mean standard deviation within a skill, over the mean gap between neighbours."""
    gap = abs(fmean(skills[-1]) - fmean(skills[0])) / (len(skills) - 1)
    return fmean(map(stdev, skills)) / gap


def report(digits):
    rounds = [[measure(play(digits, skill, seed)) for seed in range(ROUNDS)] for skill in SKILLS]
    grades, tries, luck, seconds = (
        [[each[name] for each in own] for own in rounds]
        for name in ("grade", "tries", "luck", "seconds")
    )
    print(f"{digits} digits, {ROUNDS} rounds a skill. Mean ± standard deviation (their ratio)")
    for skill, own_grades, own_tries, own_luck in zip(SKILLS, grades, tries, luck, strict=True):
        spreads = [
            f"{name} {fmean(own):.2f} ± {stdev(own):.2f} ({stdev(own) / fmean(own):.3f})"
            for name, own in (("grade", own_grades), ("tries", own_tries))
        ]
        error = stdev(own_luck) / ROUNDS**0.5
        print(f"Skill {skill}:", *spreads, f"luck {fmean(own_luck):+.2f}, its error {error:.2f}")
    print("In order:", all(fmean(low) < fmean(high) for low, high in pairwise(grades)))
    for name, skills in (("grade", grades), ("tries", tries)):
        neighbours = " ".join(f"{spread_over_gap(pair):.2f}" for pair in pairwise(skills))
        print(f"Spread over gap, {name}: {spread_over_gap(skills):.2f}; by neighbours {neighbours}")
    times = [1000 * each for own in seconds for each in own]
    print(f"A review takes {median(times):.0f} ms of CPU, and at most {max(times):.0f}", flush=True)


def main():
    for digits in sys.argv[1:] or ["3"]:
        report(int(digits))
